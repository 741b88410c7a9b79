import { holdName } from '../core/puzzle/hold.js';
import { writeString } from '../text/rbk/directives.js';
import { FORMAT_VERSION } from '../text/rbk/migrations.js';
import { printRbk } from '../text/rbk/print.js';
import { applyNote } from '../text/rbk/program.js';
import type { NamedSequence } from '../text/rbk/program.js';
import type { ReadonlyJournal } from './journal.js';

/** The saved form: .rbk text that loads back to the same journal. See docs/rbk.md. */
export function save(journal: ReadonlyJournal): string {
  const { puzzle, title, start, history, notes, hold, mapping } = journal;
  const lines = [`#! version ${FORMAT_VERSION}`, `#! puzzle ${puzzle.name}`];
  if (title) lines.push(`#! title ${writeString(title)}`);
  if (start) lines.push(start.text);

  const names = new Map<string, NamedSequence>();
  let written = 0;
  /** Whether the last line is a run of turns by hand, which the next such turn can be added to. */
  let extendable = false;
  const writeNotes = (upTo: number): void => {
    for (; written < upTo; written++) {
      applyNote(names, notes[written]);
      lines.push(notes[written].text);
      extendable = false;
    }
  };

  for (const { moves, sequence, cut, joined, byHand, notes } of history.entries) {
    const { text, comment } = moves;
    writeNotes(notes);
    const plain = text[0] !== '#';
    const left = cut && plain && printRbk(puzzle, sequence, names);
    const whole = cut ? left && (comment ? `${left} ${comment}` : left) : text;
    if (joined && byHand && plain && extendable) {
      lines[lines.length - 1] += ' ' + text;
      continue;
    }
    if (joined) lines.push('#! join');
    lines.push(whole || `${text}\n#! keep ${sequence.length}`);
    extendable = plain && !!byHand;
  }
  writeNotes(notes.length);

  if (history.position < history.length) lines.push(`#! cursor ${history.position}`);
  if (hold || journal.firstHold) lines.push(`#! hold ${holdName(puzzle, hold)}`);
  if (mapping) lines.push(`#! mapping ${holdName(puzzle, mapping)}`);
  return lines.join('\n') + '\n';
}
