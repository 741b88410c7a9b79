/** Makes a shape from data, by cutting a regular solid with planes. */
import { best, range } from '../core/math/numbers.js';
import { between, dot, middle, scale, spinPoint, TAU, unit } from '../core/math/vector.js';
import type { Point, Vector } from '../core/math/vector.js';
import type {
  Axis,
  Cuts,
  ExampleData,
  FacePattern,
  Layers,
  MoveName,
  Shape,
} from '../core/puzzle/shape.js';
import { faceOutline, Solid } from '../core/puzzle/solid.js';

export interface FaceData {
  readonly name: string;
  readonly color: string;
  readonly letter: string;
  /** Of any length. */
  readonly normal: Vector;
  /** The neighbour that a square face has above it, or a triangle below it, when its stickers are numbered row by row. */
  readonly across: string;
}

/** Layers of an axis, by its name. The opposite of an axis `U`, if it has no name of its own, is `-U`. */
export type NamedLayers = readonly [
  axis: string,
  from: number,
  to: number,
  numbered?: MoveName['numbered'],
];

export interface ShapeData extends Pick<Shape, 'views' | 'stages' | 'pieceKind' | 'loneMoves'> {
  readonly name: string;
  /** What people call it, if that isn't its name. */
  readonly title?: string;
  /** How many pieces lie along an edge. */
  readonly size: number;
  readonly examples?: Readonly<Record<string, ExampleData>>;
  /** In facelet order. */
  readonly faces: readonly FaceData[];
  readonly pole: string;
  readonly front: string;
  /** The directions that layers turn about, of any length, and how many steps go round. */
  readonly axes: Readonly<Record<string, Vector>>;
  readonly order: number;
  /** How far each cut lies from the core along each of those, from the tip down. A face lies at 1. */
  readonly heights: readonly number[];
  /** The directions about which only the whole puzzle turns, by quarters. */
  readonly quarterAxes?: Readonly<Record<string, Vector>>;
  /** Standard notation. A printer prefers the earlier names. */
  readonly moves: Readonly<Record<string, NamedLayers>>;
  /** The moves that scrambles are made of. */
  readonly basic: readonly string[];
  /** How many of them a scramble by hand has, apart from turns of tips. 25 by default. */
  readonly scrambleLength?: number;
  /** The rotations that have buttons, as the basic moves do. */
  readonly rotationButtons?: readonly string[];
  /** Its solver's id. By default it is `small`, which finds a shortest solution from this data alone. */
  readonly solver?: string;
}

const TINY = 1e-6;

/** An axis, with the heights of its cuts from its tip down. */
type CutAxis = Axis & { readonly heights: readonly number[] };

/** The layer that lies at a height, or -1 on a cut. */
const layerAt = (heights: readonly number[], height: number): number =>
  heights.some((cut) => Math.abs(cut - height) < TINY)
    ? -1
    : heights.filter((cut) => cut > height).length;

/** The given axes, those of the whole puzzle, and then the opposites that are missing. */
function axesOf({ axes, order, heights, quarterAxes = {} }: ShapeData): CutAxis[] {
  const axis = (
    name: string,
    direction: Vector,
    order: number,
    heights: readonly number[],
  ): CutAxis => {
    const isCut = heights.length > 0;
    return {
      name,
      direction: unit(direction),
      order,
      heights,
      isCut,
      core: isCut ? layerAt(heights, 0) : -1,
    };
  };
  const given = [
    ...Object.entries(axes).map(([name, direction]) => axis(name, direction, order, heights)),
    ...Object.entries(quarterAxes).map(([name, direction]) => axis(name, direction, 4, [])),
  ];
  const opposites = given
    .filter((one) => given.every((other) => dot(one.direction, other.direction) > TINY - 1))
    .map((one) =>
      axis(
        `-${one.name}`,
        scale(one.direction, -1),
        one.order,
        one.heights.map((cut) => -cut).reverse(),
      ),
    );
  return [...given, ...opposites];
}

/** The part of a convex polygon where a linear function is positive. */
function clipped(polygon: readonly Point[], level: (point: Point) => number): Point[] {
  return polygon.flatMap((point, i) => {
    const next = polygon[(i + 1) % polygon.length];
    const [here, there] = [level(point), level(next)];
    const crossing =
      here * there < -(TINY ** 2) ? [between(point, next, here / (here - there))] : [];
    return here > -TINY ? [point, ...crossing] : crossing;
  });
}

