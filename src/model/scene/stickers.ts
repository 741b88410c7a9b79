import { arrowsOf } from '../puzzle/hold.js';
import type { Pose } from '../puzzle/hold.js';
import { isCenter, pieceAt, swapTargets } from '../puzzle/pieces.js';
import { spinPoint, TAU } from '../puzzle/vector.js';
import type { Point } from '../puzzle/vector.js';
import { upSide } from './net-layout.js';
import { stickerOutlines } from './outlines.js';
import { inkOn, STICKER_COLORS } from './palette.js';
import type { Polygon } from './scene.js';

/** How stickers are drawn, beyond where they are. */
export interface Look {
  /** The slot picked in Setup, in the puzzle's own frame. */
  readonly picked?: number;
  /** Slots that a diagnosis points at, in the puzzle's own frame. */
  readonly faulty?: readonly number[];
  /** The slot under the pointer or the keyboard's cursor, as held. */
  readonly hovered?: number;
  /** Where the hovered face's arrow would point after a click. */
  readonly preview?: number;
}

const ARROW: Point[] = [
  [0, -1],
  [0.8, -0.05],
  [0.28, -0.05],
  [0.28, 0.9],
  [-0.28, 0.9],
  [-0.28, -0.05],
  [-0.8, -0.05],
];

/** Draws the sticker in one slot, as held. `place` takes a point of its face into the picture. */
export type StickerArtist = (slot: number, place: (point: Point) => Point) => void;

/** Every view draws its stickers through this, so arrows and highlights look the same in all. */
export function stickerArtist(
  polygons: Polygon[],
  { puzzle, stickers, hold }: Pose,
  { picked, faulty, hovered, preview }: Look,
  arrowOpacity = 1,
): StickerArtist {
  const { solid, pattern, shape } = puzzle;
  const outlines = stickerOutlines(puzzle);
  const ownSlots = puzzle.slotMap(hold);
  const arrows = arrowsOf(puzzle, stickers);
  const piece = picked === undefined ? [] : pieceAt(puzzle, picked);
  const targets = picked === undefined ? undefined : swapTargets(puzzle, picked);

  return (slot, place) => {
    const own = ownSlots[slot];
    const outline = outlines[slot % pattern.count];
    const points = outline.map(place);
    const fill = STICKER_COLORS[shape.colorLetters[puzzle.faceOf(stickers[own])]];
    const dimmed = targets && !targets.includes(own) && !piece.includes(own);
    const round = 0.2;
    polygons.push({ points, fill, round, slot, opacity: dimmed ? 0.35 : 1 });

    const ring = (weight: number, color = '#5ef0ff'): void => {
      const [[ax, ay], [bx, by]] = points;
      const strokeWidth = weight * Math.hypot(bx - ax, by - ay);
      polygons.push(
        { points, round, stroke: '#000', strokeWidth },
        { points, round, stroke: color, strokeWidth: strokeWidth / 2 },
      );
    };
    if (faulty?.includes(own)) ring(0.3, '#ff3df0');
    if (piece.includes(own)) ring(own === picked ? 0.24 : 0.14);
    else if (slot === hovered) ring(0.14);

    if (!isCenter(puzzle, slot)) return;
    const position = puzzle.faceOf(slot);
    const size = -0.68 * outline[0][1];
    const arrow = (turns: number, opacity: number): void => {
      const angle = ((upSide(puzzle, position) + turns) * TAU) / solid.sides;
      const points = ARROW.map(([x, y]) => place(spinPoint([x * size, y * size], angle)));
      polygons.push({ points, fill: inkOn(fill), opacity: opacity * arrowOpacity });
    };
    const previewed = preview !== undefined && puzzle.faceOf(hovered ?? 0) === position;
    arrow(arrows[puzzle.faceOf(own)], previewed ? 0.2 : 0.75);
    if (previewed) arrow(preview, 0.75);
  };
}
