import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Turn } from '../../core/puzzle/shape.js';
import type { View } from '../../scan/outline/sample.js';
import { fieldsOf, listOf, numberBelow, textOf } from '../store/stored-fields.js';
import { readMessage, writeMessage } from '../store/stored-message.js';
import { canBeFound, MAX_TURNS } from './route.js';
import { SLIP_KINDS } from './slips.js';
import type { Slip } from './slips.js';
import { MAX_PHOTOS } from './state.js';
import type { Guess, Lost, LostPhoto } from './state.js';

/** The stored form has the samples of each photo. Its pixels are an attachment. */

const writeTurn = ({ axis, from, to, amount }: Turn): number[] => [axis, from, to, amount];

export const writeLost = ({ turns, photos, guess, problem, ...rest }: Lost): object => ({
  ...rest,
  turns: turns.map(writeTurn),
  // After a reload the cube is looked for in a frame, as it is in a file.
  photos: photos.map((photo) => ({ ...photo, outline: undefined })),
  guess: guess && {
    ...guess,
    slips: guess.slips.map((slip) => ({ ...slip, turn: slip.turn && writeTurn(slip.turn) })),
  },
  problem: writeMessage(problem),
});

function readTurn(stored: unknown, { solid, cuts }: Puzzle): Turn | undefined {
  const [first, second, third, fourth] = listOf(stored);
  const axis = numberBelow(first, solid.faces);
  const [from, to] = [second, third].map((layer) => numberBelow(layer, cuts.layers));
  const amount = [1, -1, 2, -2].find((one) => one === fourth);
  if (axis !== undefined && from !== undefined && to !== undefined && from <= to && amount)
    return { axis, from, to, amount };
}

const areNumbers = (stored: unknown, count: number): stored is number[] =>
  Array.isArray(stored) && stored.length === count && stored.every(Number.isFinite);

function readView(stored: unknown, { size, pattern }: Puzzle): View | undefined {
  const { colors, covered } = fieldsOf(stored);
  const samples = listOf(colors).filter((color) => areNumbers(color, 3));
  if ([1, 3].includes(samples.length / pattern.count) && areNumbers(covered, samples.length))
    return { size, colors: samples, covered };
}

function readPhoto(stored: unknown, puzzle: Puzzle): LostPhoto {
  const { id, fileName, view, isRepeat } = fieldsOf(stored);
  return {
    id: textOf(id),
    fileName: textOf(fileName) || undefined,
    view: readView(view, puzzle),
    isRepeat: !!isRepeat,
  };
}

function readSlip(stored: unknown, puzzle: Puzzle, end: number): Slip | undefined {
  const fields = fieldsOf(stored);
  const kind = SLIP_KINDS.find((known) => known === fields.kind);
  const at = numberBelow(fields.at, end);
  const rotation = puzzle.solid.allRotations.find((known) => known === fields.rotation);
  if (kind && at !== undefined) return { kind, at, rotation, turn: readTurn(fields.turn, puzzle) };
}

function readGuess(stored: unknown, puzzle: Puzzle, turns: number): Guess | undefined {
  const fields = fieldsOf(stored);
  const end = numberBelow(fields.end, turns + 1);
  const face = numberBelow(fields.face, puzzle.solid.faces);
  if (end === undefined || face !== fields.face) return;
  const slips = listOf(fields.slips).map((slip) => readSlip(slip, puzzle, end));
  if (slips.every((slip) => !!slip)) return { slips, end, face, isExplained: !!fields.isExplained };
}

export function readLost(stored: unknown, puzzle: Puzzle): Lost | undefined {
  const fields = fieldsOf(stored);
  const path = textOf(fields.path);
  const turns = listOf(fields.turns).map((turn) => readTurn(turn, puzzle));
  const done = numberBelow(fields.done, Math.min(turns.length, MAX_TURNS) + 1);
  if (!path || done === undefined || !canBeFound(puzzle) || !turns.every((turn) => !!turn)) return;
  return {
    path,
    turns,
    done,
    photos: listOf(fields.photos)
      .slice(-MAX_PHOTOS)
      .map((photo) => readPhoto(photo, puzzle)),
    answers: listOf(fields.answers)
      .map(fieldsOf)
      .map(({ look, matches }) => ({ look: textOf(look), matches: !!matches })),
    isLooking: !!fields.isLooking,
    guess: readGuess(fields.guess, puzzle, turns.length),
    problem: readMessage(fields.problem),
  };
}
