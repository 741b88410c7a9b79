import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { CUBE } from '../../puzzles/cube.js';
import { fieldsOf, listOf, numberBelow, numbersBelow, textOf } from '../store/stored-fields.js';
import { BLANK } from './painting.js';
import type { Colors, Painting } from './painting.js';
import type { PaintState } from './strokes.js';

/** How many steps of Undo, and of Redo, outlast the page. */
const STORED_STEPS = 20;

/** A digit for each sticker, its colour's number in base 36, or a dot for a blank one. */
const writeColors = (colors: Colors): string =>
  colors.map((color) => (color === BLANK ? '.' : color.toString(36))).join('');

function readColors(stored: unknown, { stickerCount, solid }: Puzzle): Colors | undefined {
  const colors = Array.from(textOf(stored), (digit) =>
    digit === '.' ? BLANK : parseInt(digit, 36),
  );
  const isWhole = colors.length === stickerCount && colors.every((color) => color < solid.faces);
  return isWhole ? colors : undefined;
}

const writePainting = ({
  colors,
  doubtful,
  confirmed,
  arrows,
  cursor,
  scan,
}: Painting): object => ({
  colors: writeColors(colors),
  doubtful,
  confirmed,
  arrows,
  cursor,
  scan: scan && { cubes: scan.cubes.map(writeColors), doubts: scan.doubts },
});

/** Work on any puzzle may have a 3x3x3's painting in hand. It shows once that puzzle is chosen. */
function readPainting(stored: unknown, shown: Puzzle): Painting | undefined {
  const fields = fieldsOf(stored);
  const puzzle = textOf(fields.colors).length === CUBE.stickerCount ? CUBE : shown;
  const { stickerCount, solid, size } = puzzle;
  const colors = readColors(fields.colors, puzzle);
  if (!colors) return;
  const arrows = numbersBelow(fields.arrows, solid.sides);
  const scan = fieldsOf(fields.scan);
  const cubes = listOf(scan.cubes)
    .map((cube) => readColors(cube, puzzle))
    .filter((cube) => !!cube);
  return {
    colors,
    doubtful: numbersBelow(fields.doubtful, stickerCount) ?? [],
    confirmed: numbersBelow(fields.confirmed, stickerCount),
    arrows: size % 2 && arrows?.length === solid.faces ? arrows : undefined,
    cursor: numberBelow(fields.cursor, stickerCount) ?? Math.max(0, colors.indexOf(BLANK)),
    scan: cubes.length
      ? { cubes, doubts: numbersBelow(scan.doubts, stickerCount) ?? [] }
      : undefined,
  };
}

export function writePaintState(state: PaintState, to: 'device' | 'link'): object {
  const { painting, earlier, later, brush, exchanged } = state;
  const fields = { painting: painting && writePainting(painting), exchanged };
  const last = (steps: readonly Painting[]): object[] =>
    steps.slice(-STORED_STEPS).map(writePainting);
  return to === 'link' ? fields : { ...fields, brush, earlier: last(earlier), later: last(later) };
}

export function readPaintState(stored: unknown, puzzle: Puzzle): PaintState {
  const { painting, earlier, later, brush, exchanged } = fieldsOf(stored);
  const steps = (list: unknown): Painting[] =>
    listOf(list).flatMap((one) => readPainting(one, puzzle) ?? []);
  return {
    painting: readPainting(painting, puzzle),
    earlier: steps(earlier),
    later: steps(later),
    brush: brush === BLANK ? BLANK : (numberBelow(brush, puzzle.solid.faces) ?? 0),
    exchanged: numbersBelow(exchanged, 6),
  };
}
