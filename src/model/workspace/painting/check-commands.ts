import { range } from '../../core/math/numbers.js';
import { shownColors } from './painting.js';
import type { Colors, Painting } from './painting.js';
import { Command } from '../store/command.js';
import { withFaceTurned } from './corrections.js';
import { editPainting, paintFeature } from './feature.js';
import { replacing, stroking } from './strokes.js';
import type { Work } from '../store/workspace.js';
import type { RealColor } from '../../core/puzzle/scheme.js';
import { usualBrushes, withBrush } from './brush-colors.js';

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
    face: undefined,
    cursor: slots.at(0) ?? painting.cursor,
    colors: painting.colors.map((color, slot) =>
      slots.includes(slot) ? shownColors(painting)[slot] : color,
    ),
    doubtful: painting.doubtful.filter((slot) => !slots.includes(slot)),
    confirmed: [...new Set([...(painting.confirmed ?? []), ...slots])],
  }));

function recolored(painting: Painting, colors: Colors): Partial<Painting> {
  const isSame = (slot: number): boolean => colors[slot] === painting.colors[slot];
  return { colors, confirmed: painting.confirmed?.filter(isSame) };
}

/** Changes many stickers at once. They are then still to be confirmed. */
export const repaint = (colors: Colors): Command =>
  change((painting) => ({ ...recolored(painting, colors), face: undefined }));

/** Takes the colours of a puzzle that has been mended. What else its scan had doubts about is asked now. */
export const takeMended = (colors: Colors): Command =>
  change(({ scan, confirmed = [] }) => ({
    colors,
    doubtful: scan?.asSeen ? scan.doubts.filter((slot) => !confirmed.includes(slot)) : [],
    face: undefined,
    scan: scan && { cubes: [], doubts: [] },
  }));

/** Notes that the real puzzle's colours do lie as in a mirror. */
export const confirmMirrorScheme = (): Command =>
  change(() => ({ isMirrorScheme: true, face: undefined }));

/** Leaves the face in hand for the one that is asked about. */
export const goOnChecking = (): Command =>
  editPainting(({ painting }) => ({ painting: painting && { ...painting, face: undefined } }));

/** Gives a brush, and all that it has painted, another colour. */
export const recolorBrush = (brush: number, color: RealColor): Command =>
  change(({ scheme }, { journal }) => ({
    scheme: withBrush(journal.puzzle, scheme, brush, color),
  }));

export const restoreBrushes = (): Command =>
  change(({ scheme }, { journal }) => ({ scheme: usualBrushes(journal.puzzle, scheme) }));

/** Shows a face in the face editor, and puts the cursor on its first sticker. */
export const showFace = (face: number): Command =>
  new Command((draft) => {
    const cursor = face * draft.work.journal.puzzle.pattern.count;
    editPainting(({ painting }) => ({
      painting: painting && { ...painting, face, cursor, inference: undefined },
    })).applyTo(draft);
  });

/** Paints a sticker on or beside the face that the face editor shows, which stays on that face. */
export const paintOnFace = (face: number, slot: number): Command =>
  editPainting((state, puzzle) => {
    const { painting, ...rest } = stroking(slot)(state, puzzle);
    return painting ? { ...rest, painting: { ...painting, face } } : {};
  });

/** Turns the stickers of a face, as held, one step clockwise. */
export const turnPaintedFace = (face: number): Command =>
  change((painting, { journal }) => ({
    ...recolored(painting, withFaceTurned(journal.puzzle, painting.colors, face)),
    face,
  }));

/** Turns the arrow of a face, as held, one step clockwise. The others are upright until they are turned. */
export const turnPaintedArrow = (face: number): Command =>
  change((painting, { journal }) => {
    const { faces, sides } = journal.puzzle.solid;
    const arrows = painting.arrows ?? range(faces).map(() => 0);
    return { arrows: arrows.with(face, (arrows[face] + 1) % sides), face };
  });

export const dropPaintedArrows = (): Command => change(() => ({ arrows: undefined }));