/** Cuts the first face. Every face is cut alike. */
function patternOf(solid: Solid, axes: readonly CutAxis[]): FacePattern {
  const step = TAU / solid.sides;
  let cells = [faceOutline(solid)];
  for (const { direction, heights } of axes) {
    for (const cut of heights) {
      const above = (point: Point): number => dot(solid.place(0, point), direction) - cut;
      cells = cells
        .flatMap((cell) => [clipped(cell, above), clipped(cell, (point) => -above(point))])
        .filter((cell) => cell.length > 2);
    }
  }
  // A triangle's own top is an edge, but people read it from its apex.
  const way = solid.sides === 3 ? -1 : 1;
  const place = (cell: readonly Point[]): number => {
    const ys = cell.map(([, y]) => y);
    return way * (100 * (Math.min(...ys) + Math.max(...ys)) + middle(cell)[0]);
  };
  cells.sort((a, b) => place(a) - place(b));
  const middles = cells.map(middle);
  const spun = middles.map((point) => {
    const [x, y] = spinPoint(point, step);
    return best(
      range(cells.length),
      (other) => -Math.hypot(middles[other][0] - x, middles[other][1] - y),
    );
  });
  const border = range(cells.length)
    .filter((sticker) => cells[sticker].filter(([, y]) => y < TINY - 1).length > 1)
    .sort((a, b) => middles[a][0] - middles[b][0]);
  return {
    count: cells.length,
    center: -1,
    row: (depth) => (depth ? [] : border),
    spin: (sticker) => spun[sticker],
    outline: (sticker) => cells[sticker],
  };
}

function cutsOf(
  solid: Solid,
  pattern: FacePattern,
  axes: readonly CutAxis[],
  basic: Layers[],
): Cuts {
  const slots = range(solid.faces * pattern.count);
  const layersOfSlots = slots.map((slot) => {
    const point = solid.place(
      Math.floor(slot / pattern.count),
      middle(pattern.outline(slot % pattern.count)),
    );
    return axes.map(({ direction, heights }) => layerAt(heights, dot(point, direction)));
  });
  // A piece that moves only with one axis, which is counted from both ends, stays in its place.
  const staysInPlace = (layers: readonly number[]): boolean =>
    axes.filter(({ isCut, core }, axis) => isCut && layers[axis] !== core).length <= 2;
  const layers = axes[0].heights.length + 1;
  return {
    axes,
    layers,
    depth: layers,
    basic,
    isAnchored: layersOfSlots.some(staysInPlace),
    layerSlots: (axis, layer) => slots.filter((slot) => layersOfSlots[slot][axis] === layer),
  };
}

/** A family of one puzzle. Nothing is worked out until it is used. */
export function cutShape(data: ShapeData): Shape {
  const { name, size, faces, moves, pieceKind } = data;
  const faceNames = faces.map((face) => face.name);
  const colorLetters = faces.map(({ letter }) => letter).join('');
  const moveNamed = (move: string): MoveName => {
    const [axis, from, to, numbered] = moves[move];
    return { axis: axesOf(data).findIndex((one) => one.name === axis), from, to, numbered };
  };
  return {
    kind: name,
    solid: () =>
      new Solid(
        faces.map(({ normal }) => unit(normal)),
        faces.map(({ across }) => faceNames.indexOf(across)),
      ),
    minSize: size,
    maxSize: size,
    maxDrawn: size,
    faceNames,
    colorLetters,
    colorNames: faces.map(({ color }) => color),
    pole: faceNames.indexOf(data.pole),
    front: faceNames.indexOf(data.front),
    views: data.views,
    stages: data.stages,
    examples: { [size]: data.examples },
    name: () => name,
    titles: { [size]: data.title ?? name },
    sizeNamed: (other) => (other === name ? size : undefined),
    holdName: (pole, front) => colorLetters[pole] + colorLetters[front],
    pattern: (_, solid) => patternOf(solid, axesOf(data)),
    cuts(_, solid, pattern) {
      const basic = data.basic.map(moveNamed).map(({ axis, from, to }) => ({ axis, from, to }));
      return cutsOf(solid, pattern, axesOf(data), basic);
    },
    pieceKind,
    loneMoves: data.loneMoves,
    scrambleLength: () => data.scrambleLength ?? 25,
    buttons: [...data.basic, ...(data.rotationButtons ?? [])],
    solver: () => data.solver ?? 'small',
    moveNames: () => Object.keys(moves).map((move) => [move, moveNamed(move)]),
  };
}

/** The same moves for each of some axes. */
export const forEachAxis = (
  axes: Readonly<Record<string, Vector>>,
  moves: (axis: string) => Record<string, NamedLayers>,
): Record<string, NamedLayers> =>
  Object.fromEntries(Object.keys(axes).flatMap((axis) => Object.entries(moves(axis))));
