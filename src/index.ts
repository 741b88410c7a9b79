export type { Warning } from './model/text/dialects/advice.js';
export { Alg } from './model/api/alg.js';
export type { AlgOptions, Metric, PieceCycle } from './model/api/alg.js';
export { Cube } from './model/api/cube.js';
export type { CubeState } from './model/api/cube.js';
export { Dodecaminx } from './model/api/dodecaminx.js';
export type { DodecaminxState } from './model/api/dodecaminx.js';
export type { ParsedTurn } from './model/api/parsed-turn.js';
export type { Sticker } from './model/api/stickers.js';
export type { PuzzleOptions } from './model/api/twisty-puzzle.js';
export type { SequenceStats } from './model/core/sequence/stats.js';
export type { ChangeCause } from './model/workspace/store/command.js';
export { CubeStore, defaultStore } from './model/workspace/store/cube-store.js';
export type {
  CubeChangeEvent,
  CubeStoreOptions,
  Definition,
} from './model/workspace/store/cube-store.js';
export { ParseError } from './model/core/errors/parse-error.js';
