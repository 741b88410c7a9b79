import { html, nothing, svg } from 'lit';
import type { SVGTemplateResult, TemplateResult } from 'lit';
import { mod, range } from '../../model/core/math/numbers.js';
import { middle, spinPoint, TAU } from '../../model/core/math/vector.js';
import type { Point } from '../../model/core/math/vector.js';
import { bordersOf } from '../../model/workspace/painting/check.js';
import { withFaceTurned } from '../../model/workspace/painting/corrections.js';
import { BLANK, shownColors, isAtFault } from '../../model/workspace/painting/painting.js';
import type { Colors, Painting } from '../../model/workspace/painting/painting.js';
import { slotName } from '../../model/core/puzzle/pieces.js';
import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import { inkOn } from '../../model/pictures/scene/palette.js';
import { repaint, turnPaintedArrow } from '../../model/workspace/painting/check-commands.js';
import type { Command } from '../../model/workspace/store/command.js';
import { putCursor, paintSticker } from '../../model/workspace/painting/commands.js';
import type { StoreElement } from '../base/store-element.js';
import { paletteOf } from '../drawing/css-palette.js';
import { describePosition } from '../../model/core/puzzle/describe.js';
import { puzzleMessages } from '../../model/messages/en/puzzle.js';
import { inWords } from '../../model/messages/message.js';
import { paintFeature } from '../../model/workspace/painting/feature.js';

/** The neighbours' stickers lie between these distances from the middle. The face's edges are at 1. */
const BORDER = [1.05, 1.3];

/** How to hold a real puzzle so that a face looks as it is drawn. */
export function howToHold(puzzle: Puzzle, painting: Painting, face: number): string {
  const { pattern, solid, shape } = puzzle;
  const above = solid.neighbor(face, 0);
  const [own, top] = [face, above].map(
    (one) => shape.colorNames[shownColors(painting)[one * pattern.count + pattern.center]],
  );
  if (pattern.center >= 0 && own && top)
    return `Look at the ${own} centre, with the ${top} centre above it.`;
  if (painting.scan) return 'Find the face that looks like this, and hold it the same way up.';
  const place = (one: number): string =>
    inWords(puzzleMessages.place(describePosition(puzzle, one)));
  const look = `Look at the face ${place(face)}, so that the one ${place(above)} is above it.`;
  return face ? look : `Keep to one top and front. ${look}`;
}

/** One face of a painting, large enough for a finger, with the stickers of its neighbours round it. */
export class FaceEditor {
  readonly #host: StoreElement;
  /** A tap moves the cursor on, perhaps to the next face. The editor stays, for as long as the colours are those. */
  #stay?: { face: number; colors?: Colors; cursor?: number };

  constructor(host: StoreElement) {
    this.#host = host;
  }

  faceOf(painting: Painting): number {
    const stay = this.#stay;
    const stays =
      stay && String(stay.colors) === String(painting.colors) && stay.cursor === painting.cursor;
    const asked = painting.inference?.question?.face;
    return asked ?? (stays ? stay.face : this.#host.store.journal.puzzle.faceOf(painting.cursor));
  }

  render(painting: Painting): TemplateResult {
    const { puzzle } = this.#host.store.journal;
    const { pattern, solid } = puzzle;
    const face = this.faceOf(painting);
    const half = Math.tan(Math.PI / solid.sides);
    const borders = bordersOf(puzzle, face).flatMap((row, side) =>
      row.map((slot, i) => {
        const [left, right] = [i, i + 1].map((at) => half * ((2 * at) / row.length - 1));
        const corners: Point[] = [
          [left, -BORDER[1]],
          [right, -BORDER[1]],
          [right, -BORDER[0]],
          [left, -BORDER[0]],
        ];
        return this.#renderSticker(
          painting,
          face,
          slot,
          corners.map((point) => spinPoint(point, (side * TAU) / solid.sides)),
        );
      }),
    );
    const stickers = range(pattern.count).map((i) =>
      this.#renderSticker(painting, face, face * pattern.count + i, pattern.outline(i)),
    );
    const reach = solid.sides > 4 ? 1.5 : 1.34;
    const go = (by: number): void => {
      const to = mod(face + by, solid.faces);
      this.#change(to, putCursor(to * pattern.count));
    };
    const steps = painting.arrows?.[face];
    const tool = (label: string, text: unknown, onClick: () => void): TemplateResult =>
      html`<button part="button" aria-label=${label} title=${label} @click=${onClick}>
        ${text}
      </button>`;
    const isAsking = !!painting.inference?.question;
    return html`<div class="face">
      <svg
        viewBox="${-reach} ${-reach} ${2 * reach} ${2 * reach}"
        role="group"
        aria-label="Face ${face + 1} of ${solid.faces}"
      >
        ${stickers}${borders}
      </svg>
      <div class="tools">
        ${isAsking ? nothing : [tool('Previous face', '‹', () => go(-1)), tool('Next face', '›', () => go(1))]}
        ${tool("Turn this face's stickers round", '↻', () => this.#change(face, repaint(withFaceTurned(puzzle, painting.colors, face))))}
        ${
          pattern.center < 0
            ? nothing
            : tool(
                `Turn the arrow of this centre. ${steps === undefined ? 'No arrows are entered' : `It is ${steps} steps clockwise`}`,
                html`<span
                  class=${steps === undefined ? 'soft' : ''}
                  .style="display:inline-block;rotate:${(steps ?? 0) / solid.sides}turn"
                  >↑</span
                >`,
                () => this.#change(face, turnPaintedArrow(face)),
              )
        }
      </div>
    </div>`;
  }

  #change(face: number, command: Command): void {
    const { store } = this.#host;
    store.dispatch(command);
    this.#stay = { ...paintFeature.of(store.work).painting, face };
    this.#host.requestUpdate();
  }

  #renderSticker(
    painting: Painting,
    face: number,
    slot: number,
    outline: readonly Point[],
  ): SVGTemplateResult {
    const { puzzle } = this.#host.store.journal;
    const color = shownColors(painting)[slot];
    const name = puzzle.shape.colorNames[color];
    const fill = paletteOf(this.#host)[name] ?? '#777';
    const { question, faults } = painting.inference ?? {};
    const isAsked = !!question?.slots.includes(slot);
    const isCursor = slot === painting.cursor && color === BLANK;
    const [x, y] = middle(outline);
    const shrunk = outline.map(([u, v]) => [x + 0.88 * (u - x), y + 0.88 * (v - y)]);
    const paint = (): void => this.#change(face, paintSticker(slot));
    const onKey = (event: KeyboardEvent): void => void (event.key === 'Enter' && paint());
    const ring =
      isAsked || (!question && isAtFault(faults, slot)) ? 'asked' : isCursor ? 'cursor' : '';
    const mark = isAsked ? '?' : color === painting.colors[slot] ? '' : '•';
    return svg`<polygon class=${ring} points=${shrunk.join(' ')} fill=${fill} role="button" tabindex=${isAsked ? 0 : -1}
        aria-label="${slotName(puzzle, slot)}: ${name ?? 'blank'}${isAsked ? ', to be checked' : ''}" @click=${paint} @keydown=${onKey} />
      <text x=${x} y=${y} fill=${inkOn(fill)} font-size=${Math.min(0.24, 1.2 / puzzle.size)} aria-hidden="true">${mark}</text>`;
  }
}
