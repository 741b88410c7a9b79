import { range } from '../../core/math/numbers.js';
import { shownColors } from './painting.js';
import type { Colors, Painting } from './painting.js';
import { Command } from '../store/command.js';
import { paintFeature } from './feature.js';
import { replacing } from './strokes.js';
import type { Work } from '../store/workspace.js';

/** The commands of Check it and of the face editor. */

const change = (fields: (painting: Painting, work: Work) => Partial<Painting>): Command =>
  new Command(({ work }) => {
    const state = paintFeature.of(work);
    const { painting } = state;
    if (!painting) return;
    const next = { ...painting, ...fields(painting, work), inference: undefined };
    paintFeature.set(work, replacing(next)(state));
  });

/** Notes that some stickers are as the real cube has them. One that was filled in counts as painted from now on. */
export const confirmStickers = (slots: readonly number[]): Command =>
  change((painting) => ({
    colors: painting.colors.map((color, slot) =>
      slots.includes(slot) ? shownColors(painting)[slot] : color,
    ),
    doubtful: painting.doubtful.filter((slot) => !slots.includes(slot)),
    confirmed: [...new Set([...(painting.confirmed ?? []), ...slots])],
  }));

/** Changes many stickers at once. They are then still to be confirmed. */
export const repaint = (colors: Colors): Command =>
  change((painting) => {
    const changed = range(colors.length).filter((slot) => colors[slot] !== painting.colors[slot]);
    return { colors, confirmed: painting.confirmed?.filter((slot) => !changed.includes(slot)) };
  });

/** Turns the arrow of a face, as held, one step clockwise. The others are upright until they are turned. */
export const turnPaintedArrow = (face: number): Command =>
  change(({ arrows }, { journal: { puzzle } }) => ({
    arrows: range(puzzle.solid.faces).map(
      (i) => ((arrows?.[i] ?? 0) + +(i === face)) % puzzle.solid.sides,
    ),
  }));

/** Notes which two colours the real cube has the other way round, if any. */
export const noteExchanged = (colors?: readonly number[]): Command =>
  new Command(({ work }) => paintFeature.set(work, { exchanged: colors }));
