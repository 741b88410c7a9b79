import { range } from '../core/math/numbers.js';
import type { Point } from '../core/math/vector.js';
import { adjusted, cornersOf, SIZES } from './grid.js';
import type { Grid, Match } from './grid.js';
import type { Patch } from './patches.js';
import { quantile } from './picture.js';

/** From a patch to its neighbour, in the patch's own widths. */
const MIN_PITCH = 0.95;
const MAX_PITCH = 1.75;
/** For the size that is looked for thoroughly, and for the others. */
const MAX_GUESSES = { thorough: 50, quick: 6 };

type Placed = Match & { patch: Patch };

interface Guess {
  readonly grid: Grid;
  readonly matches: Match[];
  readonly weight: number;
}

/** For each size, places where a face may lie, the likeliest first: wherever patches of one size stand in rows. */
export function guessGrids(patches: readonly Patch[], expected: number): Map<number, Grid[]> {
  const guesses = new Map(SIZES.map((size) => [size, new Map<string, Guess>()]));
  /** Each patch's neighbours in a lattice that is large enough for any of them to have started it. */
  const joined = new Map(patches.map((patch) => [patch, new Set<Patch>()]));
  for (const seed of patches) {
    const peers = patches.filter(
      ({ x, y, size }) =>
        isSimilar(size, seed.size) && Math.hypot(x - seed.x, y - seed.y) < 13 * seed.size,
    );
    for (const neighbor of peers) {
      const first = joined.get(seed)?.has(neighbor) ? undefined : latticeFrom(seed, neighbor);
      if (!first) continue;
      const { lattice, all } = grown(first, peers);
      for (const [size, known] of guesses) addGuesses(known, lattice, all, size, size === expected);
      for (const { on, patch } of all.length > 12 ? all : [])
        for (const other of all)
          if (Math.hypot(on[0] - other.on[0], on[1] - other.on[1]) === 1)
            joined.get(patch)?.add(other.patch);
    }
  }
  return new Map(
    Array.from(guesses, ([size, known]) => [
      size,
      distinct([...known.values()], size, MAX_GUESSES[size === expected ? 'thorough' : 'quick']),
    ]),
  );
}

/** Follows a lattice outwards, and fits it anew for as long as it finds many patches. */
function grown(lattice: Grid, peers: readonly Patch[]): { lattice: Grid; all: Placed[] } {
  let all = patchesOn(lattice, peers, 5);
  for (let width = 5, before = 5; width <= 15 && all.length > before; width += 2) {
    before = width > 5 ? all.length : 6;
    lattice = adjusted(lattice, all);
    all = patchesOn(lattice, peers, Math.min(width, 13));
  }
  return { lattice, all };
}

/** Each square of a lattice that holds enough of its patches. */
function addGuesses(
  known: Map<string, Guess>,
  lattice: Grid,
  all: readonly Match[],
  size: number,
  isThorough: boolean,
): void {
  const least = isThorough ? Math.max(2, size - 1) : Math.max(3, 0.4 * size * size);
  if (all.length < least) return;
  const half = (size - 1) / 2;
  const [xs, ys] = [0, 1].map((axis) => {
    const places = all.map(({ on }) => on[axis]);
    const first = Math.min(...places) - 1;
    const last = Math.max(...places) + 1 - (size - 1);
    // Few patches may lie in any corner of the face.
    return all.length > 12
      ? range(last - first + 1).map((i) => first + i + half)
      : range(size).map((i) => i - half);
  });
  const pitch = pitchOf(lattice);
  for (const dx of xs) {
    for (const dy of ys) {
      const matches = all
        .filter(({ on: [x, y] }) => isInFace([x - dx, y - dy], size))
        .map(({ on: [x, y], at }): Match => ({ on: [x - dx, y - dy], at }));
      if (matches.length < least) continue;
      const grid: Grid = (x, y) => lattice(x + dx, y + dy);
      const middle = grid(0, 0).map((value) => Math.round(value / pitch));
      const key = `${matches.reduce((sum, { at }) => sum + Math.round(at[0] * 999 + at[1]), 0)} ${middle}`;
      if (!known.has(key))
        known.set(key, { grid, matches, weight: matches.length * Math.sqrt(pitch) });
    }
  }
}

function distinct(guesses: Guess[], size: number, most: number): Grid[] {
  const grids: Grid[] = [];
  for (const guess of guesses.sort((a, b) => b.weight - a.weight).slice(0, 5 * most)) {
    if (grids.length >= most) break;
    const grid = adjusted(guess.grid, guess.matches);
    if (!grids.some((other) => coincide(grid, other, size))) grids.push(grid);
  }
  return grids;
}

