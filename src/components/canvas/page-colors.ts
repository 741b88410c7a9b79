import { unsafeCSS } from 'lit';
import { PALETTE } from '../../model/pictures/scene/palette.js';
import type { Palette } from '../../model/pictures/scene/palette.js';

/** A colour that no page would choose. */
const UNSET = 'rgba(1, 2, 3, 0)';
const NAMES = Object.keys(PALETTE);

// Each of a page's colours is copied to a registered property of our own. There it comes resolved from
// any CSS, a wrong one falls back, and a change can be heard: as the end of a transition. Registering
// the page's own property would take away its `var()` fallbacks.
for (const name of NAMES) {
  try {
    CSS.registerProperty({
      name: `--_rubik-${name}`,
      syntax: '<color>',
      inherits: true,
      initialValue: UNSET,
    });
  } catch {
    // There is no DOM, or another copy has been here first.
  }
}

/** For an element that uses `pageColorsOf`. Its `.palette-watch` fires `transitionend` when a colour changes. */
export const paletteStyles = unsafeCSS(
  `:host{${NAMES.map((name) => `--_rubik-${name}:var(--rubik-${name})`).join(';')}}` +
    `.palette-watch{transition:${NAMES.map((name) => `--_rubik-${name} 1ms`)}}`,
);

/** The colours that an element's page sets. */
export function pageColorsOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const palette: Record<string, string> = {};
  for (const name of NAMES) {
    const color = style.getPropertyValue(`--_rubik-${name}`);
    const pen = color && color !== UNSET && new OffscreenCanvas(1, 1).getContext('2d');
    if (!pen) continue;
    // A canvas writes a colour back in one of the forms that `inkOn` reads.
    pen.fillStyle = color;
    if (!color.startsWith('rgb')) pen.fillStyle = `oklab(from ${color} l a b)`;
    palette[name] = pen.fillStyle;
  }
  return palette;
}
