import { printTurn } from '../notation/print-turn.js';
import { arrowsOf } from '../puzzle/hold.js';
import { range } from '../math/numbers.js';
import { quote } from '../text/quote.js';
import { Background } from '../worker/background.js';
import { arrowProblem } from './assembly-problems.js';
import {
  amountOfMove,
  CUBE,
  EDGES,
  faceOfMove,
  inverted,
  multiply,
  parityOf,
  solvedCubies,
} from './cubie.js';
import type { Move } from './cubie.js';
import { diagnose } from './diagnose.js';
import type { Job, Report } from './engine.js';
import { CENTERS, toCubies } from './facelets.js';
import { InvalidCubeError } from './problem.js';
import { readFacelets } from './read-facelets.js';
import { arrowTurns, facesOf } from './symbols.js';
import type { Arrows } from './symbols.js';
import source from './worker-source.js';

export interface Solution {
  /** Standard notation, for the cube as its facelets were given. */
  readonly moves: string;
  /** In face turns. */
  readonly length: number;
  /** Whether it is proved that none is shorter. */
  readonly optimal: boolean;
}

export interface SolveProgress {
  /** How much of the large tables is ready, from 0 to 1, while they are being built. */
  readonly tables?: number;
  /** The best answer so far. */
  readonly best?: Solution;
  /** No solution has this many turns, or fewer. */
  readonly ruledOut?: number;
}

export interface SolveOptions {
  /** No answer is longer than this. */
  maxLength?: number;
  /** Keeps looking for a shorter answer for this long. With `optimal`, stops after this long. */
  timeMs?: number;
  /** Finds a shortest solution, and proves it. */
  optimal?: boolean;
  /** Restores the centres' arrows too. */
  arrows?: Arrows;
  /** The facelets to reach, in place of the solved cube. */
  target?: string;
  /** Aborting rejects at once with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: SolveProgress) => void;
}

export interface PrepareOptions extends Pick<SolveOptions, 'signal' | 'onProgress'> {
  /** `'large'` makes later solves several times faster, for seconds of work and more memory. */
  tables?: 'small' | 'large';
}

const worker = /* @__PURE__ */ new Background<Job, Report>(source);
/** Once asked for, the large tables come back after a stop has ended the worker. */
let large = false;

/** Builds the solver's tables ahead of time. */
export async function prepareSolver({
  tables = 'small',
  signal,
  onProgress,
}: PrepareOptions = {}): Promise<void> {
  if (tables !== 'small' && tables !== 'large') {
    throw new RangeError(`The tables are "small" or "large", not ${quote(tables)}.`);
  }
  await worker.run(
    { large: large || tables === 'large' },
    ({ tables }) => onProgress?.({ tables }),
    signal,
  );
  large ||= tables === 'large';
}

/** Solves a 3x3x3, in a worker. Rejects with an `InvalidCubeError` if it can't be solved. */
export async function solve(facelets: string, options: SolveOptions = {}): Promise<Solution> {
  const { maxLength, timeMs, optimal, arrows, target, signal, onProgress } = options;
  if (maxLength !== undefined && !(Number.isInteger(maxLength) && maxLength >= 0)) {
    throw new RangeError(`maxLength is a whole number from 0 up, not ${quote(maxLength)}.`);
  }
  if (timeMs !== undefined && !(typeof timeMs === 'number' && timeMs >= 0)) {
    throw new RangeError(`timeMs is a number from 0 up, not ${quote(timeMs)}.`);
  }
  const problems = diagnose(facelets, target === undefined ? { arrows } : {});
  if (problems.length) throw new InvalidCubeError(problems);
  const { symbols } = readFacelets(facelets);
  const faces = facesOf(CUBE, symbols);
  const goal =
    target === undefined ? range(54).map((slot) => CUBE.faceOf(slot)) : goalOf(target, symbols);
  const turns = arrowTurns(CUBE, symbols, arrows);
  const cubies = multiply(inverted(toCubies(goal)), toCubies(faces, turns), solvedCubies());
  // With a target, the arrows must suit the way there, and not the way to solved.
  if (arrows && turns.reduce((sum, steps) => sum + steps) % 2 !== parityOf(cubies, 0, EDGES))
    throw new InvalidCubeError([arrowProblem(CUBE)]);

  const checked = (moves: Move[], ruledOut: number): Solution => {
    const stickers = CUBE.solved();
    const words = moves.map((move) => {
      const turn = { face: faceOfMove(move), from: 0, to: 0, amount: amountOfMove(move) };
      CUBE.turn(stickers, turn.face, 0, 0, turn.amount);
      return printTurn(CUBE, turn);
    });
    const arrowsLeft =
      arrows && arrowsOf(CUBE, stickers).some((turned, face) => (turned + turns[face]) % 4);
    if (arrowsLeft || goal.some((face, slot) => faces[stickers[slot]] !== face)) {
      throw new Error(
        `The solver's answer, ${words.join(' ')}, is wrong. This is a fault in rubik-net.`,
      );
    }
    return { moves: words.join(' '), length: moves.length, optimal: ruledOut >= moves.length - 1 };
  };

  const { best, ruledOut } = await worker.run(
    { cubies, large, withArrows: !!arrows, optimal: !!optimal, maxLength, timeMs },
    ({ tables, best, ruledOut }) =>
      onProgress?.({
        tables,
        best: best && checked(best, ruledOut),
        ruledOut: ruledOut < 0 ? undefined : ruledOut,
      }),
    signal,
  );
  if (best) return checked(best, ruledOut);
  const verdict = ruledOut >= (maxLength ?? Infinity) ? 'exists' : 'was found';
  throw new RangeError(
    `No solution of at most ${maxLength} turn${maxLength === 1 ? '' : 's'} ${verdict}. Allow more turns.`,
  );
}

/** Each slot's face in the target. A target in the same symbols is first held as the cube is. */
function goalOf(target: string, symbols: readonly string[]): number[] {
  const problems = diagnose(target).map((problem) => ({
    ...problem,
    message: `In the target: ${problem.message}`,
  }));
  if (problems.length) throw new InvalidCubeError(problems);
  const given = readFacelets(target).symbols;
  const held = CUBE.solid.allRotations
    .map((hold) => given.map((_, slot) => given[CUBE.rotateSlot(hold, slot)]))
    .find((turned) => CENTERS.every((slot) => turned[slot] === symbols[slot]));
  return facesOf(CUBE, held ?? given);
}
