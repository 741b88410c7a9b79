import { readMove } from '../notation/read-move.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { asComment, END, replacing, START } from './finding.js';
import type { Finder } from './finding.js';

/** The triggers whose names cubers write among moves. */
const TRIGGERS = new Map([
  ['sexy', "R U R' U'"],
  ['sledge', "R' F R F'"],
  ['sledgehammer', "R' F R F'"],
  ['hedge', "F R' F' R"],
  ['sune', "R U R' U R U2 R'"],
  ['antisune', "R U2 R' U' R U' R'"],
]);

function isOneMove(puzzle: Puzzle, word: string): boolean {
  try {
    return readMove(puzzle, word, 0)[1] === word.length;
  } catch {
    return false;
  }
}

/**
 * `Z: M2 U M2 U`. One move before a commutator is its setup, and so is anything with a prime, or several
 * moves with spaces between them.
 */
export const namesBeforeColons: Finder = (code, puzzle) =>
  replacing(code, '(?<=^ {0,200})([A-Za-z][A-Za-z\\d -]{0,40}):(?=(.*))', ([, name, rest]) => {
    const words = name.trim().split(/ +/);
    if (!/[a-z]/i.test(rest)) return words.length === 1 && asComment(name);
    const areMoves = words.every((word) => isOneMove(puzzle, word));
    return (!areMoves || (words.length === 1 && !/[,/]/.test(rest))) && asComment(name);
  });

/** `T perm - R U …`, `OLL 21 = …` and `1. R U …`. */
export const labels: Finder = (code) =>
  replacing(
    code,
    "(?<=^ {0,200})(?:\\d+[.)](?= )|([^\\s:()[\\]'’][^:[\\]'’\\r\\n]{0,40}?)(?: [-–—] |=)(?!.*(?: [-–—] |=)))",
    ([all, name]) => asComment(name ?? all) + (all.endsWith(' ') ? ' ' : ''),
  );

/** `sexy`, which spells four moves, and other triggers by name. */
export const triggerNames: Finder = (code) =>
  replacing(code, `${START}([A-Za-z]{4,12})(?: move)?${END}`, ({ 1: word, 0: all, index }) => {
    const moves = TRIGGERS.get(word.toLowerCase());
    const isBracketed = code[index - 1] === '(' && code[index + all.length] === ')';
    return moves && (isBracketed ? moves : `(${moves})`);
  });

/** Other words that spell moves, such as `red` and `blue`. */
export const plainWords: Finder = (code) =>
  replacing(
    code,
    `${START}[URFDLBMESurfdlbmes][urfdlbmesxyzi]{2,}${END}`,
    ([word]) => /[ems]/.test(word) && asComment(word),
  );

/** `(12)`, `(21 HTM)` and `[9, 12]` at the end of a line. */
export const moveCounts: Finder = (code) =>
  replacing(
    code,
    '[([](\\d+(?: ?(?:[fqhs]|[HQSEAhqsea][Tt][Mm]|moves?|turns?))?\\*?(?:[,/] ?\\d+(?: ?(?:[fqhs]|[HQSEAhqsea][Tt][Mm]))?\\*?)*)[)\\]](?= *$)',
    ([, count]) => asComment(count),
  );
