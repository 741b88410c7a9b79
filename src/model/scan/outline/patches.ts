import type { Tones } from './tones.js';

/** An area of even colour that has about the shape of a sticker. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  /** The side of a square of its area. */
  readonly size: number;
  /** The symmetric matrix xx, xy, yy that stretches a unit square to its spread. */
  readonly stretch: readonly [number, number, number];
  /** Near 1 for a parallelogram or an ellipse, and less for anything ragged or hollow. */
  readonly fullness: number;
  /** How it is turned, once it is stretched back. */
  readonly angle: number;
  /** Near 1 for a parallelogram, and near 0 for an ellipse, whose angle means nothing. */
  readonly squareness: number;
}

/** Each is tried as the contrast at which an edge begins: a seam may be faint, or a sticker noisy. */
const EDGE_CONTRASTS = [0.015, 0.03, 0.055, 0.1, 0.18];
const MIN_PIXELS = 24;
const MAX_PATCHES = 250;

/** The patches of a picture, found at three scales. */
export function findPatches(tones: Tones): Patch[] {
  const found: Patch[] = [];
  for (let level = tones, scale = 1; scale <= 4; level = level.half, scale *= 2) {
    const edges = edgesOf(level);
    for (const contrast of EDGE_CONTRASTS)
      found.push(...areasBelow(edges, level.width, contrast, scale));
  }
  const kept: Patch[] = [];
  for (const patch of found.sort((a, b) => b.size * b.fullness ** 3 - a.size * a.fullness ** 3)) {
    const isKnown = ({ x, y, size }: Patch): boolean =>
      Math.abs(x - patch.x) + Math.abs(y - patch.y) < 0.3 * size && size < 1.5 * patch.size;
    if (kept.length < MAX_PATCHES && !kept.some(isKnown)) kept.push(patch);
  }
  return kept;
}

/** The contrast across each pixel. The rim counts as an edge, so that no area runs over it. */
function edgesOf(tones: Tones): Float32Array {
  const { width, height } = tones;
  const edges = new Float32Array(width * height).fill(Infinity);
  for (let y = 1; y < height - 1; y++) {
    for (let i = y * width + 1, end = i + width - 2; i < end; i++) {
      edges[i] = Math.max(tones.contrast(i - 1, i + 1), tones.contrast(i - width, i + width));
    }
  }
  return edges;
}

/** Floods each area that has no edge above a contrast, and judges its shape by its moments. */
function areasBelow(edges: Float32Array, width: number, contrast: number, scale: number): Patch[] {
  const patches: Patch[] = [];
  const open = new Uint8Array(edges.length);
  for (let i = 0; i < edges.length; i++) open[i] = edges[i] < contrast ? 1 : 0;
  const queue = new Int32Array(edges.length);
  for (let seed = 0; seed < open.length; seed++) {
    if (!open[seed]) continue;
    open[seed] = 0;
    queue[0] = seed;
    let count = 1;
    for (let next = 0; next < count; next++) {
      const at = queue[next];
      if (open[at - 1]) open[(queue[count++] = at - 1)] = 0;
      if (open[at + 1]) open[(queue[count++] = at + 1)] = 0;
      if (open[at - width]) open[(queue[count++] = at - width)] = 0;
      if (open[at + width]) open[(queue[count++] = at + width)] = 0;
    }
    const patch = count >= MIN_PIXELS && measured(queue.subarray(0, count), width, scale);
    if (patch) patches.push(patch);
  }
  return patches;
}

function measured(pixels: Int32Array, width: number, scale: number): Patch | undefined {
  let [x, y, xx, xy, yy] = [0, 0, 0, 0, 0];
  const count = pixels.length;
  for (let i = 0; i < count; i++) {
    const row = (pixels[i] / width) | 0;
    const column = pixels[i] - row * width;
    x += column;
    y += row;
    xx += column * column;
    xy += column * row;
    yy += row * row;
  }
  [x, y] = [x / count, y / count];
  // A square of side s has the variance s² / 12 in every direction.
  [xx, xy, yy] = [xx / count - x * x, xy / count - x * y, yy / count - y * y].map((v) => 12 * v);
  const area = Math.sqrt(xx * yy - xy * xy);
  const fullness = Math.min(1, count / area);
  if (!(fullness > 0.78 && xx + yy < 2.9 * area)) return;
  // The edge itself takes a pixel or so from each side.
  const size = (Math.sqrt(area) + 2.5) * scale;
  const unit = size / Math.sqrt(area * (xx + yy + 2 * area));
  const stretch = [(xx + area) * unit, xy * unit, (yy + area) * unit] as const;
  const turn = turnOf(pixels, width, x, y, stretch);
  return { x: (x + 0.5) * scale, y: (y + 0.5) * scale, size, stretch, fullness, ...turn };
}

/** As complex numbers, the points of an upright square have fourth powers whose sum is negative. */
function turnOf(
  pixels: Int32Array,
  width: number,
  x: number,
  y: number,
  [xx, xy, yy]: Patch['stretch'],
): Pick<Patch, 'angle' | 'squareness'> {
  let real = 0;
  let imaginary = 0;
  let total = 0;
  for (let i = 0; i < pixels.length; i++) {
    const row = (pixels[i] / width) | 0;
    const dx = pixels[i] - row * width - x;
    const u = yy * dx - xy * (row - y);
    const v = xx * (row - y) - xy * dx;
    const a = u * u - v * v;
    const b = 2 * u * v;
    real += a * a - b * b;
    imaginary += 2 * a * b;
    total += a * a + b * b;
  }
  return {
    angle: Math.atan2(-imaginary, -real) / 4,
    squareness: ((7 / 3) * Math.hypot(real, imaginary)) / total,
  };
}
