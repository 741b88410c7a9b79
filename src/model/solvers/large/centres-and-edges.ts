import { range } from '../../core/math/numbers.js';
import type { StageId } from '../../messages/en/solving.js';
import { puzzleNamed } from '../../puzzles/registry.js';
import { parityOf } from '../../core/puzzle/invariants.js';
import { fillingsOf, orbitsOf } from '../../core/puzzle/orbits.js';
import type { Orbit } from '../../core/puzzle/orbits.js';
import type { Arrangement } from '../../core/puzzle/puzzle.js';
import type { Turn } from '../../core/puzzle/shape.js';
import { afterTurns } from '../../core/puzzle/turns.js';
import type { StageRequest, SolutionStage } from '../stage.js';
import type { Pausable } from '../../search/pausable.js';
import { Alphabet } from './alphabet.js';
import type { Word } from './alphabet.js';
import { Cycles } from './cycles.js';
import { gather, ShortWords } from './gather.js';
import { insertCycles } from './insert-cycles.js';

/** Without a skeleton it asks for the centres. With one, for the edges. */
export interface LargeRequest extends StageRequest {
  /** Outer turns that solve the corners and the middle edges. */
  readonly skeleton?: readonly Turn[];
}

/** A stage that has grown longer is closed. The time for a cycle grows with the moves that it can go into. */
const LONG_STAGE = 250;
/** With more centres than this, looking for short words costs too much. */
const MAX_GATHERED = 300;
/** How many attempts go side by side on a 5x5x5, which has 48 centres to solve, for each unit of effort. */
const WIDTHS = { gather: 8, cycles: 60 };
/** Cycles of the centres in line cost more than others, so short words are to mend those first. */
const IN_LINE_WEIGHT = 2;

/** Solves the centres and the edges of any large puzzle. All that it knows of the puzzle comes from its orbits. */
class LargePuzzle {
  readonly #alphabet: Alphabet;
  readonly #centres: readonly Orbit[];
  readonly #centreSlots: readonly number[];
  readonly #wings: readonly Orbit[];
  #shortWords?: ShortWords;

  constructor(readonly name: string) {
    this.#alphabet = new Alphabet(puzzleNamed(name));
    const orbits = orbitsOf(this.#alphabet.puzzle);
    this.#centres = orbits.filter(({ kind, isFixed }) => kind === 'centre' && !isFixed);
    this.#centreSlots = this.#centres.flatMap(({ places }) => places.flat());
    this.#wings = orbits.filter(({ kind, twists }) => kind === 'edge' && twists === 1);
  }

  *centres(stickers: Arrangement, effort: number): Pausable<SolutionStage[]> {
    // Only the middle layer could part these from the rest of their rows, so they go first and take those along.
    const inLine = this.#centres.filter(({ places }) =>
      places.some(([slot]) => this.#isInLine(slot)),
    );
    const others = this.#centres.filter((orbit) => !inLine.includes(orbit));
    let moves = yield* this.#gathered(
      stickers,
      this.#parityMoves(stickers),
      IN_LINE_WEIGHT,
      effort,
    );
    for (const orbit of inLine) moves = yield* this.#solved(stickers, moves, orbit, inLine, effort);
    if (inLine.length)
      moves = yield* this.#gathered(stickers, moves, this.#centreSlots.length, effort);
    return yield* this.#inStages('centres', stickers, moves, others, this.#centres, effort);
  }

