import { mod, range } from '../../core/math/numbers.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Message } from '../../messages/message.js';
import type { EnteredCube } from './entered-cubes.js';
import { BLANK, isBegun, shownColors } from './painting.js';
import type { Painting } from './painting.js';
import { faceOrder, slotInNextRow } from './face-layout.js';
import { colorLettersOf } from '../../core/puzzle/scheme.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import { centersOf } from '../../text/facelets/symbols.js';

/** All that Paint has in hand. */
export interface PaintState {
  /** The views show it only in the mode `painting`. */
  readonly painting?: Painting;
  /** What Undo goes back through, the latest last. */
  readonly earlier: readonly Painting[];
  /** What Redo goes on through, the next last. */
  readonly later: readonly Painting[];
  /** The colour that a stroke paints, or `BLANK` to rub out. */
  readonly brush: number;
  /** Whether someone has chosen a brush or painted a sticker since this painting came, as from a scan. */
  readonly isTouched?: boolean;
  /** What is in the facelet field, until the painting's colours change in another way. */
  readonly typed?: { readonly text: string; readonly isWrong: boolean };
  /** What came of the last facelets, or of Apply. */
  readonly outcome?: { readonly message: Message; readonly isFailure: boolean };
  /** The painting that was last put in the journal since the page was opened. */
  readonly applied?: Painting;
  /** The real cubes that paintings have put in the journal, in order. Empty while all were ordinary ones. */
  readonly entered: readonly EnteredCube[];
}

/** A change to the painting in hand. */
export type Edit = (state: PaintState, puzzle: Puzzle) => Partial<PaintState>;

export const blankPainting = ({ stickerCount }: Puzzle): Painting => ({
  colors: range(stickerCount).map(() => BLANK),
  doubtful: [],
  cursor: 0,
});

const withLast = (list: readonly Painting[], painting?: Painting): readonly Painting[] =>
  painting ? [...list, { ...painting, inference: undefined }] : list;

/** Puts another painting, or none, in place of the one in hand, which Undo then brings back. */
export const replacing =
  (next?: Painting) =>
  ({ painting, earlier }: PaintState): Partial<PaintState> => ({
    painting: next,
    earlier: withLast(earlier, painting),
    later: [],
  });

export const undoing: Edit = ({ painting, earlier, later }) =>
  earlier.length
    ? { painting: earlier.at(-1), earlier: earlier.slice(0, -1), later: withLast(later, painting) }
    : {};

export const redoing: Edit = ({ painting, earlier, later }) =>
  later.length
    ? { painting: later.at(-1), later: later.slice(0, -1), earlier: withLast(earlier, painting) }
    : {};

function painted(painting: Painting, slot: number, color: number, cursor: number): Painting {
  const isOther = (other: number): boolean => other !== slot;
  return {
    ...painting,
    colors: painting.colors.with(slot, color),
    doubtful: painting.doubtful.filter(isOther),
    confirmed: painting.confirmed?.filter(isOther),
    face: undefined,
    cursor: cursor % painting.colors.length,
    inference: undefined,
  };
}

/** Before a centre is changed, those of the faces before it count as painted: the user has held the puzzle by them. */
function withCentresKept(
  puzzle: Puzzle,
  painting: Painting,
  slot: number,
  color: number,
): Painting {
  const centres = centersOf(puzzle);
  const shown = shownColors(painting);
  if (!centres.includes(slot) || [BLANK, shown[slot]].includes(color)) return painting;
  const order = faceOrder(puzzle);
  const colors = [...painting.colors];
  for (const face of order.slice(0, order.indexOf(puzzle.faceOf(slot)))) {
    const centre = centres[face];
    if (isBegun(puzzle, shown, face) && shown[centre] !== color) colors[centre] = shown[centre];
  }
  return { ...painting, colors };
}

/**
 * Paints a sticker with the brush or another colour, and puts the cursor after it.
 *
 * @param goesOn Whether a drag has come here from another sticker. One Undo takes back all of a drag.
 */
export const stroking =
  (slot: number, goesOn = false, color?: number): Edit =>
  (state, puzzle) => {
    const { painting, brush } = state;
    if (!painting || (goesOn && painting.colors[slot] === (color ?? brush))) return {};
    const kept = withCentresKept(puzzle, painting, slot, color ?? brush);
    const next = painted(kept, slot, color ?? brush, slot + 1);
    return { ...(goesOn ? { painting: next } : replacing(next)(state)), isTouched: true };
  };

/** Rubs out the sticker before the cursor, and goes back to it. */
const rubbingOutLast: Edit = (state) => {
  const { painting } = state;
  if (!painting) return {};
  const slot = mod(painting.cursor - 1, painting.colors.length);
  return replacing(painted(painting, slot, BLANK, slot))(state);
};

/** What a key, in lower case, does to a painting. */
export function editByKey(puzzle: Puzzle, key: string, scheme?: Scheme): Edit | undefined {
  const { stickerCount } = puzzle;
  const along = { arrowright: 1, arrowleft: -1 }[key];
  const down = { arrowdown: 1, arrowup: -1 }[key];
  const moved = (cursor: number): number =>
    down ? slotInNextRow(puzzle, cursor, down) : mod(cursor + (along ?? 0), stickerCount);
  if (key === 'backspace') return rubbingOutLast;
  if (along || down) {
    return ({ painting }) => ({
      painting: painting && {
        ...painting,
        face: undefined,
        cursor: moved(painting.cursor),
      },
    });
  }
  const letters = colorLettersOf(puzzle, scheme);
  if ([...letters, '.'].includes(key))
    return (state) =>
      stroking(state.painting?.cursor ?? 0, false, letters.indexOf(key))(state, puzzle);
}
