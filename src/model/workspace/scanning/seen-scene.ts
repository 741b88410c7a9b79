import { cross, dot, spinPoint, turnAbout } from '../../core/math/vector.js';
import type { Point, Vector } from '../../core/math/vector.js';
import type { Hold } from '../../core/puzzle/hold.js';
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

const VIEWPOINTS: Record<Angle, Viewpoint> = {
  above: { yaw: Math.PI / 4, pitch: 0.6, zoom: 1 },
  below: { yaw: Math.PI / 4, pitch: -0.6, zoom: 1 },
  square: { yaw: 0.25, pitch: 0.25, zoom: 1 },
};

/** A scrambled cube. */
const EXAMPLE = 'wgrywbogboogwrgwbbwwybgbygbororyrbowrogyoyrwgyygobrrwy';
/** The hold that shows the opposite corner. */
const TURNED_OVER = CUBE.solid.aboutDirection([Math.SQRT1_2, 0, -Math.SQRT1_2], Math.PI);

function arrow(from: Point, to: Point, bow: number, width: number): Polygon[] {
  const points = arrowAlong(bowed(from, to, bow), width);
  return [
    { points, stroke: PALETTE.body, strokeWidth: 0.5 * width },
    { points, fill: '#fff' },
  ];
}

/** An arrow across the cube, the way that its near side moves. */
function arrowFor({ axis }: Motion, { yaw, pitch }: Viewpoint, half: number): Polygon[] {
  const right: Vector = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const toEye = turnAbout([Math.sin(yaw), 0, Math.cos(yaw)], right, pitch);
  const way = cross(toEye, axis);
  const bearing = Math.atan2(-dot(way, cross(toEye, right)), dot(way, right));
  const at = (along: number): Point => {
    const [x, y] = spinPoint([along, -0.3], bearing);
    return [half * (1 + x), half * (1 + y)];
  };
  return arrow(at(-0.7), at(0.7), 0.2, 0.09 * half);
}

/** Two square scenes as two photos side by side. An arrow can lead from the first to the second. */
function sideBySide(first: Scene, second: Scene, hasArrow = true): Scene {
  const side = first.height;
  const gap = 0.1 * side;
  const points: Point[] = [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ];
  const frame: Polygon = { points, round: 0.08, fill: '#808691', opacity: 0.2 };
  const moved = [frame, ...second.polygons].map((polygon) => ({
    ...polygon,
    points: polygon.points.map(([x, y]): Point => [x + side + gap, y]),
  }));
  const onward = arrow(
    [0.88 * side, 0.13 * side],
    [1.12 * side + gap, 0.13 * side],
    0.25,
    side / 26,
  );
  return {
    ...first,
    width: 2 * side + gap,
    polygons: [frame, ...first.polygons, ...moved, ...(hasArrow ? onward : [])],
  };
}

/** The cube in the colours that were seen, with the rest blank. */
function drawSeen(seen: Seen, motion?: Motion): Scene {
  const pose = poseOf(seen);
  const { puzzle } = pose;
  const styleOf = (_: number, own: number): StickerStyle => ({
    color: -1,
    label: !seen.colors[own] && isCenter(puzzle, own) ? '?' : undefined,
  });
  const scene = perspectiveScene({ ...pose, motion }, { styleOf }, VIEWPOINTS[seen.angle]);
  const ownSlots = puzzle.slotMap(pose.hold);
  const polygons = scene.polygons.map((polygon) => {
    const fill = polygon.slot !== undefined && seen.colors[ownSlots[polygon.slot]];
    return fill ? { ...polygon, fill } : polygon;
  });
  return { ...scene, polygons };
}

/**
 * What has been seen of a cube, and how to turn it to show the rest.
 *
 * @param share How far it has turned from the last photo towards the missing faces, from 0 to 1.
 * @param isPair Whether it turns beside a copy that stays as in that photo. With no turn to show, its far side stands there.
 */
export function seenScene(seen: Seen, share: number, isPair = false): Scene {
  const turn = turnToMissing(seen);
  if (!turn) {
    const back = { ...seen, hold: CUBE.solid.compose(TURNED_OVER, seen.hold) };
    return isPair ? sideBySide(drawSeen(seen), drawSeen(back), false) : drawSeen(seen);
  }
  const turned = drawSeen(seen, underWay(turn, share));
  const marked = isPair ? drawSeen(seen) : turned;
  const way = arrowFor(turn, VIEWPOINTS[seen.angle], marked.width / 2);
  const withArrow = { ...marked, polygons: [...marked.polygons, ...way] };
  return isPair ? sideBySide(withArrow, turned) : withArrow;
}

/** Two photos of one cube, from opposite corners. */
export function exampleScene(): Scene {
  const { colorLetters } = CUBE.shape;
  const styleOf = (_: number, own: number): StickerStyle => ({
    color: colorLetters.indexOf(EXAMPLE[own]),
  });
  const photoOf = (hold: Hold): Scene =>
    perspectiveScene(
      { puzzle: CUBE, stickers: CUBE.solved(), hold },
      { styleOf },
      VIEWPOINTS.above,
    );
  return sideBySide(photoOf(0), photoOf(TURNED_OVER));
}
