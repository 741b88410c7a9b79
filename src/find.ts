export type { Answer } from './model/find/answer.js';
export { find, reach } from './model/find/find.js';
export type { FindOptions, ReachOptions } from './model/find/find.js';
export type { Progress as FindProgress } from './model/find/jobs.js';
export { UnreachableError } from './model/find/unreachable.js';
