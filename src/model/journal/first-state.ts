import { printAlg } from '../notation/print.js';
import type { Hold } from '../puzzle/hold.js';
import type { Arrangement } from '../puzzle/puzzle.js';
import { algText } from '../rbk/directives.js';
import type { Moves } from '../rbk/program.js';
import { runInOwnFrame } from '../sequence/effect.js';
import { block, chain, mapped, repeat } from '../sequence/sequence.js';
import type { Sequence } from '../sequence/sequence.js';
import { started } from '../store/commands.js';
import type { Origin } from '../store/commands.js';
import type { Journal } from './journal.js';

/**
 * A journal with `main` ahead of its cursor. It starts from an origin, after `setup` and after `rounds`
 * times `main`; with -1, `main` leads back to the setup.
 */
export function staged(origin: Origin, setup: Sequence, main: Sequence, rounds: bigint): Journal {
  const { puzzle, hold = 0 } = origin;
  const moves = (word: string, sequence: Sequence, from: Hold): Moves => ({
    sequence: mapped(puzzle, sequence, from),
    // Writing it out can be costly, and only Save needs it.
    get text() {
      return algText(puzzle, printAlg(puzzle, sequence), from, word);
    },
  });
  // Without its rotation, the inverse leaves the puzzle in the hold that the algorithm is meant for. An
  // even size has no centres to tell that by: its wide turns may undo the rotation.
  const round = main.rotation && puzzle.pattern.center >= 0 && rounds < 0 ? block(main) : main;
  const journal = started(
    origin,
    moves('start', chain(puzzle, [setup, repeat(puzzle, round, rounds)]), hold),
  );
  journal.add(moves('alg', main, journal.hold));
  journal.history.seek(0n);
  return journal;
}

/** The stickers at the end of a journal's history. */
export function goalOf({ puzzle, history, stickers }: Journal): Arrangement {
  const goal = (history.entries[0]?.before ?? stickers).slice();
  for (const { sequence } of history.entries) runInOwnFrame(puzzle, goal, sequence);
  return goal;
}
