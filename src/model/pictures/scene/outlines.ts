import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { spinPoint, TAU } from '../../core/math/vector.js';
import { range } from '../../core/math/numbers.js';
import type { Point } from '../../core/math/vector.js';

/** The corners of a whole face. */
export function faceOutline({ solid }: Puzzle): Point[] {
  const step = TAU / solid.sides;
  return range(solid.sides).map((side) => spinPoint([-Math.tan(step / 2), -1], side * step));
}

const outlines = new WeakMap<Puzzle, Point[][]>();

/** The coloured part of each sticker of a face: its cell, less half a gap all round. */
export function stickerOutlines(puzzle: Puzzle): Point[][] {
  let known = outlines.get(puzzle);
  if (!known) {
    const { pattern, size, solid } = puzzle;
    const margin = (solid.sides === 4 ? 0.1 : 0.075) / Math.max(size, 2.5);
    known = range(pattern.count).map((sticker) => inset(pattern.outline(sticker), margin));
    outlines.set(puzzle, known);
  }
  return known;
}

/** Moves every side of a clockwise convex polygon inwards. */
function inset(points: Point[], margin: number): Point[] {
  const normals = points.map(([x, y], i): Point => {
    const [nextX, nextY] = points[(i + 1) % points.length];
    const length = Math.hypot(nextX - x, nextY - y);
    return [(y - nextY) / length, (nextX - x) / length];
  });
  return points.map(([x, y], i) => {
    const [ax, ay] = normals[(i || points.length) - 1];
    const [bx, by] = normals[i];
    const reach = margin / (1 + ax * bx + ay * by);
    return [x + (ax + bx) * reach, y + (ay + by) * reach];
  });
}

/** The convex hull, by Andrew's monotone chain. */
export function hull(points: readonly Point[]): Point[] {
  const snapped = (value: number): number => Math.round(value * 1e7);
  const sorted = [...points].sort((a, b) => snapped(a[0]) - snapped(b[0]) || a[1] - b[1]);
  const half = (): Point[] => {
    const kept: Point[] = [];
    for (const point of sorted.reverse()) {
      while (kept.length > 1) {
        const [[ax, ay], [bx, by]] = kept.slice(-2);
        if ((bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax) > 1e-9) break;
        kept.pop();
      }
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...half(), ...half()];
}
