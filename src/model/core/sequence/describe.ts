import type { Puzzle } from '../puzzle/puzzle.js';
import { counted } from '../../messages/en/grammar.js';
import { facesOfPiece, pieceCycles } from './piece-cycles.js';
import type { Sequence } from './sequence.js';
import { analyze } from './stats.js';

/** The four numbers of a generated comment in words, in their order. It costs no more than the comment does. */
export function explainComment(puzzle: Puzzle, sequence: Sequence): string {
  const { turnedCenters, changedStickers, order, orderWithArrows } = analyze(
    puzzle,
    sequence,
  ).stats;
  if (orderWithArrows === 1) return 'It changes nothing.';
  const some = (count: number, noun: string): string =>
    count ? counted(count, noun) : `no ${noun}`;
  const deeds = `It turns ${some(turnedCenters, 'centre arrow')} and recolours ${some(changedStickers, 'sticker')}.`;
  if (order === orderWithArrows) return `${deeds} Do it ${order} times, and all is back.`;
  if (order === 1) return `${deeds} Do it ${orderWithArrows} times, and the arrows are back.`;
  return `${deeds} The stickers are back after ${order} times, and the arrows too after ${orderWithArrows}.`;
}

/** A generated comment in words, with the pieces that the sequence cycles, twists and flips. */
export function describe(puzzle: Puzzle, sequence: Sequence): string {
  const { stats } = analyze(puzzle, sequence);
  const deeds = [...pieceDeeds(puzzle, sequence)];
  if (stats.turnedCenters) deeds.push(`turns ${counted(stats.turnedCenters, 'arrow')}`);
  if (!deeds.length) return 'It changes nothing.';
  const arrows =
    stats.orderWithArrows === stats.order ? '' : `, arrows too after ${stats.orderWithArrows}`;
  const recolors = counted(stats.changedStickers, 'sticker');
  return `It ${deeds.join('; ')}. It recolours ${recolors}. All is back after ${counted(stats.order, 'round')}${arrows}.`;
}

function* pieceDeeds(puzzle: Puzzle, sequence: Sequence): Generator<string> {
  const deeds = new Map<string, string[]>();
  for (const { kind, slots, twist } of pieceCycles(puzzle, sequence)) {
    const pieces = slots.map((slot) =>
      facesOfPiece(puzzle, slot)
        .map((face) => puzzle.shape.colorLetters[face])
        .join(''),
    );
    const inPlace = kind === 'edge' ? 'flips' : 'twists';
    const verb = pieces.length === 1 ? inPlace : pieces.length === 2 ? 'swaps' : 'cycles';
    const turned = pieces.length > 1 && twist ? ` and ${inPlace}` : '';
    const deed = `${verb}${turned} ${kind}`;
    deeds.set(deed, [...(deeds.get(deed) ?? []), pieces.join(' → ')]);
  }
  for (const [deed, cycles] of deeds) {
    const count = cycles.join(' → ').split(' → ').length;
    const [, verb, kind] = /(.*) (.*)/.exec(deed) as string[];
    // On a larger puzzle several pieces have the same colours, so names would mislead.
    yield `${verb} ${counted(count, kind)}${puzzle.size > 3 ? '' : ` (${cycles.join(', ')})`}`;
  }
}
