/** Works out from its pieces how the colours lie on a real puzzle. */
import { range } from '../math/numbers.js';
import { orbitsOf } from './orbits.js';
import { clockwise } from './pieces.js';
import type { Puzzle } from './puzzle.js';

/** Some stickers that turns never part, and the faces that they could belong to. */
interface Clue {
  readonly colors: readonly number[];
  readonly ways: readonly (readonly number[])[];
  /** How many slips it counts as, if it fits in no way. */
  readonly weight: number;
}

/** Bounds the search on a megaminx whose stickers are few, or nonsense. A whole one takes a small part of this. */
const MAX_STEPS = 50_000;

function cluesOf(puzzle: Puzzle, colors: readonly number[]): Clue[] {
  const { solid, pattern } = puzzle;
  const clues = new Map<string, Clue>();
  const add = (slots: readonly number[], weight: number): void => {
    const shown = slots.map((slot) => colors[slot]);
    if (shown.filter((color) => color >= 0).length < 2 || clues.has(String(shown))) return;
    const ways = solid.allRotations.map((rotation) =>
      slots.map((slot) => solid.rotateFace(rotation, puzzle.faceOf(slot))),
    );
    clues.set(String(shown), { colors: shown, ways, weight });
  };
  if (pattern.center >= 0) {
    const centres = range(solid.faces).map((face) => face * pattern.count + pattern.center);
    add(centres, Infinity);
  }
  for (const { kind, places } of orbitsOf(puzzle))
    if (kind !== 'arrow') for (const slots of places) add(clockwise(puzzle, slots), 1);
  return [...clues.values()];
}

/** The clues with only the ways that put a colour on a face. */
const narrowed = (clues: readonly Clue[], color: number, face: number): Clue[] =>
  clues.map((clue) => {
    const { colors, ways } = clue;
    if (!colors.includes(color)) return clue;
    const fits = (way: readonly number[]): boolean =>
      colors.every((one, i) => one < 0 || (one === color) === (way[i] === face));
    return { ...clue, ways: ways.filter(fits) };
  });

const slipsIn = (clues: readonly Clue[]): number =>
  clues.reduce((sum, { ways, weight }) => sum + (ways.length ? 0 : weight), 0);

/**
 * The face that each colour belongs to, so that the pieces exist and any fixed centres lie as in some hold. Of the
 * answers with the fewest slips, it is the one that leaves most colours on the faces of their own numbers, and the
 * pole's above all. It says nothing of whether the puzzle can be solved.
 *
 * @param colors For each slot, as held, a number below that of the faces, or a negative one where it is unknown.
 * @param maxSlips How many pieces may be left that don't exist.
 */
export function learnArrangement(
  puzzle: Puzzle,
  colors: readonly number[],
  maxSlips = 0,
): number[] | undefined {
  const { solid, shape } = puzzle;
  const all = range(solid.faces);
  const costOfMoving = (color: number): number =>
    color === shape.pole ? solid.faces : color === shape.front ? 1.5 : 1;
  const clues = cluesOf(puzzle, colors);
  let found: number[] | undefined;
  let [least, steps] = [Infinity, 0];

  function search(faces: number[], left: readonly Clue[], cost: number, slips: number): void {
    if (cost >= least || slipsIn(left) > slips || ++steps > MAX_STEPS) return;
    const color = faces.length;
    if (color === solid.faces) return void ([found, least] = [faces, cost]);
    for (const face of new Set([color, ...all])) {
      const more = face === color ? 0 : costOfMoving(color);
      if (!faces.includes(face) && cost + more < least)
        search([...faces, face], narrowed(left, color, face), cost + more, slips);
    }
  }

  for (let slips = 0; slips <= maxSlips && !found; slips++) search([], clues, 0, slips);
  return found;
}
