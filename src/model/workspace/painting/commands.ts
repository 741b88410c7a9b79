import { Command } from '../store/command.js';
import { editPainting, paintFeature } from './feature.js';
import type { Painting } from './painting.js';
import { blankPainting, replacing, stroking, undoing } from './strokes.js';

/** The commands of Paint. */

/** Shows another painting, blank by default, in place of the one in hand. */
export const startPainting = (fields?: Partial<Painting>): Command =>
  new Command((draft) => {
    const painting = { ...blankPainting(draft.work.journal.puzzle), ...fields };
    editPainting((state) => ({ ...replacing(painting)(state), isTouched: false })).applyTo(draft);
  });

export const paintSticker = (slot: number, goesOn = false, color?: number): Command =>
  editPainting(stroking(slot, goesOn, color));

export const putCursor = (cursor: number): Command =>
  editPainting(({ painting }) => ({ painting: painting && { ...painting, cursor } }));

export const chooseBrush = (brush: number): Command =>
  new Command(({ work }) => paintFeature.set(work, { brush, isTouched: true }));

export const undoPainting = (): Command =>
  new Command((draft) => {
    if (paintFeature.of(draft.work).earlier.length) editPainting(undoing).applyTo(draft);
  });

export const dropPainting = (): Command =>
  new Command(({ work }) => {
    paintFeature.set(work, replacing()(paintFeature.of(work)));
    if (work.mode === 'painting') work.mode = 'turning';
  });
