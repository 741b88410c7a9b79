import { range } from '../model/core/math/numbers.js';
import type { Puzzle } from '../model/core/puzzle/puzzle.js';
import { colorLettersOf, colorNamesOf } from '../model/core/puzzle/scheme.js';
import type { Scheme } from '../model/core/puzzle/scheme.js';
import { colorWord } from '../model/messages/en/colors.js';
import { puzzleNamed } from '../model/puzzles/registry.js';
import type { Verdict } from '../model/scan/reading/read-cube.js';

/** What `rubik scan` says beside its facelets, for someone who has the cube in hand. */

/** U R F D L B, each as it lies in the net. */
const FACES = [
  'top face, tilted towards you',
  'right face',
  'front face',
  'bottom face, tilted towards you',
  'left face',
  'back face, turned round with the top still up',
];
/** With more doubts than this, a face is given whole. */
const MAX_LISTED = 4;

const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

/** The real colours of some of the engine's letters. */
function wordsFor(puzzle: Puzzle, letters: string, scheme?: Scheme): string[] {
  const names = colorNamesOf(puzzle, scheme);
  const usual = colorLettersOf(puzzle);
  return [...letters].map((letter) => colorWord(names[usual.indexOf(letter)]));
}

/** Facelets in the letters of the real colours, from which other commands learn those. */
export function inOwnLetters({ puzzle: name, scheme }: Verdict['scan'], facelets: string): string {
  const puzzle = puzzleNamed(name);
  const [usual, own] = [colorLettersOf(puzzle), colorLettersOf(puzzle, scheme)];
  return [...facelets].map((letter) => own[usual.indexOf(letter)]).join('');
}

const rowsOf = <T>(cells: readonly T[], size: number): T[][] =>
  range(size).map((row) => cells.slice(row * size, (row + 1) * size));

/** An even cube has no centres to go by, but each of its corners is unlike the others. */
function holdOf({ size, pattern: { count } }: Puzzle, words: readonly string[]): string {
  if (size % 2)
    return `Hold it with the ${words[count >> 1]} centre on top and the ${words[2 * count + (count >> 1)]} one in front.`;
  const [top, right, front] = [count - 1, count, 2 * count + size - 1].map((slot) => words[slot]);
  return `Hold it so that the top front right corner has ${top} on top, ${front} in front and ${right} on the right.`;
}

function stickerLines(
  puzzle: Puzzle,
  words: readonly string[],
  slots: readonly number[],
): string[] {
  const { size, pattern } = puzzle;
  return FACES.flatMap((name, face) => {
    const own = words.slice(face * pattern.count, (face + 1) * pattern.count);
    const cells = slots
      .filter((slot) => puzzle.faceOf(slot) === face)
      .map((slot) => slot % pattern.count);
    const marked = own.map((word, cell) => (cells.includes(cell) ? `${word}?` : word));
    const parts =
      cells.length > MAX_LISTED
        ? rowsOf(marked, size).map((row, i) => `row ${i + 1} is ${row.join(' ')}`)
        : cells.map(
            (cell) =>
              `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1} is ${own[cell]}`,
          );
    return cells.length ? `  ${name}: ${parts.join('; ')}` : [];
  });
}

export function notesOn({ scan, asSeen, mayBeMirrored }: Verdict, mirrored: boolean): string[] {
  const { colors, uncertain, scheme } = scan;
  const puzzle = puzzleNamed(scan.puzzle);
  const words = wordsFor(puzzle, colors, scheme);
  const changes = puzzle.shape.colorNames.flatMap((usual) => {
    const [real] = wordsFor(puzzle, usual[0], scheme);
    return real === usual ? [] : `${real} (${inOwnLetters(scan, usual[0])}) in place of ${usual}`;
  });
  const lines: string[] = [];
  if (changes.length) lines.push(`note: This cube has colours of its own: ${listed(changes)}.`);
  if (changes.length || uncertain.length || mayBeMirrored || puzzle.size % 2 === 0)
    lines.push(`note: ${holdOf(puzzle, words)}`);
  if (mayBeMirrored) {
    const right =
      puzzle.size % 2
        ? `the ${words[Math.floor(1.5 * puzzle.pattern.count)]} centre isn't then on the right`
        : "it can't be held so";
    const cure = mirrored
      ? "the photos aren't mirrored: leave out"
      : "the photos are mirrored, as a selfie camera's may be: add";
    lines.push(
      `warning: The colours lie as most cubes' do in a mirror. If ${right}, ${cure} --mirrored.`,
    );
  }
  if (uncertain.length) {
    const count = uncertain.length === 1 ? 'One sticker is' : `${uncertain.length} stickers are`;
    lines.push(
      `warning: ${count} in doubt. Compare with your cube:`,
      ...stickerLines(puzzle, words, uncertain),
    );
  }
  if (asSeen)
    lines.push(
      "warning: The photos seem to show a cube that can't be solved, so this is the nearest one that can. If those stickers differ on yours, this says how to mend it:",
      `  rubik solve ${inOwnLetters(scan, asSeen)}`,
    );
  return lines.map((line) => (line.startsWith(' ') ? line : `rubik: ${line}`));
}

/** What one picture shows, and what is missing. */
export function wordsOnOne(
  name: string,
  faces: readonly string[],
): { shown: string; missing: string } {
  const puzzle = puzzleNamed(name);
  const read = faces.map((face) =>
    rowsOf([...face], puzzle.size)
      .map((row) => row.join(''))
      .join(' '),
  );
  const centres = wordsFor(puzzle, faces.map((face) => face[face.length >> 1]).join(''));
  const by =
    puzzle.size % 2
      ? `, with the ${listed(centres)} ${faces.length > 1 ? 'centres' : 'centre'}`
      : '';
  return faces.length > 1
    ? {
        shown: `It shows three faces of a ${name}${by}. Clockwise, each from the near corner: ${read.join(', ')}.`,
        missing: 'The other three faces are missing. Add a photo of the opposite corner.',
      }
    : {
        shown: `It shows one face of a ${name}${by}. Row by row: ${read[0]}.`,
        missing:
          'The other five faces are missing. Add a photo of each, or take two of opposite corners.',
      };
}
