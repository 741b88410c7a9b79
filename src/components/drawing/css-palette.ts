import type { Look } from '../../model/pictures/scene/look.js';
import { paletteFor } from '../../model/pictures/scene/palette.js';
import type { Palette } from '../../model/pictures/scene/palette.js';
import { lookIn } from '../../model/workspace/store/picture.js';
import type { StoreElement } from '../base/store-element.js';
import { pageColorsOf } from '../canvas/page-colors.js';

/** The colours that an element draws with: those that its page sets, over its store's palette. */
export const paletteOf = (element: StoreElement): Palette => ({
  ...paletteFor(element.store.workspace.appearance.colorBlind),
  ...pageColorsOf(element),
});

/** How an element draws its store's puzzle, before any work in hand is shown on it. */
export function lookOf(element: StoreElement): Look {
  return { ...lookIn(element.store.workspace), palette: paletteOf(element) };
}
