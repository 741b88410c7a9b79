import { ParseError } from '../../core/errors/parse-error.js';
import type { Pose } from '../../core/puzzle/hold.js';
import { readSymbols, puzzleShownBy } from '../../diagnosis/read-facelets.js';
import { paintingMessages } from '../../messages/en/painting.js';
import { messageOf, errorOf } from '../../messages/errors.js';
import type { Message } from '../../messages/message.js';
import { hasNet } from '../../text/facelets/read-net.js';
import { Command } from '../store/command.js';
import type { Work } from '../store/workspace.js';
import { startPainting } from './commands.js';
import { brushesOf, paintFeature } from './feature.js';
import { BLANK } from './painting.js';
import type { Colors } from './painting.js';
import { printColors, readPainting } from './read.js';
import { diagnose } from '../../diagnosis/diagnose.js';
import { requireDrawn } from '../../puzzles/registry.js';
import { CUBE } from '../../puzzles/cube/cube.js';
import { symbolsOf } from '../../core/puzzle/colors.js';
import { changePuzzle } from '../store/fresh-start.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Draft } from '../store/command.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import { problemsOf } from '../../diagnosis/problems.js';
import type { Reading } from '../../diagnosis/read-facelets.js';
import { brushesFor, inUsualOrder } from './brush-colors.js';

/** Facelets that are typed or pasted in place of a painting. */

/** What the user has typed, or else the painting in hand, with a space after each face. */
export function faceletText(work: Work): string {
  const { typed, painting } = paintFeature.of(work);
  const { puzzle } = work.journal;
  if (typed) return typed.text;
  const letters = printColors(puzzle, painting?.colors ?? [], painting?.scheme).replace(/\.+$/, '');
  return letters.match(new RegExp(`.{1,${puzzle.pattern.count}}`, 'g'))?.join(' ') ?? '';
}

/** A text's order is judged by the usual colours, and by any others only where those make no cube of it. */
function symbolsIn(puzzle: Puzzle, text: string): Reading {
  const isReal = ({ symbols }: Reading): boolean => !problemsOf(puzzle, symbols).length;
  const usual = readSymbols(puzzle, text, { usualColors: true });
  if (isReal(usual)) return usual;
  const other = readSymbols(puzzle, text);
  return isReal(other) ? other : usual;
}

/**
 * A whole puzzle in the letters of other colours changes the brushes. Symbols that aren't colours
 * go by the centres of the cube as it is held.
 */
function readText(
  { puzzle, hold }: Omit<Pose, 'stickers'>,
  text: string,
  brushes?: Scheme,
): { colors: Colors; scheme?: Scheme; note?: Message } {
  const { symbols, note } = symbolsIn(puzzle, text);
  const letters = new Set(symbols.map((symbol) => symbol.toLowerCase()));
  const isWhole = symbols.length === puzzle.stickerCount && letters.size === puzzle.solid.faces;
  const scheme = isWhole ? brushesFor(puzzle, brushes, letters) : brushes;
  return { colors: readPainting(puzzle, symbols.join(' '), hold, scheme), scheme, note };
}

function problemOf(error: unknown): Message {
  const problem = messageOf(error);
  if (!(error instanceof ParseError)) return problem;
  return paintingMessages.atPlace({ line: error.line, column: error.column, problem });
}

/** Whether most of a text is still there, before and after what has changed. */
function isEditOf(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return 2 * (start + end) > before.length;
}

/** The puzzle that a text shows, where that is another than the one in hand. */
function otherPuzzleIn(text: string, inHand: Puzzle): Puzzle | undefined {
  const shown = puzzleShownBy(text);
  if (shown) return shown === inHand ? undefined : shown;
  // A few stickers of a larger puzzle may be as many as a 3x3x3 has.
  return inHand.stickerCount !== CUBE.stickerCount && !diagnose(text).length ? CUBE : undefined;
}

/** Changes to the puzzle that a text shows, unless that would take turns or a first state out of sight. */
function changeTo(draft: Draft, shown: Puzzle, text: string): void {
  const { history, start, puzzle } = draft.work.journal;
  requireDrawn(shown);
  if (history.length || start) {
    const message = paintingMessages.otherPuzzle({ found: shown.name, due: puzzle.name });
    throw errorOf(RangeError, message);
  }
  // A text with a mistake changes nothing.
  readText({ puzzle: shown, hold: 0 }, text);
  changePuzzle(shown).applyTo(draft);
}

/** Takes facelets or a net for the painting. Bad ones leave the painting as it was, and say why. */
export const enterFacelets = (text: string): Command =>
  new Command((draft) => {
    const isEdit = isEditOf(faceletText(draft.work), text);
    try {
      // On the way to 54 letters, whoever types them has 24.
      const isWhole = !isEdit || symbolsOf(text).length > draft.work.journal.puzzle.stickerCount;
      const other = isWhole ? otherPuzzleIn(text, draft.work.journal.puzzle) : undefined;
      if (other) changeTo(draft, other, text);
      const { work } = draft;
      const brushes = isEdit ? brushesOf(work) : inUsualOrder(work.journal.puzzle, brushesOf(work));
      const {
        colors,
        scheme,
        note = other && paintingMessages.puzzleChanged({ puzzle: other.name }),
      } = readText(work.journal, text, brushes);
      // A correction is still the same real cube. Other facelets are another.
      const same = isEdit && !other ? paintFeature.of(work).painting : undefined;
      const cursor = Math.max(0, colors.indexOf(BLANK));
      const { isMirrorScheme, arrows } = same ?? {};
      startPainting({ colors, cursor, scheme, isMirrorScheme, arrows }).applyTo(draft);
      // One line can't show a net, so the field shows the facelets that were read.
      const typed = hasNet(text, work.journal.puzzle) ? undefined : { text, isWrong: false };
      paintFeature.set(work, { typed, outcome: note && { message: note, isFailure: false } });
      return other && 'puzzle';
    } catch (error) {
      const outcome = { message: problemOf(error), isFailure: true };
      paintFeature.set(draft.work, { typed: { text, isWrong: true }, outcome });
    }
  });
