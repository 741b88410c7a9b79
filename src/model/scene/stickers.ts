import { arrowsOf } from '../puzzle/hold.js';
import type { Pose } from '../puzzle/hold.js';
import { isCenter, pieceAt, swapTargets } from '../puzzle/pieces.js';
import { middle, spinPoint, TAU } from '../puzzle/vector.js';
import type { Point } from '../puzzle/vector.js';
import type { Easel } from '../store/view-state.js';
import { netLayout, upSide } from './net-layout.js';
import { stickerOutlines } from './outlines.js';
import { BLANK_COLOR, CURSOR_COLOR, FAULT_COLOR, inkOn, STICKER_COLORS } from './palette.js';
import type { Polygon } from './scene.js';

/** How stickers are drawn, beyond where they are. */
export interface Look {
  /** The slot picked in Setup, in the puzzle's own frame. */
  readonly picked?: number;
  /** Slots that a diagnosis points at, in the puzzle's own frame. */
  readonly faulty?: readonly number[];
  readonly easel?: Pick<Easel, 'stickers'>;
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
  { picked, faulty, easel, hovered, preview }: Look,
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
    const painted = easel?.stickers[slot];
    const fill =
      STICKER_COLORS[shape.colorLetters[painted?.color ?? puzzle.faceOf(stickers[own])]] ??
      BLANK_COLOR;
    const dimmed = targets && !targets.includes(own) && !piece.includes(own);
    const round = 0.2;
    polygons.push({ points, fill, round, slot, opacity: dimmed ? 0.35 : 1 });

    const ring = (weight: number, color = CURSOR_COLOR): void => {
      const [[ax, ay], [bx, by]] = points;
      const strokeWidth = weight * Math.hypot(bx - ax, by - ay);
      polygons.push(
        { points, round, stroke: '#000', strokeWidth },
        { points, round, stroke: color, strokeWidth: strokeWidth / 2 },
      );
    };
    if (painted?.ring) ring(0.3, painted.ring);
    if (faulty?.includes(own)) ring(0.3, FAULT_COLOR);
    if (piece.includes(own)) ring(own === picked ? 0.24 : 0.14);
    else if (slot === hovered) ring(0.14);

    const position = puzzle.faceOf(slot);
    const text = painted?.label;
    if (text) {
      const [x, y] = middle(outline);
      const height = (solid.sides === 4 ? 1.1 : 0.7) / puzzle.size;
      const [dx, dy] = spinPoint([height, 0], -netLayout(shape)[position].angle);
      polygons.push({
        points: [place([x, y]), place([x + dx, y + dy]), place([x - dy, y + dx])],
        text,
        fill: inkOn(fill),
      });
    }
    if (painted || !isCenter(puzzle, slot)) return;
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
