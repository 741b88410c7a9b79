import { parseAlg } from '../text/notation/parse.js';
import { printAlg } from '../text/notation/print.js';
import { heldColors, holdName, lettersOf } from '../core/puzzle/hold.js';
import type { Hold } from '../core/puzzle/hold.js';
import type { ReadonlyArrangement } from '../core/puzzle/puzzle.js';
import type { Appearance } from '../pictures/scene/look.js';
import { runInOwnFrame } from '../core/sequence/effect.js';
import { joinLines, block, inverse, mapped } from '../core/sequence/sequence.js';
import { escapeMarkup } from '../text/markup.js';
import type { ReadonlyJournal } from './journal.js';
import { doneEntries } from './log.js';
import { MAX_EMBEDDED_TURNS, playerAlg } from './player-alg.js';

/**
 * Turns that lead to the puzzle as it is, all in its present hold. Facelets alone would lose the
 * arrows, but they have to do where the history is too long.
 */
function setupAlg(journal: ReadonlyJournal): { hold: Hold; alg: string } {
  const { puzzle, start, hold } = journal;
  const lines = [...(start ? [start] : []), ...doneEntries(journal)].map(
    ({ sequence }) => sequence,
  );
  const turns = mapped(puzzle, block(joinLines(puzzle, lines)), puzzle.solid.invert(hold));
  try {
    return { hold, alg: printAlg(puzzle, turns, { limit: MAX_EMBEDDED_TURNS }) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { hold, alg: '' };
  }
}

/** The facelets from which an algorithm, begun in a hold, leads to the puzzle as it is. None if solved. */
function faceletsBefore(
  { puzzle, stickers }: ReadonlyJournal,
  alg: string,
  hold: Hold,
): string | undefined {
  const before = stickers.slice();
  runInOwnFrame(
    puzzle,
    before,
    inverse(puzzle, block(mapped(puzzle, parseAlg(puzzle, alg), hold))),
  );
  const faceletsOf = (stickers: ReadonlyArrangement): string =>
    lettersOf(puzzle, heldColors({ puzzle, stickers, hold }));
  const facelets = faceletsOf(before);
  return facelets === faceletsOf(puzzle.solved()) ? undefined : facelets;
}

/** A line break ends a comment, so an attribute must keep it. */
const escapeLines = (text: string): string => text.split('\n').map(escapeMarkup).join('\n');

/** A view on the page: its tag, and which picture it is where the element has several. */
export interface EmbeddedView {
  readonly localName: string;
  readonly view?: string;
}

/**
 * HTML for the puzzle as it is: in the views that are on the page, or as a player of the turns that led
 * there. Where there can be no player, it throws a `RangeError` that says why.
 */
export function embedCode(
  journal: ReadonlyJournal,
  appearance: Appearance,
  pictures: readonly EmbeddedView[],
  script: string,
  asPlayer: boolean,
): string {
  const { puzzle, title } = journal;
  const { hold, alg } = asPlayer ? playerAlg(journal) : setupAlg(journal);
  const facelets = faceletsBefore(journal, alg, hold);
  const open = (tag: string, attributes: Record<string, string | boolean | undefined>): string => {
    const written = Object.entries(attributes).map(([name, value]) =>
      !value ? '' : value === true ? ` ${name}` : ` ${name}="${escapeLines(value)}"`,
    );
    return `<${tag}${written.join('')}>`;
  };
  const tag = asPlayer ? 'rubik-player' : 'rubik-scope';
  const views = pictures.map(
    ({ localName, view }) => `  ${open(localName, { view })}</${localName}>`,
  );
  const element = [
    open(tag, {
      puzzle: puzzle.name !== '3x3x3' && puzzle.name,
      hold: !!hold && holdName(puzzle, hold),
      facelets,
      [asPlayer ? 'alg' : 'setup-alg']: alg,
      palette: appearance.colorBlind && 'color-blind',
      letters: appearance.letters,
      'hide-arrows': appearance.hideArrows,
    }),
    ...(asPlayer ? [] : views.length ? views : ['  <rubik-net></rubik-net>']),
    `</${tag}>`,
  ];
  const caption = title ? [`<figcaption>${escapeMarkup(title)}</figcaption>`] : [];
  const inside = [...(asPlayer ? [element.join('')] : element), ...caption].map(
    (line) => `  ${line}`,
  );
  return [
    `${open('script', { src: script })}</script>`,
    '<figure style="max-width: 24rem">',
    ...inside,
    '</figure>',
    '',
  ].join('\n');
}
