import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { range } from '../../model/core/math/numbers.js';
import type { Outline } from '../../model/scan/grid.js';
import type { Picture } from '../../model/scan/picture.js';
import { CUBE } from '../../model/puzzles/cube.js';
import { counted } from '../../model/messages/en/grammar.js';
import { facesInOrder } from '../drawing/swatches.js';
import type { Swatch } from '../drawing/swatches.js';
import { ARROW_KEYS } from '../input/shortcuts.js';
import type { Album, Scanning } from './album.js';
import type { Camera } from './camera.js';

const { colorLetters, colorNames } = CUBE.shape;
const CORNER_NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
/** In pixels of the picture. */
const KEY_STEP = 3;

/** Each picture's thumbnail and its large view. */
const canvases = new WeakMap<Picture, HTMLCanvasElement[]>();

function canvasOf(picture: Picture, isLarge: boolean): HTMLCanvasElement {
  const { width, height, data } = picture;
  const known = canvases.get(picture) ?? [];
  canvases.set(picture, known);
  if (!known[+isLarge]) {
    const canvas = (known[+isLarge] = Object.assign(document.createElement('canvas'), {
      width,
      height,
    }));
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  }
  return known[+isLarge];
}

function renderGrid(
  scanning: Scanning | undefined,
  { width, height }: Omit<Picture, 'data'>,
  outline?: Outline,
): TemplateResult {
  const grid = outline && scanning?.gridThrough(outline);
  const half = (outline?.size ?? 0) / 2;
  const lines = grid
    ? range(2 * half + 1)
        .map((i) => i - half)
        .map((at) => `M${grid(at, -half)} ${grid(at, half)}M${grid(-half, at)} ${grid(half, at)}`)
        .join('')
    : '';
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <path class="under" d=${lines} />
    <path d=${lines} />
  </svg>`;
}

/** The six pictures. On an odd size, each that is missing has a guess at its centre. */
export function renderShots(
  album: Album,
  swatch: Swatch,
  choose: (index: number) => void,
): TemplateResult {
  const hasCentres = album.centers.some((color) => color !== undefined);
  const missing = facesInOrder(CUBE).filter(
    (color) => hasCentres && !album.centers.includes(color),
  );
  const tiles = range(6).map((index) => {
    const shot = album.shots[index];
    const color = shot ? album.centers[index] : missing[index - album.shots.length];
    const tag = html`<span class="tag" .style=${swatch(color ?? -1)}
      >${shot ? index + 1 : `${colorLetters[color ?? -1]?.toUpperCase() ?? ''}?`}</span
    >`;
    if (!shot) return html`<div class="shot missing" aria-hidden="true">${tag}</div>`;
    const isWrong = !shot.colors || album.blamed.includes(index);
    return html`<button
      class=${isWrong ? 'shot wrong' : 'shot'}
      aria-label="Picture ${index + 1}: ${shot.colors ? (colorNames[color ?? -1] ?? 'a face') : 'no face found'}"
      aria-pressed=${album.chosen === index}
      @click=${() => choose(index)}
    >
      ${canvasOf(shot.picture, false)}
      ${renderGrid(album.scanning, shot.picture, shot.colors && shot)} ${tag}
    </button>`;
  });
  const left = 6 - album.shots.length;
  const guess =
    missing.length === left
      ? `, probably ${missing.map((color) => colorNames[color]).join(', ')}`
      : '';
  return html`<div class="shots">${tiles}</div>
    <p class="soft" role="status">
      ${album.isBusy ? 'Reading…' : left ? `Still missing: ${counted(left, 'face')}${guess}.` : ''}
    </p>`;
}

/** The open picture, with a handle on each corner of its grid. */
export function renderGridEditor(album: Album): TemplateResult | typeof nothing {
  const shot = album.shots[album.chosen ?? -1];
  if (!shot) return nothing;
  const { width, height } = shot.picture;
  const handles = shot.corners.map(([x, y], corner) => {
    const onPointer = (event: PointerEvent): void => {
      const handle = event.currentTarget as HTMLElement;
      if (event.type === 'pointerdown') return handle.setPointerCapture(event.pointerId);
      if (!handle.hasPointerCapture(event.pointerId)) return;
      const box = (handle.parentElement as Element).getBoundingClientRect();
      album.moveCorner(corner, [
        ((event.clientX - box.left) * width) / box.width,
        ((event.clientY - box.top) * height) / box.height,
      ]);
    };
    const onKey = (event: KeyboardEvent): void => {
      const direction = ARROW_KEYS[event.key];
      if (!direction) return;
      event.preventDefault();
      album.moveCorner(corner, [x + KEY_STEP * direction[0], y + KEY_STEP * direction[1]]);
    };
    return html`<button
      class="handle"
      .style="left:${(100 * x) / width}%;top:${(100 * y) / height}%"
      aria-label="${CORNER_NAMES[corner]} corner"
      aria-description="Drag it, or use the arrow keys."
      @pointerdown=${onPointer}
      @pointermove=${onPointer}
      @keydown=${onKey}
    ></button>`;
  });
  return html`<div class="view" .style="--ratio:${width / height}">
    ${canvasOf(shot.picture, true)} ${renderGrid(album.scanning, shot.picture, shot)} ${handles}
  </div>`;
}

/** What the camera sees. All of it is the button that captures a face. */
export function renderCamera(
  { video, seen, scanning, facesUser }: Camera,
  capture: () => void,
): TemplateResult {
  const { width = 4, height = 3 } = seen ?? {};
  return html`<button class="view live" .style="--ratio:${width / height}" @click=${capture}>
    <span class=${facesUser ? 'mirrored' : ''}
      >${video} ${renderGrid(scanning, { width, height }, seen?.outline)}</span
    >
    <span class="hint"
      >${seen?.outline ? 'Tap to capture, or press Space' : seen ? 'Show one face' : 'Starting the camera…'}</span
    >
  </button>`;
}
