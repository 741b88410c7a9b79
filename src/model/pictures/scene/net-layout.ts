import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Shape } from '../../core/puzzle/shape.js';
import { spinPoint, TAU } from '../../core/math/vector.js';
import { mod, range } from '../../core/math/numbers.js';
import type { Point } from '../../core/math/vector.js';

/** Where a face lies in the net: its middle, and how far it is turned clockwise. */
export interface Placement {
  readonly center: Point;
  readonly angle: number;
}

/** Between the middles of two faces that touch. Anything over 2 is a gap. */
const PITCH = 2.14;

const layouts = new WeakMap<Shape, Placement[]>();

/**
 * Unfolds the solid along a spine from F to B, then opens the faces round each end.
 * That is the cross for a cube, and two flowers for a dodecaminx. U is straight above F.
 */
export function netLayout({ shape, solid }: Puzzle): Placement[] {
  const known = layouts.get(shape);
  if (known) return known;
  const { front, faceNames } = shape;
  const step = TAU / solid.sides;
  const around = (face: number): number[] => range(solid.sides).map((k) => solid.neighbor(face, k));
  const layout: Placement[] = [];
  const unfold = (from: number, face: number): void => {
    const { center, angle } = layout[from];
    const direction = angle + around(from).indexOf(face) * step;
    const [x, y] = spinPoint([0, -PITCH], direction);
    layout[face] ??= {
      center: [center[0] + x, center[1] + y],
      angle: direction + Math.PI - around(face).indexOf(from) * step,
    };
  };
  layout[front] = { center: [0, 0], angle: -around(front).indexOf(0) * step };
  const spine = ['F', 'R', 'DBR', 'B'].map((name) => faceNames.indexOf(name)).filter((i) => i >= 0);
  spine.slice(1).forEach((face, i) => unfold(spine[i], face));
  for (const end of [front, solid.opposite(front)])
    around(end).forEach((face) => unfold(end, face));
  layouts.set(shape, layout);
  return layout;
}

/** The side of a position that is nearest to the top in the net. An unturned arrow points at it. */
export function upSide(puzzle: Puzzle, position: number): number {
  const { sides } = puzzle.solid;
  const { angle } = netLayout(puzzle)[position];
  return mod(Math.round((-angle * sides) / TAU + 0.01), sides);
}
