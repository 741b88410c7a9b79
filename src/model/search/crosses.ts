import { printTurn, rotationTurns } from '../text/notation/print.js';
import { range } from '../core/math/numbers.js';
import { apparentHold } from '../core/puzzle/apparent-hold.js';
import type { Pose } from '../core/puzzle/hold.js';
import type { Answer } from './answer.js';
import { answersTo } from './ask.js';
import type { Watching } from './in-worker.js';
import { readGoal } from './goals/read-goal.js';
import type { Tools } from './tools.js';
import { UnreachableError } from './unreachable.js';

/** For each colour, a shortest cross, unless the tools can't make one. Its moves begin by turning that colour to the bottom. */
export async function* bestCrosses(
  { puzzle, stickers, hold: first }: Pose,
  tools: Tools | undefined,
  watching: Watching,
): AsyncGenerator<Answer & { readonly color: string }, void> {
  const { solid, shape } = puzzle;
  const ways = solid.allRotations
    .map((rotation) => ({
      turns: rotationTurns(puzzle, rotation).map((turn) => printTurn(puzzle, turn)),
      pose: { puzzle, stickers, hold: solid.compose(solid.invert(rotation), first) },
    }))
    .sort((a, b) => a.turns.length - b.turns.length);
  for (const color of range(solid.faces)) {
    const { turns, pose } = ways.filter(
      ({ pose }) => solid.rotateFace(apparentHold(pose), solid.opposite(0)) === color,
    )[0];
    const aim = readGoal(puzzle, 'cross', apparentHold(pose));
    try {
      for await (const answer of answersTo({ pose, aim, tools }, watching)) {
        const moves = answer.length ? [...turns, answer.moves].join(' ') : '';
        yield { ...answer, moves, color: shape.colorNames[color] };
        break;
      }
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
    }
  }
}
