/** For U R F D L B: the outward direction, then the face's right and down in the net. */
export const FACES = [
  [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
]; // prettier-ignore

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const mix = (a, s, b, t) => a.map((value, i) => value * s + b[i] * t);
export const spun = (a, b, angle) => [
  mix(a, Math.cos(angle), b, Math.sin(angle)),
  mix(a, -Math.sin(angle), b, Math.cos(angle)),
];

export const unit = (a) => a.map((value) => value / Math.hypot(...a));
export const cross = (a, b) =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
