import { best, range } from '../core/math/numbers.js';
import type { Point } from '../core/math/vector.js';
import { inspect, refine } from './fit.js';
import type { Fit } from './fit.js';
import { SIZES } from './grid.js';
import { findPatches } from './patches.js';
import { coincide, depthsOf, flatPose, lifted, moved, scaleOf } from './pose.js';
import type { Pose, Triple } from './pose.js';
import { poseOn, seedsOn } from './seeds.js';
import type { Tones } from './tones.js';

// prettier-ignore
const DIAGONALS: Point[] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
// prettier-ignore
const SHIFTS: Triple[] = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];
/** How deep the sides of a cube may look beside its front, in sides of that. */
const DEPTHS = [0.25, 0.45, 0.7];
/** How many squares of four cells are fitted, and how many are kept. */
const SQUARES = { fitted: 160, kept: 40 };
/** A fit that is worse than this leads nowhere. */
const HOPELESS = 0.25;

/** Clutter has many small squares, so a larger fit comes a little earlier. */
const promiseOf = ({ quality, pose }: Fit): number =>
  quality + 0.08 * Math.log(scaleOf(pose.camera));

/** The best few fits that differ. */
function leading(fits: readonly Fit[], most: number, least = HOPELESS): Fit[] {
  const kept: Fit[] = [];
  const ranked = fits
    .filter(({ quality }) => quality > least)
    .map((fit) => ({ fit, promise: promiseOf(fit) }));
  for (const { fit } of ranked.sort((a, b) => b.promise - a.promise)) {
    if (kept.length === most) break;
    if (!kept.some(({ pose }) => coincide(pose, fit.pose, 0.25))) kept.push(fit);
  }
  return kept;
}

/** Gives the more steps to the poses that do better. */
function race(tones: Tones, poses: readonly Pose[], most: number): Fit[] {
  const first = leading(
    poses.map((pose) => inspect(tones, pose)),
    2 * most,
    HOPELESS / 2,
  );
  const second = leading(
    first.map(({ pose }) => refine(tones, pose, 2)),
    most,
  );
  return leading(
    second.map((fit, i) => (i < most / 3 ? refine(tones, fit.pose, 4) : fit)),
    most,
  );
}

/** The best square of four among the nine cells round a patch. */
function squareIn({ pose, cells }: Fit): Fit {
  const cellsAt = ([x, y]: Point): number[] =>
    [4, 4 + x, 4 + 3 * y, 4 + x + 3 * y].map((i) => cells[i]);
  const qualities = DIAGONALS.map((way) => cellsAt(way).reduce((sum, cell) => sum + cell) / 4);
  const way = best(range(4), (i) => qualities[i]);
  const [x, y] = DIAGONALS[way];
  return { pose: moved(pose, [x / 2, y / 2, 0], 2), cells: [], quality: qualities[way] };
}

/** The poses with one more row and column. A corner view keeps its near corner. */
const grown = (pose: Pose): Pose[] =>
  pose.faces === 3
    ? [moved(pose, [0.5, 0.5, 0.5], pose.size + 1)]
    : DIAGONALS.map(([x, y]) => moved(pose, [x / 2, y / 2, 0], pose.size + 1));

/** The poses that are one sticker away. */
export const shifted = (pose: Pose): Pose[] =>
  SHIFTS.slice(0, pose.faces === 3 ? 6 : 4).map((shift) => moved(pose, shift));

/** The corner views that a face's foreshortening suggests. */
export const cornersBehind = (face: Pose): Pose[] =>
  depthsOf(face).map((depth) => lifted(face, depth));

/** Corner views all round a face. Its foreshortening tells little if it is seen nearly square on, or the picture is stretched. */
function cornersRound(face: Pose): Pose[] {
  const [ax, bx, , ay, by] = face.camera;
  return DIAGONALS.flatMap(([x, y]) =>
    DEPTHS.flatMap((a) =>
      DEPTHS.map((b) => lifted(face, [a * x * ax + b * y * bx, a * x * ay + b * y * by])),
    ),
  );
}

/**
 * The best fits of each size, of one face and of three. Patches suggest squares of four cells, which grow a row and a
 * column at a time, and each good face is tried as one of a corner's three.
 */
export function searchViews(tones: Tones, expected: number): Fit[] {
  const { width, height } = tones;
  const patches = findPatches(tones);
  const squares = patches
    .flatMap((patch) => seedsOn(patch, patches))
    .map((seed) => squareIn(inspect(tones, seed)));
  const wholes = patches
    .filter(({ size, squareness }) => size > 36 && squareness > 0.4)
    .slice(0, 10);
  const found: Fit[] = [];
  let faces: Fit[] = [];
  let corners: Fit[] = [];
  for (const size of SIZES) {
    const effort = size === expected || size === 3 ? 12 : size < 5 ? 6 : 3;
    const guesses = [
      flatPose(size, [width / 2, height / 2], [width, 0], [0, height]),
      ...(effort > 3 ? wholes.map((patch) => poseOn(patch, size)) : []),
      ...faces.flatMap(({ pose }) => grown(pose)),
    ];
    faces = race(tones, guesses, 2 * effort);
    if (size === 2) {
      const fitted = leading(squares, SQUARES.fitted, HOPELESS / 2).map(({ pose }) =>
        refine(tones, pose, 2),
      );
      faces = leading([...faces, ...fitted], SQUARES.kept);
    } else {
      const near = race(
        tones,
        faces.slice(0, 2).flatMap(({ pose }) => shifted(pose)),
        2,
      );
      faces = leading([...faces, ...near], 2 * effort);
    }
    const poses = [
      ...faces.slice(0, size === 2 ? 16 : effort).flatMap(({ pose }) => cornersBehind(pose)),
      ...corners.slice(0, 3).flatMap(({ pose }) => grown(pose)),
    ];
    const round = faces.slice(0, effort / 6).flatMap(({ pose }) => cornersRound(pose));
    corners = leading([...race(tones, poses, effort), ...race(tones, round, 3)], effort);
    const near = race(
      tones,
      corners.slice(0, effort / 3).flatMap(({ pose }) => shifted(pose)),
      3,
    );
    corners = leading([...corners, ...near], effort);
    found.push(...faces.slice(0, effort), ...corners.slice(0, 3));
  }
  return found;
}
