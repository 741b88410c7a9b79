import type { Outline } from './grid.js';
import { cornerPoints, project, scaleOf, sightOf, stretchOf, USUAL_NEARNESS } from './pose.js';
import type { Pose } from './pose.js';

const UNKNOWNS = 11;
const WIDTH = UNKNOWNS + 1;
/** How far real cameras stray: in stretch, in nearness, and in perspective across the line of sight. */
const SPREAD = { stretch: 0.1, nearness: 0.2, askew: 0.08, flat: 0.15 };
/** How far one step is expected to go, in sides of the cube. */
const STEP = 0.2;

const row = new Float64Array(WIDTH);

/** One step of least squares that moves a pose towards where its points were seen. */
export class Adjustment {
  readonly #pose: Pose;
  /** The upper half of the normal equations. */
  readonly #system: number[] = new Array<number>(UNKNOWNS * WIDTH).fill(0);

  constructor(pose: Pose) {
    this.#pose = pose;
  }

  /** A point of the cube should move in the picture, so that the move's product with (nx, ny) is `by`. */
  pull(x: number, y: number, z: number, nx: number, ny: number, by: number, weight: number): void {
    const { camera } = this.#pose;
    const near = 1 / (1 + camera[6] * x + camera[7] * y + camera[8] * z);
    const u = camera[0] * x + camera[1] * y + camera[2] * z;
    const v = camera[3] * x + camera[4] * y + camera[5] * z;
    for (let i = 0; i < 3; i++) {
      const along = near * (i === 0 ? x : i === 1 ? y : z);
      row[i] = nx * along;
      row[i + 3] = ny * along;
      row[i + 6] = -(nx * u + ny * v) * near * along;
    }
    row[9] = nx;
    row[10] = ny;
    this.#add(by, weight);
  }

  /** Draws the pose towards what a real camera would see. */
  keepReal(): void {
    const { camera, faces } = this.#pose;
    if (faces === 1) {
      for (let i = 6; i < 8; i++) this.#system[i * WIDTH + i] += SPREAD.flat ** -2;
      for (let i = 6; i < 8; i++)
        this.#system[i * WIDTH + UNKNOWNS] -= camera[i] / SPREAD.flat ** 2;
      return;
    }
    const square = scaleOf(camera) ** 2;
    const [upright, aslant] = stretchOf(camera);
    row.fill(0);
    for (let i = 0; i < 6; i++) row[i] = (i < 3 ? camera[i] : -camera[i]) / square;
    this.#add(-upright, SPREAD.stretch ** -2);
    for (let i = 0; i < 6; i++) row[i] = camera[(i + 3) % 6] / square;
    this.#add(-aslant, SPREAD.stretch ** -2);
    const directions = [sightOf(camera), camera.slice(0, 3), camera.slice(3, 6)];
    directions.forEach(([x, y, z], i) => {
      row.fill(0).set([x, y, z], 6);
      const now = camera[6] * x + camera[7] * y + camera[8] * z;
      if (i) this.#add(-now, SPREAD.askew ** -2 / square);
      else this.#add(USUAL_NEARNESS - now, SPREAD.nearness ** -2);
    });
  }

  /** The pose after the step. The equations are positive definite, so elimination needs no pivoting. */
  result(): Pose {
    const system = this.#system;
    const { size, faces, camera } = this.#pose;
    const inPixels = (STEP * scaleOf(camera)) ** -2;
    for (let i = 0; i < UNKNOWNS; i++)
      system[i * WIDTH + i] += i < 6 || i > 8 ? inPixels : STEP ** -2;
    for (let i = 0; i < UNKNOWNS; i++) {
      for (let below = i + 1; below < UNKNOWNS; below++) {
        const factor = system[i * WIDTH + below] / system[i * WIDTH + i];
        if (!factor) continue;
        for (let j = below; j < WIDTH; j++)
          system[below * WIDTH + j] -= factor * system[i * WIDTH + j];
      }
    }
    for (let i = UNKNOWNS - 1; i >= 0; i--) {
      let rest = system[i * WIDTH + UNKNOWNS];
      for (let j = i + 1; j < UNKNOWNS; j++) rest -= system[i * WIDTH + j] * row[j];
      row[i] = rest / system[i * WIDTH + i];
    }
    return { size, faces, camera: camera.map((value, i) => value + row[i]) };
  }

  #add(by: number, weight: number): void {
    const system = this.#system;
    row[UNKNOWNS] = by;
    for (let i = 0; i < UNKNOWNS; i++) {
      const factor = weight * row[i];
      if (factor) for (let j = i; j < WIDTH; j++) system[i * WIDTH + j] += factor * row[j];
    }
  }
}

/** The pose that comes nearest to an outline. */
export function poseOf({ size, corners }: Outline): Pose {
  const faces = corners.length === 4 ? 1 : 3;
  let pose: Pose = { size, faces, camera: [100, 0, 0, 0, 100, 0, 0, 0, 0, 0, 0] };
  for (let round = 0; round < 8; round++) {
    const adjustment = new Adjustment(pose);
    cornerPoints(faces).forEach((point, i) => {
      const [x, y] = project(pose.camera, point);
      adjustment.pull(...point, 1, 0, corners[i][0] - x, 10);
      adjustment.pull(...point, 0, 1, corners[i][1] - y, 10);
    });
    pose = adjustment.result();
    // Perspective is left out until the rest is about right.
    if (round < 2) pose = { ...pose, camera: pose.camera.toSpliced(6, 3, 0, 0, 0) };
  }
  return pose;
}
