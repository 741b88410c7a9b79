import { COLORS } from '../../core/puzzle/scheme.js';

/** CSS colours, by the names that follow `--rubik-` in CSS. */
export type Palette = Readonly<Record<string, string>>;

export const PALETTE: Palette = {
  ...COLORS,
  body: '#101216',
  masked: '#555b66',
  highlight: '#ff3df0',
};

/** Its colours differ in lightness and along blue to yellow, which red-green blindness leaves. */
const COLOR_BLIND: Palette = {
  ...PALETTE,
  red: '#9c0d38',
  green: '#00a896',
  yellow: '#ffe820',
  orange: '#d96200',
  blue: '#2438e0',
  purple: '#a878ff',
  grey: '#cccccc',
};

export const paletteFor = (colorBlind?: boolean): Palette => (colorBlind ? COLOR_BLIND : PALETTE);

/** Of a `#rrggbb`, `rgba()` or `oklab()` colour, from 0 to 1. */
function luminanceOf(color: string): number {
  const isHex = color[0] === '#';
  const parts = color.match(isHex ? /\w\w/g : /[\d.]+/g) ?? [];
  const channel = (i: number): number => (parseInt(parts[i], isHex ? 16 : 10) / 255) ** 2.2;
  return color[0] === 'o'
    ? Number(parts[0]) ** 3
    : 0.2126 * channel(0) + 0.7152 * channel(1) + 0.0722 * channel(2);
}

/** Black or white, whichever reads better on a colour. */
export const inkOn = (color: string): string => (luminanceOf(color) < 0.18 ? '#fff' : '#000');

/** Whether a sticker of some colour would be lost on a black body. */
export const isDark = (color: string): boolean => luminanceOf(color) < 0.03;

/** What a sticker that doesn't matter fades towards, and how much of its own colour it keeps. */
const FADED_GREY = [128, 134, 145];
const FADED_SHARE = 0.25;
const fadedColors = new Map<string, string>();

/** A `#rrggbb`, `rgba()` or `oklab()` colour, faded towards grey. Darkened instead, orange would read as brown. */
export function faded(color: string): string {
  let result = fadedColors.get(color);
  if (!result) fadedColors.set(color, (result = mixedWithGrey(color)));
  return result;
}

function mixedWithGrey(color: string): string {
  const mix = (own: number, grey: number): number => grey + FADED_SHARE * (own - grey);
  const isHex = color[0] === '#';
  const parts = color.match(isHex ? /\w\w/g : /-?[\d.]+(e-?\d+)?/g) ?? [];
  if (color[0] === 'o')
    return `oklab(${[0.62, 0, 0].map((grey, i) => mix(Number(parts[i]), grey)).join(' ')})`;
  const channels = FADED_GREY.map((grey, i) =>
    Math.round(mix(parseInt(parts[i], isHex ? 16 : 10), grey)),
  );
  return `#${channels.map((channel) => channel.toString(16)).join('')}`;
}

/** The standard colour for a colour letter, with which its name begins. */
export const colorOfLetter = (letter: string): string =>
  PALETTE[Object.keys(PALETTE).find((name) => name[0] === letter) ?? 'masked'];
