import type { Puzzle } from '../model/core/puzzle/puzzle.js';
import { range } from '../model/core/math/numbers.js';
import { inkOn, colorOfLetter } from '../model/pictures/scene/palette.js';

const rgb = (color: string): string =>
  [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)).join(';');

function colored(letter: string): string {
  const color = colorOfLetter(letter);
  const ink = inkOn(color) === '#fff' ? '255;255;255' : '0;0;0';
  return `\x1b[48;2;${rgb(color)};38;2;${ink}m${letter} \x1b[0m`;
}

/** Colour letters in facelet order, as a net for a terminal. A dodecaminx gets a line for each face. */
export function textNet(
  { shape, size, pattern }: Puzzle,
  colors: string,
  inColor: boolean,
): string {
  const cells = (start: number, count: number): string =>
    [...colors.slice(start, start + count)]
      .map(inColor ? colored : (letter) => letter + ' ')
      .join('');
  const startOf = (name: string): number => shape.faceNames.indexOf(name) * pattern.count;
  const lines =
    shape.kind === 'cube'
      ? [' U', 'LFRB', ' D'].flatMap((band) =>
          range(size).map((row) =>
            [...band]
              .map((name) =>
                name === ' ' ? '  '.repeat(size) : cells(startOf(name) + row * size, size),
              )
              .join(' '),
          ),
        )
      : shape.faceNames.map((name) => name.padEnd(4) + cells(startOf(name), pattern.count));
  return lines.map((line) => line.trimEnd()).join('\n');
}
