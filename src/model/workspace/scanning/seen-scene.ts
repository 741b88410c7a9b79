import { range } from '../../core/math/numbers.js';
import { cross, dot, turnAbout } from '../../core/math/vector.js';
import type { Point, Vector } from '../../core/math/vector.js';
import { isCenter } from '../../core/puzzle/pieces.js';
import { arrowAlong, bowed } from '../../pictures/scene/arrows.js';
import type { Viewpoint } from '../../pictures/scene/camera.js';
import type { StickerStyle } from '../../pictures/scene/look.js';
import { underWay } from '../../pictures/scene/motion.js';
import { PALETTE } from '../../pictures/scene/palette.js';
import { perspectiveScene } from '../../pictures/scene/perspective.js';
import type { Motion, Polygon, Scene } from '../../pictures/scene/scene.js';
import { CUBE } from '../../puzzles/cube/cube.js';
import { poseOf, turnToMissing } from './next-view.js';
import type { Angle, Seen } from './photos.js';

/** The pictures that tell a user what to photograph. */

/** Each leaves room for an arrow beside the cube. */
const VIEWPOINTS: Record<Angle, Viewpoint> = {
  above: { yaw: Math.PI / 4, pitch: 0.6, zoom: 0.84 },
  below: { yaw: Math.PI / 4, pitch: -0.6, zoom: 0.84 },
  square: { yaw: 0.25, pitch: 0.25, zoom: 0.84 },
};

function arrow(from: Point, to: Point, bow: number, width: number): Polygon[] {
  const points = arrowAlong(bowed(from, to, bow), width);
  return [
    { points, stroke: PALETTE.body, strokeWidth: 0.5 * width },
    { points, fill: '#fff' },
  ];
}

/** An arrow beside the cube, the way that its near side moves. */
function arrowFor({ axis }: Motion, { yaw, pitch }: Viewpoint, half: number): Polygon[] {
  const right: Vector = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const toEye = turnAbout([Math.sin(yaw), 0, Math.cos(yaw)], right, pitch);
  const way = cross(toEye, axis);
  const bearing = Math.atan2(-dot(way, cross(toEye, right)), dot(way, right));
  const at = (angle: number): Point => [
    half * (1 + 0.84 * Math.cos(bearing + angle)),
    half * (1 + 0.84 * Math.sin(bearing + angle)),
  ];
  return arrow(at(-Math.PI / 2 - 0.62), at(-Math.PI / 2 + 0.62), 0.26, 0.09 * half);
}

/**
 * The cube in the colours that were seen, with the rest blank.
 *
 * @param share How far it has turned from the last picture towards the missing faces, from 0 to 1.
 */
export function seenScene(seen: Seen, share = 0): Scene {
  const pose = poseOf(seen);
  const { puzzle } = pose;
  const turn = turnToMissing(seen);
  const viewpoint = VIEWPOINTS[seen.angle];
  const styleOf = (_: number, own: number): StickerStyle => ({
    color: -1,
    label: !seen.colors[own] && isCenter(puzzle, own) ? '?' : undefined,
  });
  const motion = turn && share ? underWay(turn, share) : undefined;
  const scene = perspectiveScene({ ...pose, motion }, { styleOf }, viewpoint);
  const ownSlots = puzzle.slotMap(pose.hold);
  const polygons = scene.polygons.map((polygon) => {
    const fill = polygon.slot !== undefined && seen.colors[ownSlots[polygon.slot]];
    return fill ? { ...polygon, fill } : polygon;
  });
  if (turn) polygons.push(...arrowFor(turn, viewpoint, scene.width / 2));
  return { ...scene, polygons };
}

/** A scrambled cube. */
const EXAMPLE = 'wgrywbogboogwrgwbbwwybgbygbororyrbowrogyoyrwgyygobrrwy';

/** Two photos of one cube, from opposite corners, with an arrow from one to the other. */
export function exampleScene(): Scene {
  const { colorLetters } = CUBE.shape;
  const pose = { puzzle: CUBE, stickers: CUBE.solved(), hold: 0 as const };
  const styleOf = (slot: number): StickerStyle => ({ color: colorLetters.indexOf(EXAMPLE[slot]) });
  const scene = perspectiveScene(pose, { styleOf }, { ...VIEWPOINTS.above, zoom: 0.93 }, true);
  const side = scene.height;
  const gap = 0.16 * side;
  const apart = ([x, y]: Point): Point => [x < side ? x : x + gap, y];
  const frames = range(2).map((index): Polygon => {
    const [left, top] = [index * (side + gap) + 0.04 * side, 0.02 * side];
    const [right, bottom] = [left + 0.92 * side, side - top];
    const points: Point[] = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
    return { points, round: 0.1, fill: '#808691', opacity: 0.22 };
  });
  const cubes = scene.polygons.map((one) => ({ ...one, points: one.points.map(apart) }));
  const between = arrow([0.9 * side, 0.2 * side], [1.1 * side + gap, 0.2 * side], 0.3, side / 22);
  return { ...scene, width: 2 * side + gap, polygons: [...frames, ...cubes, ...between] };
}
