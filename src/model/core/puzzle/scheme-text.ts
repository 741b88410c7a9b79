/** A scheme as authors, files and storage write it: a colour for each face, in facelet order. */
import { schemeMessages as says } from '../../messages/en/scheme.js';
import { errorOf } from '../../messages/errors.js';
import { best } from '../math/numbers.js';
import type { Puzzle } from './puzzle.js';
import {
  colorNameOf,
  COLORS,
  letterOfColor,
  namesOnOffer,
  rgbOfHex,
  unlessUsual,
} from './scheme.js';
import type { RealColor, Scheme } from './scheme.js';

/** Blue lies opposite white, and yellow opposite green. */
export const JAPANESE = 'wrgboy';

/** A name for each face, with its shade unless that is the standard one: `white pink#ffbed7 green …`. */
export const writeScheme = (scheme?: Scheme): string | undefined =>
  scheme?.map(({ color, name }) => (color === COLORS[name] ? name : name + color)).join(' ');

/** An opaque CSS colour as `#rrggbb`. Where there is no canvas to ask, it must be in hex or `rgb()`. */
export function hexOf(css: string): string | undefined {
  if (/^#([\da-f]{3}){1,2}$/.test(css)) return css[4] ? css : css.replace(/\w/g, '$&$&');
  let channels = /^rgb\( *(\d+)[ ,]+(\d+)[ ,]+(\d+) *\)$/.exec(css)?.slice(1).map(Number);
  const pen = !channels && globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('2d');
  if (pen) {
    pen.fillStyle = '#0000';
    pen.fillStyle = css;
    pen.fillRect(0, 0, 1, 1);
    const { data } = pen.getImageData(0, 0, 1, 1);
    if (data[3] === 255) channels = [data[0], data[1], data[2]];
  }
  return channels?.reduce(
    (hex, one) => hex + Math.min(255, one).toString(16).padStart(2, '0'),
    '#',
  );
}

/**
 * The hue at full strength, so that a pastel lies near its bright colour, and then the darkest and
 * lightest channel.
 */
function placeOf(hex: string): number[] {
  const rgb = rgbOfHex(hex);
  const [low, high] = [Math.min(...rgb), Math.max(...rgb)];
  return [...rgb.map((one) => (one - low) / Math.max(60, high - low)), low / 500, high / 255];
}

/** Gives each colour without a name the nearest that is free, the plainest case first. */
function named(puzzle: Puzzle, colors: RealColor[]): Scheme {
  const isFree = (name: string): boolean =>
    colors.every((one) => letterOfColor(one.name) !== letterOfColor(name));
  const free = namesOnOffer(puzzle).filter(isFree);
  const options = colors.flatMap(({ color, name }, face) =>
    name ? [] : free.map((name) => ({ face, color, name })),
  );
  if (!options.length) return colors;
  const { face, ...nearest } = best(options, ({ color, name }) => {
    const [from, to] = [placeOf(color), placeOf(COLORS[name])];
    const distance = Math.hypot(...from.map((value, i) => value - to[i]));
    return (puzzle.shape.colorNames.includes(name) ? 0.15 : 0) - distance;
  });
  return named(puzzle, colors.with(face, nearest));
}

function readColor(puzzle: Puzzle, word: string): RealColor {
  const [, head, shade] = /^([a-z]*)(#.*)?$/.exec(word.replace(/^gray\b/, 'grey')) ?? [];
  const name = Object.hasOwn(COLORS, head) ? head : (colorNameOf(puzzle, head) ?? '');
  const color = name && !shade ? COLORS[name] : hexOf(name ? shade : word);
  if (!color) throw errorOf(RangeError, says.noColor({ given: word, names: namesOnOffer(puzzle) }));
  return { color, name };
}

/** Throws if two colours would be called alike. */
export function requireDistinct(scheme: Scheme): void {
  const letters = scheme.map(({ name }) => letterOfColor(name));
  const twice = scheme.find(({ name }, face) => name && letters.indexOf(letters[face]) < face);
  if (twice) throw errorOf(RangeError, says.twice({ name: twice.name }));
}

/**
 * Reads `standard`, `japanese`, or a colour for each face: a letter, a name, a CSS colour, or a
 * name with its shade.
 */
export function parseScheme(puzzle: Puzzle, given: string): Scheme | undefined {
  const { faceNames } = puzzle.shape;
  const text = given.trim().toLowerCase();
  if (!text || text === 'standard') return;
  const isJapanese = text === 'japanese';
  const isOneWord = /^[a-z]+$/.test(text);
  const words = isOneWord
    ? [...(isJapanese ? JAPANESE : text)]
    : (text.match(/([^\s,(]|\([^()]*\))+/g) ?? []);
  if (words.length !== faceNames.length) {
    const hasJapanese = faceNames.length === JAPANESE.length;
    throw errorOf(RangeError, says.wrongCount({ given, faces: faceNames, hasJapanese }));
  }
  const colors = words.map((word) => readColor(puzzle, word));
  requireDistinct(colors);
  return unlessUsual(puzzle, named(puzzle, colors));
}
