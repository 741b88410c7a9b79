/**
 * Which colour belongs to which face, as far as some painted pieces tell. It is a constraint problem: the colours of
 * a piece must be those of faces that meet, in their order. Branch and bound solves it, up to rotation.
 */
import { best, range } from '../math/numbers.js';
import { orbitsOf } from './orbits.js';
import type { Puzzle } from './puzzle.js';
import type { Rotation } from './solid.js';

/** For each colour, the face that it belongs to, or -1 while that is open. */
export type Placing = readonly number[];
/** Numbers below that of the faces, with -1 for a blank. */
type Colors = readonly number[];

const BLANK = -1;

/** The pieces that are painted alike, with two stickers or more. */
export interface Clue {
  /** Clockwise, and perhaps with blanks. */
  readonly colors: Colors;
  /** The painted slots of each such piece. */
  readonly pieces: number[][];
}

/** A search that has tried so many partial placings gives up. Only a dodecaminx has so many. */
const MAX_NODES = 4000;

export function cluesOf(puzzle: Puzzle, given: Colors): Clue[] {
  const clues = new Map<string, Clue>();
  const places = orbitsOf(puzzle).flatMap(({ places, isFixed }) => (isFixed ? [] : places));
  for (const slots of places) {
    const painted = slots.filter((slot) => given[slot] >= 0);
    if (painted.length < 2) continue;
    const colors = slots.map((slot) => Math.max(BLANK, given[slot]));
    const clue = clues.get(String(colors)) ?? { colors, pieces: [] };
    clue.pieces.push(painted);
    clues.set(String(colors), clue);
  }
  return [...clues.values()];
}

const keyOf = (colors: Colors, placing: Placing): number =>
  colors.reduce((key, color) => 32 * key + (color === BLANK ? BLANK : placing[color]) + 1, 1);

const knownKeys = new WeakMap<Puzzle, Set<number>>();

/** The keys of the faces round every edge and corner, from any of them on, and with any of them blank. */
function possibleKeys(puzzle: Puzzle): Set<number> {
  const known = knownKeys.get(puzzle);
  if (known) return known;
  const { solid } = puzzle;
  const keys = new Set<number>();
  for (const [faces = []] of orbitsOf(puzzle).map(({ shown }) => shown)) {
    for (const rotation of solid.allRotations) {
      const turned = range(solid.faces).map((face) => solid.rotateFace(rotation, face));
      for (const blanks of range(2 ** faces.length)) {
        const seen = faces.map((face, i) => ((blanks >> i) & 1 ? BLANK : face));
        keys.add(keyOf(seen, turned));
      }
    }
  }
  knownKeys.set(puzzle, keys);
  return keys;
}

export function brokenClues(puzzle: Puzzle, clues: readonly Clue[], placing: Placing): Clue[] {
  const keys = possibleKeys(puzzle);
  return clues.filter(({ colors }) => !keys.has(keyOf(colors, placing)));
}

/** How many painted pieces can't exist under a placing. */
export const brokenCount = (puzzle: Puzzle, clues: readonly Clue[], placing: Placing): number =>
  brokenClues(puzzle, clues, placing).reduce((sum, { pieces }) => sum + pieces.length, 0);

/**
 * Goes through the placings that complete `fixed`, one of each that rotations relate. Returns whether it got through.
 *
 * @param slack How many pieces may be broken.
 * @param onFound Gives the slack from then on. A negative one ends the search.
 */
function search(
  puzzle: Puzzle,
  clues: readonly Clue[],
  fixed: Placing,
  slack: number,
  onFound: (placing: Placing, broken: number) => number,
): boolean {
  const { solid } = puzzle;
  const all = range(solid.faces);
  const placing = [...fixed];
  const cluesWith = all.map((color) => clues.filter(({ colors }) => colors.includes(color)));
  const keeping = (rotations: readonly Rotation[], face: number): Rotation[] =>
    rotations.filter((rotation) => solid.rotateFace(rotation, face) === face);
  const linksOf = (color: number): number =>
    cluesWith[color].filter(({ colors }) => colors.some((other) => placing[other] >= 0)).length +
    cluesWith[color].length / (clues.length + 1);
  let nodes = 0;

  function visit(broken: number, symmetries: readonly Rotation[]): void {
    if (broken > slack || ++nodes > MAX_NODES) return;
    const open = all.filter((color) => placing[color] === BLANK);
    if (!open.length) {
      slack = onFound([...placing], broken);
      return;
    }
    const color = best(open, linksOf);
    const before = brokenCount(puzzle, cluesWith[color], placing);
    const options = all
      .filter((face) => !placing.includes(face))
      .filter((face) => symmetries.every((rotation) => solid.rotateFace(rotation, face) >= face))
      .map((face) => ({
        face,
        cost: brokenCount(puzzle, cluesWith[color], placing.with(color, face)) - before,
      }))
      .sort((a, b) => a.cost - b.cost);
    for (const { face, cost } of options) {
      placing[color] = face;
      visit(broken + cost, keeping(symmetries, face));
    }
    placing[color] = BLANK;
  }

  const taken = fixed.filter((face) => face !== BLANK);
  visit(brokenCount(puzzle, clues, fixed), taken.reduce(keeping, solid.allRotations));
  return nodes <= MAX_NODES;
}

/** The completion of `fixed` that breaks the fewest pieces, if one breaks no more than `slack`. */
export function bestPlacing(
  puzzle: Puzzle,
  clues: readonly Clue[],
  fixed: Placing,
  slack: number,
): Placing | undefined {
  let found: Placing | undefined;
  search(puzzle, clues, fixed, slack, (placing, broken) => {
    found = placing;
    return broken - 1;
  });
  return found;
}

/** Whether just one completion of `fixed` breaks no piece. */
export function hasOnePlacing(puzzle: Puzzle, clues: readonly Clue[], fixed: Placing): boolean {
  let count = 0;
  return search(puzzle, clues, fixed, 0, () => (++count > 1 ? -1 : 0)) && count === 1;
}
