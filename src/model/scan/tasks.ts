import { guessCenters } from './centers.js';
import { decode } from './decode.js';
import { findFace } from './find-face.js';
import { readCube } from './read-cube.js';
import { twinOf } from './twins.js';

/** What the scanner's worker does. Each takes one argument. */
export const TASKS = { decode, findFace, guessCenters, readCube, twinOf };

export type Tasks = typeof TASKS;

export interface Job {
  readonly task: keyof Tasks;
  readonly input: unknown;
}
