import { printAlg } from '../notation/print.js';
import { heldColors, holdName } from '../puzzle/hold.js';
import { runInOwnFrame } from '../sequence/effect.js';
import { block, chain, mapped } from '../sequence/sequence.js';
import type { Sequence } from '../sequence/sequence.js';
import { prefix } from '../sequence/steps.js';
import { escapeMarkup } from '../text/markup.js';
import type { Journal } from './journal.js';
import type { ShownView, ViewState } from './view-state.js';

/** A longer history is embedded as the state that it reached. */
const MAX_TURNS = 2000;

/** The turns since pieces were last moved by hand, and the facelets that they start from, if not solved. */
function pathOf({ puzzle, start, history, hold, stickers: present }: Journal): {
  alg: string;
  facelets?: string;
} {
  const lettersOf = (stickers: Int32Array): string =>
    heldColors({ puzzle, stickers, hold })
      .map((color) => puzzle.shape.colorLetters[color])
      .join('');
  const done = history.entries
    .filter((entry) => entry.start < history.position)
    .map(({ sequence, start }) => prefix(puzzle, sequence, history.position - start));
  const turns = done.splice(done.findLastIndex(({ kind }) => kind === 'setup') + 1);
  const stickers = puzzle.solved();
  if (start) done.unshift(start.sequence);
  for (const sequence of done) runInOwnFrame(puzzle, stickers, sequence);
  const inOwnFrame = (sequence: Sequence): Sequence =>
    sequence.rotation ? block(sequence) : sequence;
  try {
    const held = mapped(puzzle, chain(puzzle, turns.map(inOwnFrame)), puzzle.solid.invert(hold));
    return {
      alg: printAlg(puzzle, held, { limit: MAX_TURNS }),
      facelets: done.length ? lettersOf(stickers) : undefined,
    };
  } catch {
    return { alg: '', facelets: lettersOf(present) };
  }
}

/** The views on the page: the net, the isometric pair, then the 3D view. */
export const picturesOf = ({ pictures }: ViewState): ShownView[] =>
  [...pictures].sort((a, b) => b.localName.localeCompare(a.localName));

/** HTML for the puzzle as it is: in the views that are on the page, or as a player of the turns that led there. */
export function embedCode(
  journal: Journal,
  view: ViewState,
  script: string,
  asPlayer: boolean,
): string {
  const { puzzle, hold, title } = journal;
  const { alg, facelets } = pathOf(journal);
  const open = (tag: string, attributes: Record<string, string | boolean | undefined>): string => {
    const written = Object.entries(attributes).map(([name, value]) =>
      !value ? '' : value === true ? ` ${name}` : ` ${name}="${escapeMarkup(value)}"`,
    );
    return `<${tag}${written.join('')}>`;
  };
  const tag = asPlayer ? 'rubik-player' : 'rubik-scope';
  const views = picturesOf(view).map(
    ({ localName, view }) => `  ${open(localName, { view })}</${localName}>`,
  );
  const element = [
    open(tag, {
      puzzle: puzzle.name !== '3x3x3' && puzzle.name,
      hold: !!hold && holdName(puzzle, hold),
      facelets,
      [asPlayer ? 'alg' : 'setup-alg']: alg,
      palette: view.colorBlind && 'color-blind',
      letters: view.letters,
      'hide-arrows': view.hideArrows,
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
