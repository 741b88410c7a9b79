import type { Journal } from '../journal/journal.js';
import { printTurn } from '../notation/print-turn.js';
import type { Hold } from '../puzzle/hold.js';
import type { Turn } from '../puzzle/shape.js';
import { algMoves, swapMoves } from '../rbk/directives.js';
import { parseRbk, suggestName } from '../rbk/parse.js';
import { printMove, printUse } from '../rbk/print.js';
import { mapped, single } from '../sequence/sequence.js';
import { quote } from '../text/quote.js';

/** What a `change` event reports. */
export type ChangeCause =
  | 'move'
  | 'define'
  | 'setup'
  | 'undo'
  | 'redo'
  | 'hold'
  | 'mapping'
  | 'title'
  | 'load'
  | 'reset'
  | 'puzzle'
  | 'restore';

/**
 * The one way to change a store. A command throws before it changes anything, or else applies whole
 * and says what happened. It returns nothing where nothing changed.
 */
export type Command = (journal: Journal) => ChangeCause | undefined;

export const runRbk =
  (text: string): Command =>
  (journal) => {
    const { puzzle, names, history } = journal;
    const program = parseRbk(puzzle, text, { names });
    const last = history.entries.at(-1);
    const { statements, title, hold, mapping } = program;
    if (!statements.length && (title ?? hold ?? mapping) === undefined) return;
    journal.run(program);
    if (history.entries.at(-1) !== last) return 'move';
    return statements.length ? 'define' : hold !== undefined ? 'hold' : title ? 'title' : 'mapping';
  };

/** Standard notation, as the puzzle is held. */
export const runAlg =
  (alg: string, byHand = false): Command =>
  (journal) => {
    const { puzzle, hold } = journal;
    const moves = algMoves(puzzle, alg, hold);
    if (!moves.sequence.length) return;
    // Braces can say it where there are mappings, and it is one plain line of outer face turns.
    const fitsBraces =
      puzzle.shape.kind === 'cube' && puzzle.size > 1 && /^[URFDLB2' ]+$/.test(alg);
    const text =
      fitsBraces && !/(^| )2/.test(alg) ? printUse(puzzle, `{${alg.trim()}}`, hold) : moves.text;
    journal.add({ ...moves, text }, byHand);
    return 'move';
  };

export const play =
  (name: string, mapping: Hold): Command =>
  (journal) => {
    const { puzzle, names } = journal;
    const named = names.get(name);
    if (!named) {
      throw new RangeError(
        `Unknown name ${quote(name)}. ${suggestName(String(name), names.keys())}`,
      );
    }
    if (!named.sequence.length) return;
    const sequence = mapped(puzzle, named.sequence, mapping);
    journal.add({ sequence, text: printUse(puzzle, name, mapping) });
    return 'move';
  };

/** One turn by hand, of the puzzle as it is held. */
export const turnByHand =
  (held: Turn): Command =>
  (journal) => {
    const { puzzle, hold } = journal;
    if (puzzle.carriesCore(held)) return runAlg(printTurn(puzzle, held), true)(journal);
    const turn = { ...held, face: puzzle.solid.rotateFace(hold, held.face) };
    journal.add({ sequence: single(puzzle, turn), text: printMove(puzzle, turn) }, true);
    return 'move';
  };

/** Swaps two slots of the puzzle's own frame. */
export const swapStickers =
  (first: number, second: number): Command =>
  (journal) => {
    journal.add(swapMoves(journal.puzzle, first, second));
    return 'setup';
  };

/** Positions past either end stop there. */
export const seek =
  (position: bigint): Command =>
  ({ history }) => {
    const from = history.position;
    const to = position < 0 ? 0n : position > history.length ? history.length : position;
    if (to === from) return;
    history.seek(to);
    return to < from ? 'undo' : 'redo';
  };

export const assign =
  <Field extends 'hold' | 'mapping' | 'title'>(field: Field, value: Journal[Field]): Command =>
  (journal) => {
    if (journal[field] === value) return;
    journal[field] = value;
    return field;
  };
