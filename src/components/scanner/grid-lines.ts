import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { range } from '../../model/core/math/numbers.js';
import { facesOf, gridThrough } from '../../model/scan/outline/grid.js';
import type { Outline } from '../../model/scan/outline/grid.js';

/** For a picture and the lines over it. */
export const gridStyles = css`
  canvas,
  video,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  path {
    fill: none;
    stroke: #5ef0ff;
    stroke-width: var(--grid-line, 2);
    vector-effect: non-scaling-stroke;
  }
  path.under {
    stroke: #000;
    stroke-width: calc(2 * var(--grid-line, 2));
  }
`;

/** A large picture in a box of its own shape. `--ratio` is its width over its height. */
export const viewStyles = css`
  .view,
  button.view {
    position: relative;
    display: block;
    width: min(100%, var(--ratio) * max(38vh, 220px));
    aspect-ratio: var(--ratio);
    margin: auto;
    padding: 0;
    background: #000;
  }
`;

function linesOf(face: Outline): string[] {
  const grid = gridThrough(face);
  const half = face.size / 2;
  return range(face.size + 1)
    .map((line) => line - half)
    .map((at) => `M${grid(at, -half)} ${grid(at, half)}M${grid(-half, at)} ${grid(half, at)}`);
}

/** The lines between the stickers of a view, to lie over its picture. */
export function renderGrid(
  { width, height }: { width: number; height: number },
  outline: Outline,
): TemplateResult {
  const lines = facesOf(outline).flatMap(linesOf).join('');
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <path class="under" d=${lines} />
    <path d=${lines} />
  </svg>`;
}
