// A pinhole camera that looks at a corner. The cube runs from -1 to 1 along the normals of the three faces in
// sight, which go clockwise, so the near corner is at 1, 1, 1.
import { between } from './chance.mjs';
import { cross, dot, FACES, mix, spun, unit } from './space.mjs';

/** The faces at a corner such as 'URF' or [0, 1, 2], clockwise from the first. */
export function facesAt(hold) {
  const [a, b, c] = [...hold].map((face) =>
    typeof face === 'string' ? 'URFDLB'.indexOf(face) : face,
  );
  const hand = dot(cross(FACES[a][0], FACES[b][0]), FACES[c][0]);
  if (!hand) throw new RangeError(`The faces ${hold} don't meet at a corner.`);
  return hand < 0 ? [a, b, c] : [a, c, b];
}

/** The slots in sight, face after face, each row by row with the near corner at its top left. */
export function slotsAt(faces, size) {
  return faces.flatMap((face, k) => {
    const [right, down] = [1, 2].map((step) => FACES[faces[(k + step) % 3]][0]);
    const last = (size - 1) / 2;
    return Array.from({ length: size * size }, (_, cell) => {
      const at = mix(right, last - (cell % size), down, last - Math.floor(cell / size));
      return size * (face * size + last + dot(at, FACES[face][2])) + last + dot(at, FACES[face][1]);
    });
  });
}

/**
 * Any way to stand. `facing` is how squarely each face is seen, `roll` is 0 with the first face on top,
 * `span` is the cube's breadth as a share of the picture's shorter side, and `x` and `y` are shares of its sides.
 */
export function anyPose({ width, height, spans, unequal }, random) {
  const span = between(random, ...spans);
  const short = Math.min(width, height);
  const [x, y] = [width, height].map(
    (length) =>
      0.5 + between(random, -0.9, 0.9) * Math.max(0, 0.5 - (0.54 * span * short) / length),
  );
  return {
    facing: [0, 1, 2].map(() => Math.exp(between(random, -unequal, unequal))),
    roll: 2 * Math.PI * random(),
    distance: 6 + 10 * random() ** 2,
    span,
    x,
    y,
  };
}

export function cameraAt({ facing, roll, distance, span, x, y }, { width, height }) {
  const eye = mix([1, 1, 1], 1, unit(facing), distance - Math.sqrt(3));
  const back = unit(eye);
  const upright = unit(mix([-1, 0, 0], 1, back, back[0]));
  const [right, down] = spun(cross(upright, back), upright, -roll);
  const radius = (span * Math.min(width, height)) / 2;
  const focus = (radius * Math.hypot(...eye)) / 1.65;
  const middle = [x * width, y * height];
  const project = (point) => {
    const ray = mix(point, 1, eye, -1);
    return [right, down].map((axis, i) => middle[i] - (focus * dot(ray, axis)) / dot(ray, back));
  };
  /** Where a point of face `k` is seen. It runs from 0 to 1 each way, from the near corner. */
  const onFace = (k, across, along) =>
    project([0, 1, 2].map((axis) => [1, 1 - 2 * across, 1 - 2 * along][(axis + 3 - k) % 3]));
  return {
    eye,
    middle,
    radius,
    onFace,
    corners: [onFace(0, 0, 0), ...[0, 1, 2].flatMap((k) => [onFace(k, 1, 0), onFace(k, 1, 1)])],
    /** The ray through a pixel is `ahead` + x · `right` + y · `down`. */
    ahead: mix(mix(right, -middle[0], down, -middle[1]), 1, back, -focus),
    right,
    down,
  };
}
