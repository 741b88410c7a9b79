import type { Point } from '../math/vector.js';
import { adjusted, CELLS, cornersOf } from './grid.js';
import type { Grid, Match } from './grid.js';
import type { Patch } from './patches.js';
import { quantile } from './picture.js';

/** From a patch to its neighbour, in the patch's own widths. */
const MIN_PITCH = 0.95;
const MAX_PITCH = 1.75;
const MAX_GUESSES = 60;

/** Places where a face may lie, the likeliest first: wherever patches of one size stand in rows. */
export function guessGrids(patches: readonly Patch[]): Grid[] {
  const guesses: { grid: Grid; matches: Match[] }[] = [];
  const known = new Set<string>();
  for (const seed of patches) {
    const peers = patches.filter(
      ({ x, y, size }) =>
        isSimilar(size, seed.size) && Math.hypot(x - seed.x, y - seed.y) < 6 * seed.size,
    );
    for (const neighbor of peers) {
      const lattice = latticeFrom(seed, neighbor);
      if (!lattice) continue;
      const all = patchesOn(lattice, peers);
      for (const [dx, dy] of CELLS) {
        const matches = all
          .map(({ on: [x, y], at }): Match => ({ on: [x - dx, y - dy], at }))
          .filter(({ on }) => isInFace(on));
        const grid: Grid = (x, y) => lattice(x + dx, y + dy);
        const middle = grid(0, 0).map((value) => Math.round(value / seed.size));
        const key = [
          ...matches.map(({ at }) => Math.round(at[0] * 999 + at[1])).sort(),
          middle,
        ].join();
        if (matches.length > 1 && !known.has(key)) guesses.push({ grid, matches });
        known.add(key);
      }
    }
  }
  const weight = ({ grid, matches }: (typeof guesses)[number]): number =>
    matches.length * Math.sqrt(pitchOf(grid));
  const grids: Grid[] = [];
  for (const guess of guesses.sort((a, b) => weight(b) - weight(a)).slice(0, 5 * MAX_GUESSES)) {
    const grid = adjusted(guess.grid, guess.matches);
    if (grids.length < MAX_GUESSES && !grids.some((other) => coincide(grid, other)))
      grids.push(grid);
  }
  return grids;
}

/**
 * How many of a grid's cells hold a patch, and how many like patches carry its rows on beyond the face,
 * as on tiles, keys or a larger cube. Those of a side face are too narrow to count.
 */
export function countPatches(
  grid: Grid,
  patches: readonly Patch[],
): { inside: number; beyond: number } {
  const pitch = pitchOf(grid);
  const peers = patches.filter(({ size }) => size > 0.5 * pitch && size < 1.3 * pitch);
  const found = patchesOn(grid, peers)
    .map(({ on, patch }) => ({ on, ...shapeIn(grid, on, patch.stretch) }))
    .filter(({ distortion }) => distortion < 0.12);
  const sizes = found.filter(({ on }) => isInFace(on)).map(({ size }) => size);
  const beyond = found.filter(({ on, size }) => !isInFace(on) && size > 0.88 * quantile(sizes));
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
  const [[ax, ay], [bx, by], [cx, cy], [dx, dy]] = cornersOf(grid);
  return Math.sqrt(Math.abs((cx - ax) * (dy - by) - (cy - ay) * (dx - bx)) / 18);
}

const isSimilar = (a: number, b: number): boolean => a < 1.4 * b && b < 1.4 * a;
const isInFace = ([x, y]: Point): boolean => Math.abs(x) < 2 && Math.abs(y) < 2;

function coincide(a: Grid, b: Grid): boolean {
  const reach = 0.2 * pitchOf(a);
  const others = cornersOf(b);
  return cornersOf(a).every(([x, y]) => others.some(([u, v]) => Math.hypot(u - x, v - y) < reach));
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

/** The patch near each point of a lattice, up to two steps from its origin. */
function patchesOn(lattice: Grid, patches: readonly Patch[]): (Match & { patch: Patch })[] {
  const reach = (0.3 * pitchOf(lattice)) ** 2;
  const matches: (Match & { patch: Patch })[] = [];
  for (let i = -2; i <= 2; i++) {
    for (let j = -2; j <= 2; j++) {
      const [u, v] = lattice(i, j);
      const patch = patches.find(({ x, y }) => (x - u) ** 2 + (y - v) ** 2 < reach);
      if (patch) matches.push({ on: [i, j], at: [patch.x, patch.y], patch });
    }
  }
  return matches;
}
