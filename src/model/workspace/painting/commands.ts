import { mod, range } from '../../core/math/numbers.js';
import { BLANK } from './painting.js';
import type { Painting } from './painting.js';
import { Command } from '../store/command.js';
import type { WritableWorkspace } from '../store/command.js';
import { movePiecesAsPainted, replacePainting } from '../store/shown-cube.js';
import { paintingShown } from '../store/workspace.js';
import type { Work } from '../store/workspace.js';

/** The commands of the mode `painting`. */

function enter(workspace: WritableWorkspace): void {
  workspace.work.mode = 'painting';
  workspace.picked = workspace.search = workspace.searchFailure = undefined;
}

function blankPainting({ journal }: Work): Painting {
  return { colors: range(journal.puzzle.stickerCount).map(() => BLANK), doubtful: [], cursor: 0 };
}

/** Shows the painting in hand, a blank one if there is none. */
export const enterPainting = (): Command =>
  new Command((workspace) => {
    const { work } = workspace;
    // The hold may have changed meanwhile, and with it the centres that are filled in.
    const blank = blankPainting(work);
    const fits = work.painting?.colors.length === blank.colors.length;
    work.painting = { ...blank, ...(fits && work.painting), inference: undefined };
    enter(workspace);
    return 'mode';
  });

/** Shows another painting, blank by default, in place of the one in hand. */
export const startPainting = (painting?: Partial<Painting>): Command =>
  new Command((workspace) => {
    replacePainting(workspace.work, { ...blankPainting(workspace.work), ...painting });
    enter(workspace);
    return 'paint';
  });

/**
 * Paints a sticker with the brush or another colour, and puts the cursor after it.
 *
 * @param goesOn Whether a drag has come here from another sticker. One Undo takes back all of a drag.
 */
export const paintSticker = (slot: number, goesOn = false, color?: number): Command =>
  new Command(({ work, brush }) => {
    const { painting } = work;
    if (!painting || (goesOn && painting.colors[slot] === (color ?? brush))) return;
    const next = painted(painting, slot, color ?? brush, slot + 1);
    if (goesOn) work.painting = next;
    else replacePainting(work, next);
    return 'paint';
  });

/** Rubs out the sticker before the cursor, and goes back to it. */
export const rubOutLast = (): Command =>
  new Command(({ work }) => {
    const { painting } = work;
    if (!painting) return;
    const slot = mod(painting.cursor - 1, painting.colors.length);
    replacePainting(work, painted(painting, slot, BLANK, slot));
    return 'paint';
  });

function painted(painting: Painting, slot: number, color: number, cursor: number): Painting {
  const isOther = (other: number): boolean => other !== slot;
  return {
    ...painting,
    colors: painting.colors.with(slot, color),
    doubtful: painting.doubtful.filter(isOther),
    confirmed: painting.confirmed?.filter(isOther),
    cursor: cursor % painting.colors.length,
    inference: undefined,
  };
}

export const moveCursor = (by: number): Command =>
  new Command(({ work }) => {
    const { painting } = work;
    if (!painting) return;
    work.painting = { ...painting, cursor: mod(painting.cursor + by, painting.colors.length) };
    return 'view';
  });

export const chooseBrush = (color: number): Command =>
  new Command((workspace) => {
    workspace.brush = color;
    return 'view';
  });

type Paintings = 'earlierPaintings' | 'laterPaintings';

const takePainting = (from: Paintings, to: Paintings): Command =>
  new Command((workspace) => {
    const { work } = workspace;
    if (!work[from].length) return;
    if (work.painting) work[to] = [...work[to], { ...work.painting, inference: undefined }];
    work.painting = work[from].at(-1);
    work[from] = work[from].slice(0, -1);
    enter(workspace);
    return 'paint';
  });

export const undoPainting = (): Command => takePainting('earlierPaintings', 'laterPaintings');
export const redoPainting = (): Command => takePainting('laterPaintings', 'earlierPaintings');

export const dropPainting = (): Command =>
  new Command(({ work }) => {
    replacePainting(work);
    if (work.mode === 'painting') work.mode = 'turning';
    return 'paint';
  });

/**
 * Makes the journal hold the cube that is shown, for whatever is about to read it. That applies a
 * painting, as one step of the history. Throws, with the reason, if the painting is no cube.
 */
export const applyPainting = (): Command =>
  new Command(({ work }) => {
    const painting = paintingShown(work);
    if (!painting) return;
    return movePiecesAsPainted(work, painting);
  });
