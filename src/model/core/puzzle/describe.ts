/** Holds, turns and positions as data, which `messages/en/pose.ts` and `puzzle.ts` put into words. */
import type {
  HoldDescription,
  Position,
  TurnDescription,
  Side,
  Landmark,
} from '../../messages/descriptions.js';
import type { Hold, Pose } from './hold.js';
import type { Puzzle } from './puzzle.js';
import type { Turn } from './shape.js';
import { best, range } from '../math/numbers.js';
import { dot } from '../math/vector.js';
import type { Vector } from '../math/vector.js';
import { pieceAt } from './pieces.js';
import type { Scheme } from './scheme.js';

/** The id of a face's colour. */
export const colorOf = ({ shape }: Puzzle, face: number, scheme?: Scheme): string =>
  scheme?.[face]?.name ?? shape.colorNames[face];

/** A direction lies towards a side if it has more than this much of it. A tetrahedron's front face leans back by a third. */
const MIN_SHARE = 0.4;

/** Each pair of sides, with the coordinate that grows towards the first. */
const SIDES = [
  [1, 'top', 'bottom'],
  [2, 'front', 'back'],
  [0, 'right', 'left'],
] as const;

/** Whoever holds a puzzle sees its front best, and then its top. */
const TOWARDS_VIEWER: Vector = [0.1, 0.5, 1];

const sidesOf = (direction: Vector): Side[] =>
  SIDES.filter(([coordinate]) => Math.abs(direction[coordinate]) > MIN_SHARE).map(
    ([coordinate, positive, negative]) => (direction[coordinate] > 0 ? positive : negative),
  );

/** The faces that meet at the end of an axis: one at a face, two at an edge and more at a corner. */
export function facesAt({ solid, axes }: Puzzle, axis: number): number[] {
  const heights = solid.normals.map((normal) => dot(normal, axes.list[axis].direction));
  const highest = Math.max(...heights);
  return range(solid.faces).filter((face) => heights[face] > highest - 1e-6);
}

export const describeFamily = ({ shape }: Puzzle): { shape: string } => ({ shape: shape.kind });

export const describePosition = ({ shape, solid }: Puzzle, position: number): Position => ({
  shape: shape.kind,
  face: shape.faceNames[position],
  sides: sidesOf(solid.normals[position]),
});

/** Whether a face lies flat on top, as on a cube. An FTO leans, and a Pyraminx has a vertex there. */
export const isUpright = ({ shape, solid }: Puzzle): boolean =>
  String(sidesOf(solid.normals[shape.pole])) === 'top';

const describeAxis = ({ shape, axes }: Puzzle, axis: number): Position => ({
  shape: shape.kind,
  face: axes.list[axis].name,
  sides: sidesOf(axes.list[axis].direction),
});

/** @param faces The colours at the pole and in front. */
function holdWith(puzzle: Puzzle, faces: readonly number[], scheme?: Scheme): HoldDescription {
  const { shape, solid } = puzzle;
  const [pole, front] = faces.map((face) => colorOf(puzzle, face, scheme));
  return solid.opposite(shape.pole) < 0
    ? { shape: shape.kind, bottom: pole, front }
    : { shape: shape.kind, top: pole, front };
}

export function describeHold(puzzle: Puzzle, hold: Hold, scheme?: Scheme): HoldDescription {
  const { shape, solid } = puzzle;
  const faces = [shape.pole, shape.front].map((position) => solid.rotateFace(hold, position));
  return holdWith(puzzle, faces, scheme);
}

/** A slot at the pole and one in front whose two colours lie like that in no other hold. An even cube has none. */
function landmarkSlots(puzzle: Puzzle): { by: Landmark['by']; slots: number[] } | undefined {
  const { shape, pattern } = puzzle;
  const stickers = range(pattern.count);
  const middle = stickers.find((sticker) => pattern.spin(sticker) === sticker);
  if (middle !== undefined) {
    const slots = [shape.pole, shape.front].map((face) => face * pattern.count + middle);
    return { by: 'centres', slots };
  }
  const shared = stickers
    .map((sticker) => pieceAt(puzzle, shape.pole * pattern.count + sticker))
    .flatMap((piece) =>
      piece.filter((slot) => puzzle.faceOf(slot) === shape.front).map((slot) => [piece[0], slot]),
    );
  return shared.length === 1 ? { by: 'piece', slots: shared[0] } : undefined;
}

export function describeLandmark(pose: Pose, scheme?: Scheme): Landmark | undefined {
  const { puzzle, stickers, hold } = pose;
  if (puzzle.cuts.isAnchored) return { by: 'fixed', hold: describeHold(puzzle, hold, scheme) };
  const found = landmarkSlots(puzzle);
  if (!found) return;
  const faces = found.slots.map((slot) => puzzle.faceOf(stickers[puzzle.rotateSlot(hold, slot)]));
  return { by: found.by, hold: holdWith(puzzle, faces, scheme) };
}

/** The far layers of an axis that ends in a corner are named from their own end. */
function fromNearerEnd(puzzle: Puzzle, turn: Turn): Turn {
  const ends = [turn.axis, puzzle.axes.opposite(turn.axis)];
  const isFar = turn.from > 0 && turn.to === puzzle.lastLayer;
  return isFar && ends.some((axis) => facesAt(puzzle, axis).length > 1)
    ? puzzle.fromOpposite(turn)
    : turn;
}

/** @param turn As held. */
function seenMotion(puzzle: Puzzle, { axis, amount }: Turn): TurnDescription['seen'] {
  const { solid } = puzzle;
  const faces = facesAt(puzzle, axis);
  const around =
    faces.length > 1 ? faces : range(solid.sides).map((side) => solid.neighbor(faces[0], side));
  const from = best(around, (face) => dot(solid.normals[face], TOWARDS_VIEWER));
  const to = solid.rotateFace(puzzle.axes.about(axis, amount), from);
  return [describePosition(puzzle, from), describePosition(puzzle, to)];
}

/** A turn of the puzzle's own frame, for someone who has the puzzle in a hold. */
export function describeTurn(
  puzzle: Puzzle,
  given: Turn,
  hold: Hold = 0,
  scheme?: Scheme,
): TurnDescription {
  const { solid, axes, cuts, pattern, shape } = puzzle;
  const turn = fromNearerEnd(puzzle, given);
  const { axis, from, to, amount } = turn;
  const held = axes.rotate(solid.invert(hold), axis);
  const faces = facesAt(puzzle, axis);
  const about = (['face', 'edge'] as const).at(faces.length - 1) ?? 'corner';
  const isOnTip = (slot: number): boolean => shape.pieceKind?.(slot % pattern.count) === 'tip';
  return {
    about,
    position: describeAxis(puzzle, held),
    opposite: describeAxis(puzzle, axes.opposite(held)),
    colors: faces.map((face) => colorOf(puzzle, face, scheme)),
    hasFixedPiece: about === 'face' ? pattern.center >= 0 : cuts.isAnchored,
    from,
    to,
    layers: cuts.layers,
    amount,
    order: axes.orderOf(axis),
    seen: seenMotion(puzzle, { ...turn, axis: held }),
    isHalf: 2 * Math.abs(amount) === axes.orderOf(axis),
    isWhole: puzzle.isWhole(turn),
    isTip: about === 'corner' && to === 0 && puzzle.stickersIn(turn).every(isOnTip),
  };
}
