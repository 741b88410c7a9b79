/** Real puzzles that are made with two colours the other way round. */
import { range } from '../../core/math/numbers.js';
import type { Hold } from '../../core/puzzle/hold.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { infer } from './infer.js';
import { BLANK } from './painting.js';
import type { Colors, Painting } from './painting.js';
import { schemeOfNames, unlessUsual } from '../../core/puzzle/scheme.js';
import type { Scheme } from '../../core/puzzle/scheme.js';

/** Two faces. */
export type Pair = readonly number[];

/** The painted colours, with each of a pair in place of the other. */
export const colorsWithExchange = ({ colors }: Painting, [first, second]: Pair): Colors =>
  colors.map((color) => (color === first ? second : color === second ? first : color));

/** A scheme with the colours of two faces changed over. */
export function schemeWithExchange(
  puzzle: Puzzle,
  [first, second]: Pair,
  given?: Scheme,
): Scheme | undefined {
  const scheme = given ?? schemeOfNames(puzzle.shape.colorNames);
  return unlessUsual(puzzle, scheme.with(first, scheme[second]).with(second, scheme[first]));
}

/** Several pairs undo a mirror image. Those that leave the colours of the first hold alone come first. */
function pairsOf({ shape, solid }: Puzzle): Pair[] {
  const inHold = (pair: Pair): number =>
    pair.filter((color) => color === shape.pole || color === shape.front).length;
  return range(solid.faces)
    .flatMap((second) => range(second).map((first) => [first, second]))
    .sort((a, b) => inHold(a) - inHold(b));
}

/** Two colours whose exchange makes an impossible painting whole and sound, if there are such. */
export function exchangeFor(puzzle: Puzzle, painting: Painting, usual: Hold): Pair | undefined {
  if (!puzzle.shape.offersColorExchange) return;
  return pairsOf(puzzle).find((pair) => {
    const { colors, faults } = infer(puzzle, colorsWithExchange(painting, pair), usual);
    return !faults.length && !colors.includes(BLANK);
  });
}
