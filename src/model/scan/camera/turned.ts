import { range } from '../../core/math/numbers.js';
import { cube, CUBE } from '../../puzzles/cube/cube.js';

/** For each number of quarter turns, the cell of a picture that shows each sticker of its face. */
export function turnedCells(area: number): number[][] {
  const { spin } = cube.pattern(Math.sqrt(area), CUBE.solid);
  return range(4).map((turns) =>
    range(area).map((cell) => range(turns).reduce((at) => spin(at), cell)),
  );
}
