import { parseAlg } from '../notation/parse.js';
import { printAlg } from '../notation/print.js';
import { heldColors, holdName, lettersOf } from '../puzzle/hold.js';
import type { ReadonlyArrangement } from '../puzzle/puzzle.js';
import type { Appearance } from '../scene/look.js';
import { runInOwnFrame } from '../sequence/effect.js';
import { block, chain, inverse, mapped } from '../sequence/sequence.js';
import { prefix } from '../sequence/steps.js';
import { escapeMarkup } from '../text/markup.js';
import type { ReadonlyJournal } from './journal.js';

/** A longer history is embedded as the state that it reached. */
const MAX_TURNS = 2000;

/**
 * Turns that lead to the puzzle as it is, and the facelets that they start from, if not solved. For a
 * player they are those since pieces were last moved by hand. Otherwise they are all, for the arrows' sake.
 */
function pathOf(
  { puzzle, start, history, hold, stickers }: ReadonlyJournal,
  asPlayer: boolean,
): { alg: string; facelets?: string } {
  const done = history.entries
    .filter((entry) => entry.start < history.position)
    .map(({ sequence, start }) => prefix(puzzle, sequence, history.position - start));
  const turns = asPlayer
    ? done.slice(done.findLastIndex(({ kind }) => kind === 'setup') + 1)
    : start
      ? [start.sequence, ...done]
      : done;
  const inOwnFrame = turns.map((sequence) => (sequence.rotation ? block(sequence) : sequence));
  let alg = '';
  try {
    alg = printAlg(puzzle, mapped(puzzle, chain(puzzle, inOwnFrame), puzzle.solid.invert(hold)), {
      limit: MAX_TURNS,
    });
  } catch {
    // The facelets alone then give the state.
  }
  const before = stickers.slice();
  runInOwnFrame(puzzle, before, mapped(puzzle, inverse(puzzle, parseAlg(puzzle, alg)), hold));
  const faceletsOf = (stickers: ReadonlyArrangement): string =>
    lettersOf(puzzle, heldColors({ puzzle, stickers, hold }));
  const facelets = faceletsOf(before);
  return { alg, facelets: facelets === faceletsOf(puzzle.solved()) ? undefined : facelets };
}

/** A view on the page: its tag, and which picture it is where the element has several. */
export interface EmbeddedView {
  readonly localName: string;
  readonly view?: string;
}

/** HTML for the puzzle as it is: in the views that are on the page, or as a player of the turns that led there. */
export function embedCode(
  journal: ReadonlyJournal,
  appearance: Appearance,
  pictures: readonly EmbeddedView[],
  script: string,
  asPlayer: boolean,
): string {
  const { puzzle, hold, title } = journal;
  const { alg, facelets } = pathOf(journal, asPlayer);
  const open = (tag: string, attributes: Record<string, string | boolean | undefined>): string => {
    const written = Object.entries(attributes).map(([name, value]) =>
      !value ? '' : value === true ? ` ${name}` : ` ${name}="${escapeMarkup(value)}"`,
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
