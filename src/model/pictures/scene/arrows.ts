import { range } from '../../core/math/numbers.js';
import { between } from '../../core/math/vector.js';
import type { Point } from '../../core/math/vector.js';

/** How many points a curve is drawn through. */
const SAMPLES = 16;

/** Points along a curve that is given by its share from 0 to 1. */
export const sampled = (curve: (share: number) => Point): Point[] =>
  range(SAMPLES + 1).map((index) => curve(index / SAMPLES));

/** From one point to another, bowed to its left, so that the way back doesn't lie on it. */
export function bowed(from: Point, to: Point, bow: number): Point[] {
  const [x, y] = between(from, to, 0.5);
  const control: Point = [x + (to[1] - from[1]) * bow, y - (to[0] - from[0]) * bow];
  return sampled((share) =>
    between(between(from, control, share), between(control, to, share), share),
  );
}

/** The outline of an arrow along a line of points, with a head or two at its end. */
export function arrowAlong(line: readonly Point[], width: number, heads = 1): Point[] {
  const distances = [0];
  line
    .slice(1)
    .forEach(([x, y], i) =>
      distances.push(distances[i] + Math.hypot(x - line[i][0], y - line[i][1])),
    );
  const length = distances[line.length - 1];
  const head = Math.min(2.3 * width, length / (heads + 0.4));
  const beside = (along: number, aside: number): Point => {
    const i = Math.max(
      1,
      distances.findIndex((distance) => distance >= along),
    );
    const [a, b, step] = [line[i - 1], line[i], distances[i] - distances[i - 1]];
    const [x, y] = between(a, b, (along - distances[i - 1]) / step);
    return [x + ((b[1] - a[1]) * aside) / step, y - ((b[0] - a[0]) * aside) / step];
  };
  const neck = length - head * heads;
  const side: Point[] = [
    ...distances.filter((along) => along < neck).map((along): Point => [along, 0.5]),
    ...range(heads).flatMap((i): Point[] => [
      [neck + i * head, 0.5],
      [neck + i * head, 1.4],
    ]),
  ];
  return [
    ...side.map(([along, aside]) => beside(along, aside * width)),
    line[line.length - 1],
    ...side.reverse().map(([along, aside]) => beside(along, -aside * width)),
  ];
}
