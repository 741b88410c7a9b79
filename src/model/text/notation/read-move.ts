import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Turn } from '../../core/puzzle/shape.js';
import { errorAt } from '../../core/errors/parse-error.js';
import { quote } from '../../messages/quote.js';
import { DIGITS, PRIME, vocabularyOf } from './vocabulary.js';

const SUFFIX = /* @__PURE__ */ new RegExp(`(${PRIME}?)(${DIGITS}*)(${PRIME}*)`, 'y');

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The count and prime after a move or a bracket. */
export interface Suffix {
  readonly digits: string;
  readonly prime: boolean;
  readonly end: number;
}

/** Reads the suffix at `at` of what began at `start`. */
export function readSuffix(puzzle: Puzzle, text: string, start: number, at: number): Suffix {
  const [all, before, digits, after] = matchAt(SUFFIX, text, at) as RegExpExecArray;
  const end = at + all.length;
  const written = (): string => text.slice(start, end);
  if (before.length + after.length > 1) {
    throw errorAt(text, start, `${quote(written())} has two primes. Keep one.`, end - start);
  }
  const digitsEnd = end - after.length;
  const next =
    puzzle.size > 3 &&
    /\d/.test(digits) &&
    matchAt(vocabularyOf(puzzle).numberable, text, digitsEnd);
  if (next) {
    const first = text.slice(start, digitsEnd - digits.length);
    const readings = `${quote(`${first} ${digits}${next[0]}`)} or ${quote(`${first}${digits}${after} ${next[0].slice(after.length)}`)}`;
    const span = digitsEnd + next[0].length - start;
    throw errorAt(text, start, `This could be ${readings}. Put in a space.`, span);
  }
  return { digits: digits.replace(/²/g, '2').replace(/³/g, '3'), prime: !!(before + after), end };
}

/** Reads one move. Its amount is 0 where it comes to nothing, as `R4` does. */
export function readMove(puzzle: Puzzle, text: string, start: number): [Turn, end: number] {
  const { names, move } = vocabularyOf(puzzle);
  const match = matchAt(move, text, start);
  const named = match && names.get(match[3]);
  if (!named) {
    const [word] = matchAt(/\d+|[^]/uy, text, start) as RegExpExecArray;
    const why = /\d/.test(word)
      ? 'is a number with no move. Write it against its move, as in R2 or 2R.'
      : word === '+'
        ? 'belongs to megaminx scrambles, as in R++ and D--, not here.'
        : `is no move of a ${puzzle.name}. Its faces are ${puzzle.shape.faceNames.join(' ')}.`;
    throw errorAt(text, start, `${quote(word)} ${why}`, word.length);
  }
  const [name, first, last] = match;
  const fail = (why: string): Error => errorAt(text, start, `${quote(name)}: ${why}`, name.length);

  let { from, to } = named;
  if (last) {
    if (!named.numbered) throw fail('this move takes no layer number.');
    to = +last - 1;
    from = first ? +first - 1 : named.numbered === 'wide' ? 0 : to;
    if (from < 0 || to < 0) throw fail('layers count from 1.');
    if (from > to) throw fail('a range of layers goes from the outer to the inner.');
  }
  const { rows } = puzzle.pattern;
  if (from > to) throw fail(`a ${puzzle.name} has no inner layer.`);
  if (named.numbered && to >= rows) {
    throw fail(`a face of a ${puzzle.name} has ${rows} layer${rows > 1 ? 's' : ''} to turn.`);
  }

  const { digits, prime, end } = readSuffix(puzzle, text, start, start + name.length);
  // 100 is a whole number of revolutions on both shapes, so only the last two digits matter.
  const steps = digits ? +digits.slice(-2) : 1;
  const amount = puzzle.solid.shortest(prime ? -steps : steps);
  return [{ face: named.face, from, to, amount, name: name.replace('W', 'w') }, end];
}
