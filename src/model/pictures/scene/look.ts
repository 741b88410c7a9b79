import type { Marks } from '../../core/puzzle/marks.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { colorLettersOf, COLORS } from '../../core/puzzle/scheme.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import { isDark, PALETTE } from './palette.js';
import type { Palette } from './palette.js';

/** The colours of the rings that single stickers out. */
export const RINGS = { cursor: '#5ef0ff', fault: '#ff3df0', doubt: '#ffffff' };

/** How one sticker is drawn while somebody works on the puzzle. */
export interface StickerStyle {
  /** A face's colour in place of its own, or -1 for none. */
  readonly color?: number;
  readonly dimmed?: boolean;
  /** A CSS colour. */
  readonly ring?: string;
  readonly label?: string;
  /** On a centre: where its arrow would point after a click. */
  readonly preview?: number;
}

/** What an author or a user can choose about the look of a puzzle. */
export interface Appearance {
  readonly colorBlind?: boolean;
  readonly letters?: boolean;
  readonly hideArrows?: boolean;
}

/** How stickers are drawn, beyond where they are. */
export interface Look {
  readonly palette?: Palette;
  /** A real puzzle's colours. Views draw by the palette alone, so `inScheme` puts these into it. */
  readonly scheme?: Scheme;
  /** Whether a scheme's own shades give way to the palette's. */
  readonly colorBlind?: boolean;
  readonly marks?: Marks;
  /** Whether each sticker shows its colour's letter. */
  readonly letters?: boolean;
  /** Those letters, face by face, in place of the English ones. */
  readonly initials?: string;
  readonly hideArrows?: boolean;
  /** Takes a slot as held, and the same in the puzzle's own frame. */
  readonly styleOf?: (slot: number, own: number) => StickerStyle;
}

/**
 * Black stickers would be lost on the usual body, and be taken for masked ones. This body is darker
 * than a faded black.
 */
const BESIDE_BLACK = { body: '#484e59', masked: '#b4bac4' };

/**
 * A look with its scheme worked in: under the usual name of each face, the palette has that face's real colour. A
 * standard shade is the palette's of that name, and so follows a page's colours.
 */
export function inScheme({ scheme, ...look }: Look, puzzle: Puzzle): Look {
  if (scheme?.length !== puzzle.solid.faces) return look;
  const { palette: given = PALETTE, colorBlind, initials } = look;
  const palette = { ...given };
  scheme.forEach(({ color, name }, face) => {
    const shade = colorBlind || color === COLORS[name] ? given[name] : color;
    palette[puzzle.shape.colorNames[face]] = shade;
    for (const [part, lighter] of isDark(shade) ? Object.entries(BESIDE_BLACK) : [])
      if (given[part] === PALETTE[part]) palette[part] = lighter;
  });
  return { ...look, palette, initials: initials ?? colorLettersOf(puzzle, scheme) };
}

/** Whether stickers show letters, or the very letters where those aren't the puzzle's own. */
export const lettersIn = ({ letters = false, initials }: Look): boolean | string =>
  letters && (initials ?? true);
