import { PALETTE, paletteFor } from '../../model/scene/palette.js';
import type { Palette } from '../../model/scene/palette.js';
import type { StoreElement } from './store-element.js';

// As registered colours, they come resolved from any CSS, a wrong one falls back, and a change can be
// heard: as the end of a transition.
for (const [name, initialValue] of Object.entries(PALETTE)) {
  try {
    CSS.registerProperty({
      name: `--rubik-${name}`,
      syntax: '<color>',
      inherits: true,
      initialValue,
    });
  } catch {
    // There is no DOM, or another copy has been here first.
  }
}

/** The style of an element that fires `transitionend` when one of the colours has changed. */
export const WATCHING = `transition:${Object.keys(PALETTE).map((name) => `--rubik-${name} 1ms`)}`;

let pen: OffscreenCanvasRenderingContext2D | null | undefined;

/** A canvas writes every opaque `rgb()` colour as `#rrggbb`, and leaves others as they are. */
function normalized(color: string): string {
  if (!(pen ??= new OffscreenCanvas(1, 1).getContext('2d'))) return color;
  pen.fillStyle = color;
  return pen.fillStyle;
}

/** The colours that an element draws with: those that its page sets, over its store's palette. */
export function paletteOf(element: StoreElement): Palette {
  const style = getComputedStyle(element);
  const palette = { ...paletteFor(element.store.view.colorBlind) };
  for (const name in palette) {
    const color = normalized(style.getPropertyValue(`--rubik-${name}`) || PALETTE[name]);
    if (color !== PALETTE[name]) palette[name] = color;
  }
  return palette;
}