  edges(
    stickers: Arrangement,
    skeleton: readonly Turn[],
    effort: number,
  ): Pausable<SolutionStage[]> {
    const moves = skeleton.map((turn) => this.#alphabet.numberOf(turn));
    const kept = orbitsOf(this.#alphabet.puzzle).filter(({ isFixed }) => !isFixed);
    return this.#inStages('corners-and-edges', stickers, moves, this.#wings, kept, effort);
  }

  /** Some moves, with short words put in that bring most centres home. */
  *#gathered(
    stickers: Arrangement,
    moves: Word,
    inLineWeight: number,
    effort: number,
  ): Pausable<Word> {
    const alphabet = this.#alphabet;
    const slots = this.#centreSlots;
    if (slots.length > MAX_GATHERED) return moves;
    const centres = {
      looks: slots.map((slot) => alphabet.puzzle.faceOf(stickers[slot])),
      wanted: slots.map((slot) => alphabet.puzzle.faceOf(slot)),
      weights: slots.map((slot) => (this.#isInLine(slot) ? inLineWeight : 1)),
    };
    const words = (this.#shortWords ??= new ShortWords(alphabet, slots));
    return yield* gather(alphabet, words, centres, moves, this.#width(effort, WIDTHS.gather));
  }

  /** Whether a centre lies between the middle of its face and the middle of an edge. */
  #isInLine(slot: number): boolean {
    const { pattern, size } = this.#alphabet.puzzle;
    const middles = size % 2 ? range(size >> 1).map((depth) => pattern.row(depth)[size >> 1]) : [];
    let sticker = slot % pattern.count;
    return range(this.#alphabet.puzzle.solid.sides).some(() =>
      middles.includes((sticker = pattern.spin(sticker))),
    );
  }

  /** No cycle of three mends an odd order of edges. One step of a layer that holds them does. */
  #parityMoves(stickers: Arrangement): Word {
    const { puzzle, turns } = this.#alphabet;
    const isOdd = (orbit: Orbit, own: Arrangement): boolean =>
      parityOf(orbit, fillingsOf(puzzle, orbit, own)) > 0;
    return this.#wings
      .filter((orbit) => isOdd(orbit, stickers))
      .map((orbit) =>
        turns.findIndex(
          (turn) =>
            turn.from === turn.to && isOdd(orbit, afterTurns(puzzle, puzzle.solved(), [turn])),
        ),
      );
  }

  /** A larger puzzle has more orbits, and longer moves to look through for each. */
  #width(effort: number, work: number): number {
    const pieces = this.#centres.flatMap(({ places }) => places).length;
    const { sides } = this.#alphabet.puzzle.solid;
    return Math.ceil((effort * work * (sides > 4 ? 0.1 : 1) * 48 ** 1.5) / pieces ** 1.5);
  }

  #solved(
    stickers: Arrangement,
    moves: Word,
    orbit: Orbit,
    kept: readonly Orbit[],
    effort: number,
  ): Pausable<Word> {
    const alphabet = this.#alphabet;
    const { isDistinct, places } = orbit;
    const lookOf = (sticker: number): number =>
      isDistinct ? sticker : alphabet.puzzle.faceOf(sticker);
    const pieces = {
      looks: places.map(([slot]) => lookOf(stickers[slot])),
      wanted: places.map(([slot]) => lookOf(slot)),
      isDistinct,
    };
    const cycles = new Cycles(alphabet, orbit, kept);
    return insertCycles(alphabet, cycles, pieces, moves, this.#width(effort, WIDTHS.cycles));
  }

  *#inStages(
    id: StageId,
    stickers: Arrangement,
    moves: Word,
    orbits: readonly Orbit[],
    kept: readonly Orbit[],
    effort: number,
  ): Pausable<SolutionStage[]> {
    const { puzzle, turns } = this.#alphabet;
    const parts: Turn[][] = [];
    for (const [index, orbit] of orbits.entries()) {
      moves = yield* this.#solved(stickers, moves, orbit, kept, effort);
      if (moves.length < LONG_STAGE && index < orbits.length - 1) continue;
      parts.push(moves.map((move) => turns[move]));
      stickers = afterTurns(puzzle, stickers, parts[parts.length - 1]);
      moves = [];
    }
    return parts.map((turns, i) => (parts.length > 1 ? { id, part: i + 1, turns } : { id, turns }));
  }
}

let current: LargePuzzle | undefined;

export function solveLarge({
  puzzle,
  stickers,
  skeleton,
  effort,
}: LargeRequest): Pausable<SolutionStage[]> {
  if (current?.name !== puzzle) current = new LargePuzzle(puzzle);
  return skeleton ? current.edges(stickers, skeleton, effort) : current.centres(stickers, effort);
}
