import type { Puzzle } from '../../core/puzzle/puzzle.js';

/** What was understood of a text that isn't .rbk. */
export interface Imported {
  kind: 'list' | 'table' | 'scrambles' | 'moves' | 'link';
  puzzle: Puzzle;
  /** It always runs on `puzzle`. */
  rbk: string;
  entries: { line: number; name: string; original: string; moves: string }[];
  problems: { line: number; text: string; message: string }[];
  warnings: { line: number; message: string }[];
  /** The other ways to read some of the entries, each with the lines that it is about. */
  readings?: { label: string; lines: number[] }[];
}
