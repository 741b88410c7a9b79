import type { Puzzle } from '../puzzle/puzzle.js';
import { quote } from '../text/quote.js';
import { algColumns, holdsMoves, isKnownHeader } from './columns.js';
import { splitName } from './list-line.js';
import { isAlg } from './read-alg.js';
import type { Sheet } from './sheet.js';
import { tableRows } from './table-rows.js';
import type { Row } from './table-rows.js';
import { isMove, wordsOf } from './words.js';

const DELIMITERS = ['\t', ';', ',', '|'];
/** How many lines tell whether a text is a table. */
const SAMPLE = 200;
/** What is put in a cell to say that it is empty. */
const NOTHING = /^(?:[-–—:/]*|n\/a)$/i;

const filled = ({ cells = [] }: Row): string[] => cells.filter((cell) => !NOTHING.test(cell));

/** The separator of a table's cells, unless the text reads better as lines. */
export function delimiterOf(puzzle: Puzzle, lines: readonly string[]): string | undefined {
  const sample = lines.filter((text) => text.trim()).slice(0, SAMPLE);
  const scores = DELIMITERS.map((delimiter) => {
    if (!sample.some((text) => text.includes(delimiter))) return 0;
    const rows = tableRows(sample, delimiter);
    let score = 0;
    let plainList = delimiter === '\t';
    for (const row of rows) {
      const cells = filled(row);
      if (isKnownHeader(cells) && !row.text.includes(', ')) return Infinity;
      if (cells.length > 2 || row.text.includes('"')) plainList = false;
      if (cells.length > 1 && !cells.some(holdsMoves) && row === rows[0]) plainList = false;
      score += evidence(puzzle, row, delimiter);
    }
    return plainList ? 0 : score;
  });
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
}

/** 1 for a row of a table, −1 for a line of a list or of moves, and 0 for what could be either. */
function evidence(puzzle: Puzzle, row: Row, delimiter: string): number {
  const cells = filled(row);
  if (!row.cells || /^\s*(#\s|\/\/)/.test(row.text) || !holdsMoves(row.text)) return 0;
  if (cells.length < 2) return row.text.includes('"') && isAlg(puzzle, cells[0] ?? '') ? 1 : -1;
  const [first] = cells;
  if (/\/\/|\s#\s/.test(first)) return -1;
  const split = splitName(puzzle, first);
  if (split && !split.tight && !isAlg(puzzle, first) && holdsMoves(split.alg)) return -1;
  if (!cells.some((cell) => holdsMoves(cell) && isAlg(puzzle, cell))) return 0;
  if (/^\w*:/.test(first) && delimiter === ',') return -1;
  if (!isAlg(puzzle, row.text) || row.text.includes('"')) return 1;
  // All of "Z,M2 U M2" is moves, but moves are written with a space after a comma.
  return wordsOf(first).length === 1 &&
    !/['’]|, /.test(first + row.text.slice(first.length, first.length + 2))
    ? 1
    : -1;
}

export function readTable(sheet: Sheet, lines: readonly string[], delimiter: string): void {
  const { puzzle } = sheet;
  const rows = tableRows(lines, delimiter);
  const header = headerOf(puzzle, rows);
  const titles = header?.cells ?? [];
  const isHeader = (row: Row): boolean =>
    !!header && filled(row).join().toLowerCase() === filled(header).join().toLowerCase();
  const isData = (row: Row): boolean =>
    !isHeader(row) &&
    (filled(row).some(holdsMoves) || (row.line > (header?.line ?? 0) && filled(row).length > 1));
  const data = new Set(rows.filter(isData));
  const columns = algColumns(
    titles,
    [...data].map(({ cells = [] }) => cells.map((cell) => (NOTHING.test(cell) ? '' : cell))),
  );
  const used = new Set(columns.flatMap(({ index, nameIndex }) => [index, nameIndex]));
  const lastNames = new Map<number | undefined, string>();

  for (const row of rows) {
    const { line, text, cells } = row;
    if (!text.trim() || (cells && !filled(row).length)) sheet.blank();
    else if (!cells) sheet.problem(line, text, 'A quote on this line or above is never closed.');
    else if (isHeader(row)) continue;
    else if (!data.has(row)) sheet.comment(filled(row).join(', '));
    else {
      const present = columns.filter(({ index }) => !NOTHING.test(cells[index] ?? ''));
      if (!present.length)
        sheet.problem(line, text, 'This row has nothing in a column of algorithms.');
      const others = cells.flatMap((cell, i) => (used.has(i) || NOTHING.test(cell) ? [] : [i]));
      const stray = others.find((i) => holdsMoves(cells[i]) && isAlg(puzzle, cells[i]));
      const spilt = stray ?? others.find((i) => cells[i].includes('\n') && holdsMoves(cells[i]));
      if (present.length && spilt !== undefined) {
        sheet.warn(
          line,
          `${quote(cells[spilt])} is in no column of algorithms, so it is kept as a comment.`,
        );
      }
      let notes = others.map((i) => (titles[i] ? `${titles[i]}: ${cells[i]}` : cells[i]));
      for (const { index, nameIndex, suffix } of present) {
        const alg = cells[index];
        const original = cells[nameIndex ?? -1] ?? '';
        // A merged cell is saved in its first row only.
        const base = original || lastNames.get(nameIndex) || '';
        lastNames.set(nameIndex, base);
        if (alg.includes('\n') && isAlg(puzzle, alg)) {
          sheet.warn(
            line,
            `The lines of the cell ${quote(alg.split('\n')[0] + '…')} were read as one algorithm.`,
          );
        }
        sheet.define({ line, text, original, name: `${base} ${suffix}`.trim(), alg, notes });
        notes = [];
      }
    }
  }
}

/** Among the rows above the first algorithm: one with known titles, or else the last with several cells. */
function headerOf(puzzle: Puzzle, rows: readonly Row[]): Row | undefined {
  const first = rows.findIndex((row) => filled(row).length > 1 && filled(row).some(holdsMoves));
  const above = (first < 0 ? rows : rows.slice(0, first)).filter((row) => filled(row).length > 1);
  const known = above.find((row) => isKnownHeader(filled(row)));
  if (known || first < 0) return known;
  // A first row whose algorithm is one move, or is missing, is no header.
  const index = rows[first].cells?.findIndex(holdsMoves) ?? 0;
  return above.findLast(({ cells = [] }) => {
    const title = cells[index] ?? '';
    return /\p{L}/u.test(title) && !(isMove(title) && isAlg(puzzle, title) && cells[0]);
  });
}
