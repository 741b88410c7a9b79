/**
 * Tells moves from words by their look. The parser can't: it takes "Rules" and "F2L" for moves,
 * and refuses an algorithm with one typo just as it does a heading.
 */
import { DIGITS, PRIME } from '../notation/vocabulary.js';

const FACE = '[URFDLB]w?|[MESXYZurfdlbmesxyz]';
const MOVE = new RegExp(`^(?:\\d+[-–])?\\d*(?:${FACE})(?:${PRIME}?${DIGITS}?${PRIME}?|\\+\\+|--)$`);
/** A dodecaminx's faces, which also name the pieces of a cube. So it takes a count or a prime. */
const LONG_MOVE = /^(?:D?B[RL]|D[RL])w?(?:2?['’]|2)$/i;
/** `RUR'U'`, `Q2'` or `RURURU` */
const RUN_TOGETHER =
  /^\p{L}\d?['’′]+$|[URFDLBMES]w?2?['’′](?!s$)|(?:[URFDLBM]2?){4}|(?:[URFDLBM]2){2}/u;
/** As in "F/R edges" and "L & R cases". */
const TWO_FACES = /^[A-Z] ?[/&+] ?[A-Z](?= \p{L}{3})/u;
const WORD = /^\p{L}\p{Ll}{2,}$/u;
/** Steps and sets whose names spell moves. */
const TERM = /^(?:F2L|E?LL|LSE?|\d?BLD|L\dE|[FS]B|F2B|ZZ|EZ)s?$/;

/** Brackets and punctuation are left out. */
export const wordsOf = (text: string): string[] => text.match(/[^\s()[\]{},:;=/|"*.]+/g) ?? [];

export const isMove = (word: string): boolean => MOVE.test(word) || LONG_MOVE.test(word);

/** Words alone, such as "Rules" or "F2L", whether or not they spell moves. */
export function isProse(text: string): boolean {
  return wordsOf(text).every(
    (word) => isTerm(word) || (WORD.test(word) && !isMove(word) && !/^db[rl]$/i.test(word)),
  );
}

export const isTerm = (text: string): boolean => TERM.test(text);

/** Whether this was meant as several moves, typos or not. "U perms" and "R and U cases" were not. */
export function looksLikeMoves(text: string): boolean {
  const words = wordsOf(text.replace(TWO_FACES, ''));
  let moves = 0;
  let plainWords = 0;
  let run = 0;
  for (const word of words) {
    if (isMove(word)) {
      moves++;
      if (++run === 3) return true;
      continue;
    }
    run = 0;
    if (RUN_TOGETHER.test(word)) moves += word.length > 3 ? 2 : 1;
    else if (/\p{L}{3}/u.test(word)) plainWords++;
  }
  if (moves > 1) return moves > plainWords;
  // Too short to count on, as "R' Q" and "[R, Q]" are.
  return moves === 1 && !plainWords && words.length > 1 && /['’′[]/.test(text);
}

/** Whether there is a move in this and no word that a heading could be made of, as in "R Q" or "R'')". */
export function isScrapOfMoves(text: string): boolean {
  const words = wordsOf(text);
  return (
    words.some((word) => isMove(word) || RUN_TOGETHER.test(word)) &&
    !words.some((word) => isTerm(word) || /\p{L}{3}/u.test(word))
  );
}

/** Whether moves stand among the words, as in "R then U'". */
export function mentionsMoves(text: string): boolean {
  const words = wordsOf(text);
  // Each may be a move with a suffix that we don't know, as in "Fa Ua".
  if (words.length > 1 && words.every((word) => /^[URFDLB].$/.test(word))) return true;
  const moves = words.filter(isMove);
  return moves.length > 1 && moves.some((move) => move.length > 1);
}
