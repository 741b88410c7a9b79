import { readFrame } from './camera/frame.js';
import { decode } from './decode.js';
import { findViews, followView } from './find-views.js';
import { readCube } from './read-cube.js';
import { coverageOf } from './coverage.js';
import { readView } from './read-view.js';
import { colorCosts, fitOf } from './view-fit.js';

/** What the scanner's worker does. Each takes one argument. */
export const TASKS = {
  decode,
  readFrame,
  findViews,
  followView,
  readCube,
  readView,
  coverageOf,
  colorCosts,
  fitOf,
};

export type Tasks = typeof TASKS;

export interface Job {
  readonly task: keyof Tasks;
  readonly input: unknown;
}
