import { printAlg } from '../text/notation/print.js';
import { arrangementShowing, holdShowing, readColors } from '../core/puzzle/colors.js';
import { heldColors, lettersOf } from '../core/puzzle/hold.js';
import type { Hold } from '../core/puzzle/hold.js';
import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';
import { algText, bothMoves, pieceMoves } from '../text/rbk/directives.js';
import { parseRbk } from '../text/rbk/parse.js';
import type { RbkOptions } from '../text/rbk/parse.js';
import type { Moves } from '../text/rbk/program.js';
import { runInOwnFrame } from '../core/sequence/effect.js';
import { block, chain, mapped, repeat } from '../core/sequence/sequence.js';
import type { Sequence } from '../core/sequence/sequence.js';
import { Journal } from './journal.js';
import type { ReadonlyJournal } from './journal.js';

/** A journal that starts afresh with some .rbk text. */
export function loaded(puzzle: Puzzle, text: string, options?: RbkOptions): Journal {
  const program = parseRbk(puzzle, text, { ...options, afresh: true });
  const journal = new Journal(program.puzzle, program.start);
  journal.run(program);
  return journal;
}

/** A first state: a puzzle in a hold, with its pieces arranged or solved. */
export interface Origin {
  readonly puzzle: Puzzle;
  readonly hold?: Hold;
  readonly pieces?: Moves;
}

/** The state that facelets show. Their centres give the hold, unless one is given. */
export function originOf(puzzle: Puzzle, facelets: string, hold?: Hold): Origin {
  const colors = readColors(puzzle, facelets, hold ?? 0);
  const shown = holdShowing(puzzle, colors, hold ?? 0);
  const stickers = arrangementShowing(puzzle, colors, shown);
  const letters = lettersOf(puzzle, heldColors({ puzzle, stickers, hold: 0 }));
  return { puzzle, hold: hold ?? shown, pieces: pieceMoves(puzzle, letters, 'start') };
}

/** An empty journal, after some moves that were made in the origin's hold. */
export function started({ puzzle, hold = 0, pieces }: Origin, moves?: Moves): Journal {
  const journal = new Journal(puzzle, moves ? bothMoves(puzzle, pieces, moves) : pieces);
  journal.hold = puzzle.solid.compose(hold, puzzle.solid.invert(moves?.sequence.rotation ?? 0));
  return journal;
}

/**
 * A journal with `main` ahead of its cursor. It starts from an origin, after `setup` and after `rounds`
 * times `main`; with -1, `main` leads back to the setup.
 * @param endsInHold Whether it then leads to the setup's hold too, and not from it.
 */
export function withAlgAhead(
  origin: Origin,
  setup: Sequence,
  main: Sequence,
  rounds: bigint,
  endsInHold: boolean,
): Journal {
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
  const round =
    main.rotation && puzzle.pattern.center >= 0 && rounds < 0 && !endsInHold ? block(main) : main;
  const journal = started(
    origin,
    moves('start', chain(puzzle, [setup, repeat(puzzle, round, rounds)]), hold),
  );
  journal.add(moves('alg', main, journal.hold));
  journal.history.seek(0n);
  return journal;
}

/** A journal with the same start and the same moves ahead, to work on while the first stays as it is. */
export function rewound({ puzzle, start, firstHold, history }: ReadonlyJournal): Journal {
  const journal = new Journal(puzzle, start);
  journal.hold = firstHold;
  for (const { moves } of history.entries) journal.add(moves);
  journal.history.seek(0n);
  return journal;
}

/** The stickers at the end of a journal's history. */
export function goalOf({ puzzle, history, stickers }: ReadonlyJournal): Arrangement {
  const goal = (history.entries[0]?.before ?? stickers).slice();
  for (const { sequence } of history.entries) runInOwnFrame(puzzle, goal, sequence);
  return goal;
}