/**
 * How many of a grid's cells hold a patch, and how many like patches carry its rows on beyond the face,
 * as on tiles, keys or a larger cube. Those of a side face are too narrow to count.
 */
export function countPatches(
  grid: Grid,
  count: number,
  patches: readonly Patch[],
): { inside: number; beyond: number } {
  const pitch = pitchOf(grid);
  const peers = patches.filter(({ size }) => size > 0.5 * pitch && size < 1.3 * pitch);
  const found = patchesOn(grid, peers, count + 2)
    .map(({ on, patch }) => ({ on, ...shapeIn(grid, on, patch.stretch) }))
    .filter(({ distortion }) => distortion < 0.12);
  const sizes = found.filter(({ on }) => isInFace(on, count)).map(({ size }) => size);
  const beyond = found.filter(
    ({ on, size }) => !isInFace(on, count) && size > 0.88 * quantile(sizes),
  );
  return { inside: sizes.length, beyond: beyond.length };
}

/** How far a face is from square on: 0 if it is, and about 0.17 at a tilt of 45°. */
export const skewOf = (grid: Grid): number => shapeIn(grid, [0, 0], [1, 0, 1]).distortion;

/** A patch as it is on the face: its side in stickers, and how far it is from a square. */
function shapeIn(
  grid: Grid,
  [x, y]: Point,
  [xx, xy, yy]: Patch['stretch'],
): { size: number; distortion: number } {
  const [[ux, uy], [vx, vy]] = [
    [0.5, 0],
    [0, 0.5],
  ].map(([dx, dy]) => {
    const [from, to] = [grid(x - dx, y - dy), grid(x + dx, y + dy)];
    return [to[0] - from[0], to[1] - from[1]];
  });
  const [a, b, c, d] = [vy * xx - vx * xy, vy * xy - vx * yy, ux * xy - uy * xx, ux * yy - uy * xy];
  const square = Math.hypot(a + d, b - c);
  return { size: square / 2 / (ux * vy - uy * vx), distortion: Math.hypot(a - d, b + c) / square };
}

/** The distance from one sticker's middle to the next. */
export function pitchOf(grid: Grid): number {
  const [[ax, ay], [bx, by], [cx, cy], [dx, dy]] = cornersOf(grid, 3);
  return Math.sqrt(Math.abs((cx - ax) * (dy - by) - (cy - ay) * (dx - bx)) / 18);
}

const isSimilar = (a: number, b: number): boolean => a < 1.4 * b && b < 1.4 * a;
const isInFace = ([x, y]: Point, size: number): boolean =>
  Math.max(Math.abs(x), Math.abs(y)) < size / 2;

function coincide(a: Grid, b: Grid, size: number): boolean {
  const reach = 0.2 * pitchOf(a);
  const others = cornersOf(b, size);
  return cornersOf(a, size).every(([x, y]) =>
    others.some(([u, v]) => Math.hypot(u - x, v - y) < reach),
  );
}

/**
 * The lattice in which two patches are neighbours. Its second direction is at right angles to the
 * first once the seed is stretched back to a square, so a tilt does no harm.
 */
function latticeFrom({ x, y, size, stretch: [xx, xy, yy] }: Patch, to: Patch): Grid | undefined {
  const [dx, dy] = [to.x - x, to.y - y];
  const [u, v] = [(yy * dx - xy * dy) / size ** 2, (xx * dy - xy * dx) / size ** 2];
  const pitch = Math.hypot(u, v);
  if (pitch < MIN_PITCH || pitch > MAX_PITCH) return;
  const [ex, ey] = [xy * u - xx * v, yy * u - xy * v];
  return (i, j) => [x + i * dx + j * ex, y + i * dy + j * ey];
}

/** The patch near each point of a lattice, in a square of so many points round its origin. */
function patchesOn(lattice: Grid, patches: readonly Patch[], width: number): Placed[] {
  const reach = (0.3 * pitchOf(lattice)) ** 2;
  const matches: Placed[] = [];
  for (let i = (1 - width) / 2; i < width / 2; i++) {
    for (let j = (1 - width) / 2; j < width / 2; j++) {
      const [u, v] = lattice(i, j);
      const patch = patches.find(({ x, y }) => (x - u) ** 2 + (y - v) ** 2 < reach);
      if (patch) matches.push({ on: [i, j], at: [patch.x, patch.y], patch });
    }
  }
  return matches;
}
