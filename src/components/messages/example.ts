import type { Puzzle } from '../../model/core/puzzle/puzzle.js';

/** Four moves in .rbk to try first. Only a cube has a letter for each face. */
export const exampleMoves = ({ shape }: Puzzle): string =>
  shape.kind === 'cube' ? 'r w -r -w' : "{R U R' U'}";
