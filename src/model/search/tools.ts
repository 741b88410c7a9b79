import { readAlg } from '../text/dialects/advice.js';
import { range } from '../core/math/numbers.js';
import { printTurn } from '../text/notation/print.js';
import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';
import type { Turn } from '../core/puzzle/shape.js';
import { parseRbk } from '../text/rbk/parse.js';
import { applyNote } from '../text/rbk/program.js';
import type { NamedSequence } from '../text/rbk/program.js';
import type { Sequence } from '../core/sequence/sequence.js';
import { ownEffect } from '../core/sequence/stats.js';
import type { Means } from './jobs.js';
import { sameLayers } from './layers.js';
import { firstPoints } from './groups/points.js';
import { requireText } from '../core/errors/options.js';

/** The turns and names that a search may use. */
export interface Tools {
  /** Each stands for all its powers. */
  readonly turns: readonly Turn[];
  readonly names: readonly NamedSequence[];
}

const MAX_MOVES = 25_000;
const MAX_MOVED_POINTS = 16e6;

/** Reads `R U`, or `<R, U>`. */
export function readTurns(puzzle: Puzzle, text: string): Turn[] {
  requireText(text);
  const { parts } = readAlg(puzzle, text.replace(/[,<>⟨⟩]/g, ' '));
  const turns = parts.map((part, i) => {
    if (part.kind === 'turn' && part.turn.amount % puzzle.solid.sides) return part.turn;
    throw new RangeError(
      `Move ${i + 1} is no single turn. List turns, as in "R U2 M". A sequence can be used as a name.`,
    );
  });
  if (!turns.length) throw new RangeError('List some turns, as in "R U".');
  return turns;
}

/** The definitions of some .rbk text. */
export function readNames(puzzle: Puzzle, text: string): NamedSequence[] {
  const program = parseRbk(puzzle, text, { afresh: true });
  if (program.puzzle.name !== puzzle.name)
    throw new RangeError(
      `These are for a ${program.puzzle.name}, and the puzzle is a ${puzzle.name}.`,
    );
  const names = new Map<string, NamedSequence>();
  for (const statement of program.statements)
    if (!('sequence' in statement)) applyNote(names, statement);
  if (!names.size)
    throw new RangeError('This defines no names. A definition looks like "sexy: r w -r -w".');
  return [...names.values()];
}

/** For each set of layers, every turn that repeating the given ones makes. */
function powersByLayers(puzzle: Puzzle, turns: readonly Turn[]): Turn[][] {
  const { solid } = puzzle;
  return turns.flatMap((turn) => {
    const alike = turns.filter((other) => sameLayers(puzzle, other, turn));
    if (alike[0] !== turn) return [];
    const amounts = alike.flatMap(({ amount }) =>
      range(solid.sides).map((times) => times * Math.abs(amount)),
    );
    const powers = new Set(amounts.map((amount) => solid.shortest(amount % solid.sides)));
    return [
      [1, -1, 2, -2].filter((amount) => powers.has(amount)).map((amount) => ({ ...turn, amount })),
    ];
  });
}

const effects = /* @__PURE__ */ new WeakMap<Sequence, Arrangement>();

function keptEffect(puzzle: Puzzle, sequence: Sequence): Arrangement {
  let effect = effects.get(sequence);
  if (!effect) effects.set(sequence, (effect = ownEffect(puzzle, sequence)));
  return effect;
}

export function requireSearchable(puzzle: Puzzle): Puzzle {
  const { shape, size } = puzzle;
  if (size >= 2 && size <= shape.maxDrawn) return puzzle;
  throw new RangeError(
    `A search takes a ${shape.kind} of size 2 to ${shape.maxDrawn}, not ${size}.`,
  );
}

/** Tools as the worker takes them. Throws a `RangeError` past the limits. */
export function meansOf(puzzle: Puzzle, { turns, names }: Tools): Means {
  const { solid } = puzzle;
  const powers = powersByLayers(puzzle, turns);
  const moves = Math.min(MAX_MOVES, MAX_MOVED_POINTS / Math.max(...firstPoints(puzzle)));
  const room = Math.floor((moves - powers.flat().length) / (2 * solid.allRotations.length));
  if (names.length > room)
    throw new RangeError(
      `A search on a ${puzzle.name} takes at most ${room} names, and this has ${names.length}.`,
    );
  return {
    puzzle: puzzle.name,
    turns: powers,
    names: names.map(({ sequence }) => keptEffect(puzzle, sequence)),
  };
}

/** "R and U", to begin a sentence with. */
export function toolsInWords(puzzle: Puzzle, { turns, names }: Tools): string {
  const words = [
    ...new Set(turns.map((turn) => printTurn(puzzle, turn))),
    ...names.map(({ name }) => name),
  ];
  if (words.length <= 6) return new Intl.ListFormat('en-GB').format(words);
  return turns.length ? 'These moves' : 'These names';
}
