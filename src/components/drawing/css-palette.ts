import { PALETTE, paletteFor } from '../../model/scene/palette.js';
import type { Palette } from '../../model/scene/palette.js';
import type { StoreElement } from '../base/store-element.js';

/** A colour that no page would choose. */
const UNSET = 'rgba(1, 2, 3, 0)';

// As registered colours, they come resolved from any CSS, a wrong one falls back, and a change can be
// heard: as the end of a transition.
for (const name in PALETTE) {
  try {
    CSS.registerProperty({
      name: `--rubik-${name}`,
      syntax: '<color>',
      inherits: true,
      initialValue: UNSET,
    });
  } catch {
    // There is no DOM, or another copy has been here first.
  }
}

/** The style of an element that fires `transitionend` when one of the colours has changed. */
export const WATCHING = `transition:${Object.keys(PALETTE).map((name) => `--rubik-${name} 1ms`)}`;

/** The colours that an element draws with: those that its page sets, over its store's palette. */
export function paletteOf(element: StoreElement): Palette {
  const style = getComputedStyle(element);
  const palette = { ...paletteFor(element.store.view.colorBlind) };
  for (const name in palette) {
    const color = style.getPropertyValue(`--rubik-${name}`);
    const pen = color && color !== UNSET && new OffscreenCanvas(1, 1).getContext('2d');
    if (!pen) continue;
    // A canvas writes a colour back in one of the forms that `inkOn` reads.
    pen.fillStyle = color;
    if (!color.startsWith('rgb')) pen.fillStyle = `oklab(from ${color} l a b)`;
    palette[name] = pen.fillStyle;
  }
  return palette;
}
