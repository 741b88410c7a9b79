import { range } from '../../core/math/numbers.js';
import { clockwise, pieceAt } from '../../core/puzzle/pieces.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { problemsOf } from '../../diagnosis/problems.js';
import { paintingMessages } from '../../messages/en/painting.js';
import type { Message } from '../../messages/message.js';
import { holdOf } from './infer.js';
import type { Colors, Fault } from './painting.js';
import { printColors } from './read.js';
import type { Hold } from '../../core/puzzle/hold.js';
import { centersOf } from '../../text/facelets/symbols.js';

/** A small change that makes an impossible painting sound. */
export interface Correction {
  /** The stickers that it changes. */
  readonly slots: readonly number[];
  readonly colors: Colors;
  /** What the user says to choose it. */
  readonly answer: Message;
}

/** How many stickers are looked at in all, over the changes that are tried. */
const MAX_WORK = 60_000;

const isSound = (puzzle: Puzzle, colors: Colors): boolean =>
  holdOf(puzzle, colors, 0) !== undefined &&
  !problemsOf(puzzle, [...printColors(puzzle, colors)]).length;

/** Some colours with one face's stickers turned clockwise. */
export function withFaceTurned(
  { pattern }: Puzzle,
  colors: Colors,
  face: number,
  steps = 1,
): Colors {
  const turned = [...colors];
  for (let sticker = 0; sticker < pattern.count; sticker++) {
    const to = range(steps).reduce((at) => pattern.spin(at), sticker);
    turned[face * pattern.count + to] = colors[face * pattern.count + sticker];
  }
  return turned;
}

/** The slips that people make, the likeliest first. Each touches a sticker that is at fault. */
function* slipsIn(
  puzzle: Puzzle,
  colors: Colors,
  atFault: readonly number[],
): Generator<Omit<Correction, 'slots'>> {
  const { solid, shape, pattern } = puzzle;
  const counts = range(solid.faces).map(
    (color) => colors.filter((other) => other === color).length,
  );
  const lacking = counts.findIndex((count) => count < pattern.count);
  if (lacking >= 0) {
    for (const slot of atFault.filter((slot) => counts[colors[slot]] > pattern.count))
      yield {
        colors: colors.with(slot, lacking),
        answer: paintingMessages.otherColor({
          shown: shape.colorNames[colors[slot]],
          real: shape.colorNames[lacking],
        }),
      };
    return;
  }
  function* swaps(
    partnersOf: (slot: number) => readonly number[],
  ): Generator<Omit<Correction, 'slots'>> {
    for (const first of atFault) {
      for (const second of partnersOf(first)) {
        if (colors[first] === colors[second] || (second < first && atFault.includes(second)))
          continue;
        const [a, b] = [first, second].map((slot) => shape.colorNames[colors[slot]]);
        yield {
          colors: colors.with(first, colors[second]).with(second, colors[first]),
          answer: paintingMessages.swappedStickers({ first: a, second: b }),
        };
      }
    }
  }
  for (const face of range(solid.faces))
    for (const steps of range(solid.sides).slice(1))
      yield {
        colors: withFaceTurned(puzzle, colors, face, steps),
        answer: paintingMessages.turnedFace(),
      };
  const beside = (slot: number): number[] =>
    [...pieceAt(puzzle, slot), slot - 1, slot + 1].filter((other) => other in colors);
  yield* swaps(beside);
  yield* swaps((slot) => range(colors.length).filter((other) => !beside(slot).includes(other)));
}

/** The corrections of a whole painting that leave some stickers as they are, the likeliest first. */
export function correctionsOf(
  puzzle: Puzzle,
  given: Colors,
  atFault: readonly number[],
  kept: readonly number[],
): Correction[] {
  const found: Correction[] = [];
  let work = 0;
  for (const { colors, answer } of slipsIn(puzzle, given, atFault)) {
    const slots = range(given.length).filter((slot) => colors[slot] !== given[slot]);
    if (slots.some((slot) => kept.includes(slot))) continue;
    work += given.length;
    if (work > MAX_WORK) break;
    if (isSound(puzzle, colors)) found.push({ slots, colors, answer });
  }
  return found;
}

/** The changes of one centre or two that make a whole painting sound. The one that gives the `usual` hold is first. */
export function centreCorrectionsOf(puzzle: Puzzle, given: Colors, usual: Hold): Correction[] {
  const { solid, shape } = puzzle;
  const centres = centersOf(puzzle);
  if (holdOf(puzzle, given, usual) !== undefined) return [];
  const found = [...new Set([usual, ...solid.allRotations])].flatMap((hold) => {
    const colors = [...given];
    centres.forEach((slot, face) => (colors[slot] = solid.rotateFace(hold, face)));
    const slots = centres.filter((slot) => colors[slot] !== given[slot]);
    if (slots.length > 2 || !isSound(puzzle, colors)) return [];
    const [shown, real] = [given, colors].map((one) => shape.colorNames[one[slots[0]]]);
    const isSwap = slots.length === 2 && given[slots[1]] === colors[slots[0]];
    const answer = isSwap
      ? paintingMessages.swappedStickers({ first: shown, second: real })
      : paintingMessages.otherColor({ shown, real });
    return isSwap || slots.length === 1 ? { slots, colors, answer } : [];
  });
  return found.sort((a, b) => a.slots.length - b.slots.length);
}

/** The piece to twist or flip, the one with a `suspect` sticker if that will do, and the colours once that is done. */
export function mendingOf(
  puzzle: Puzzle,
  given: Colors,
  { kind, facelets }: Fault,
  suspect = facelets[0],
): Omit<Correction, 'answer'> | undefined {
  if (kind !== 'twisted-corner' && kind !== 'flipped-edge') return;
  const slot = facelets.includes(suspect) ? suspect : facelets[0];
  const slots = clockwise(puzzle, pieceAt(puzzle, slot));
  const colors = range(slots.length)
    .map((steps) => {
      const turned = [...given];
      slots.forEach((to, i) => (turned[to] = given[slots[(i + steps) % slots.length]]));
      return turned;
    })
    .find((turned) => isSound(puzzle, turned));
  return colors && { slots, colors };
}
