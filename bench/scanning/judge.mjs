// How far a reading is from the truth.
import { best, range } from '../../dist/model/core/math/numbers.js';
import { puzzleNamed } from '../../dist/model/puzzles/registry.js';
import { examined } from '../../dist/model/workspace/painting/check.js';
import { withRivalsAligned } from '../../dist/model/workspace/painting/rivals.js';

const LETTERS = 'wrgyob';

/** A cube in each of its 24 holds. */
const holdsOf = (puzzle, colors) =>
  puzzle.solid.allRotations.map((hold) =>
    [...colors].map((_, slot) => colors[puzzle.slotMap(hold)[slot]]),
  );

const differences = (a, b) => range(a.length).filter((i) => a[i] !== '?' && a[i] !== b[i]);

/** For each of the truth's symbols, the letter that was most often read for it. No two get the same. */
function namingOf(truth, read) {
  const counts = {};
  for (const [i, symbol] of [...truth].entries())
    counts[symbol + read[i]] = (counts[symbol + read[i]] ?? 0) + 1;
  const naming = { '?': '?' };
  for (const [[symbol, letter]] of Object.entries(counts).sort((a, b) => b[1] - a[1]))
    if (!naming[symbol] && !Object.values(naming).includes(letter)) naming[symbol] = letter;
  return naming;
}

/** Each way that the truth may lie, with its wrong stickers. With `anyLetters`, its symbols stand for whichever letters suit. */
const compared = (ways, read, anyLetters) =>
  ways.map((way) => {
    const naming = anyLetters ? namingOf(way, read) : undefined;
    return {
      naming,
      wrong: differences(naming ? [...way].map((symbol) => naming[symbol]) : way, read),
    };
  });

const fewest = (ways) => Math.min(...ways.map(({ wrong }) => wrong.length));

/** How many stickers a scan has wrong, how many of those aren't in doubt, and the letters that it may have for the truth's. */
export function faultsOfCube({ puzzle, colors, uncertain }, truth, anyLetters) {
  const ways = compared(holdsOf(puzzleNamed(puzzle), truth), colors, anyLetters);
  return {
    wrong: fewest(ways),
    unmarked: Math.min(
      ...ways.map(({ wrong }) => wrong.filter((slot) => !uncertain.includes(slot)).length),
    ),
    namings: ways.filter(({ wrong }) => !wrong.length).map(({ naming }) => naming),
  };
}

/** The same where only each picture's own face is known. Turned some way, each must be one of the scan's. */
export function faultsOfFaces({ puzzle, colors, uncertain }, faces) {
  const { pattern } = puzzleNamed(puzzle);
  const spun = (face) => [...face].map((_, cell) => face[pattern.spin(cell)]).join('');
  const ways = faces.flatMap((face) => [
    face,
    spun(face),
    spun(spun(face)),
    spun(spun(spun(face))),
  ]);
  const wrong = range(6).flatMap((face) => {
    const start = face * pattern.count;
    const cells = best(compared(ways, colors.slice(start)), (way) => -way.wrong.length).wrong;
    return cells.map((cell) => start + cell);
  });
  return {
    wrong: wrong.length,
    unmarked: wrong.filter((slot) => !uncertain.includes(slot)).length,
  };
}

/** How many stickers of a corner view were read wrongly, from whichever face. A `?` in the truth is hidden. */
export function faultsOfView(read, truth) {
  if (read?.join('').length !== truth.join('').length || read.length !== 3) return undefined;
  const ways = range(3).map((first) => [...truth.slice(first), ...truth.slice(0, first)].join(''));
  return fewest(compared(ways, read.join('')));
}

/** How many of Check it's questions must be answered, truly, before the right cube is shown. */
export function questionsUntilRight({ scan, rivals, doubts }, truth, most) {
  const puzzle = puzzleNamed(scan.puzzle);
  const numbered = (letters) => [...letters].map((letter) => LETTERS.indexOf(letter));
  const holds = holdsOf(puzzle, numbered(truth));
  const cubes = [scan.colors, ...rivals].map(numbered);
  let painting = withRivalsAligned(puzzle, {
    colors: cubes[0],
    doubtful: scan.uncertain,
    cursor: 0,
    scan: { cubes, doubts },
  });
  for (let asked = 0; asked <= most; asked++) {
    painting = examined(puzzle, painting, 0);
    const {
      colors,
      confirmed = [],
      inference: { question },
    } = painting;
    if (holds.some((held) => !differences(held, colors).length)) return asked;
    if (!question) return undefined;
    // The owner holds the cube by its centres. Where it has none, they find the face that is shown.
    const { count, center } = puzzle.pattern;
    const isGuide = (slot) =>
      puzzle.size % 2 ? slot % count === center : puzzle.faceOf(slot) === question.face;
    const weight = (slot) => (isGuide(slot) ? colors.length : 1);
    const held = best(
      holds,
      (way) => -differences(way, colors).reduce((sum, slot) => sum + weight(slot), 0),
    );
    painting = {
      ...painting,
      colors: colors.map((color, slot) => (question.slots.includes(slot) ? held[slot] : color)),
      doubtful: painting.doubtful.filter((slot) => !question.slots.includes(slot)),
      confirmed: [...confirmed, ...question.slots],
    };
  }
}
