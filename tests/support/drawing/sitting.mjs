import { pick } from './chance.mjs';

/** Three makes of cube: classic stickers, bright ones, and pastel plastic. */
const PALETTES = [
  { w: '#f2f2ee', r: '#b71234', g: '#009b48', y: '#ffd500', o: '#ff5800', b: '#0046ad' },
  { w: '#ffffff', r: '#e8201c', g: '#3fd12e', y: '#e9f21f', o: '#ff7a0e', b: '#1477e8' },
  { w: '#ece8dc', r: '#e0403c', g: '#4cb85a', y: '#f2cf3a', o: '#f5823a', b: '#2f62c4' },
];
export const BODIES = ['black', 'white', 'stickerless'];

/** What each scheme changes in a make's colours. The letters stay those of the usual faces. */
export const SCHEMES = {
  usual: () => ({}),
  japanese: ({ y, b }) => ({ y: b, b: y }),
  mirrored: ({ r, o }) => ({ r: o, o: r }),
  pastel: () => ({ r: '#f48fb1', g: '#8fe0a8', y: '#f7ee8a', o: '#ffb07a', b: '#86c5f2' }),
  pink: () => ({ o: '#f277c0' }),
  purple: () => ({ o: '#7d35b0' }),
  black: () => ({ w: '#1c1c1e' }),
};

const rgbOf = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const hexOf = (rgb) =>
  `#${rgb.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
export const linear = (hex) => rgbOf(hex).map((value) => (value / 255) ** 2.2);

/** A colour of the same value and saturation, some degrees further round from red towards green. */
export function hueTurned([r, g, b], degrees) {
  const most = Math.max(r, g, b);
  const chroma = most - Math.min(r, g, b);
  if (!chroma) return [r, g, b];
  const sixths =
    most === r ? (g - b) / chroma : most === g ? 2 + (b - r) / chroma : 4 + (r - g) / chroma;
  return [5, 3, 1].map((start) => {
    const at = (start + sixths + (degrees % 360) / 60 + 12) % 6;
    return most - chroma * Math.max(0, Math.min(at, 4 - at, 1));
  });
}

/**
 * What the photos of one sitting have in common. `scheme` is a key of SCHEMES, or some letters' colours, and
 * `hue` turns every colour by some degrees. `colors` is then what each letter really looks like.
 */
export function sitting(random, choices = {}) {
  const within = (reach) => (2 * random() - 1) * reach;
  const { scheme = 'usual', hue = 0 } = choices;
  const make = pick(random, PALETTES);
  const own = { ...make, ...(typeof scheme === 'string' ? SCHEMES[scheme](make) : scheme) };
  const colors = Object.entries(own).map(([letter, hex]) => [
    letter,
    hexOf(hueTurned(rgbOf(hex), hue)),
  ]);
  const palette = colors.map(([letter, hex]) => [
    letter,
    linear(hex).map((value) => 0.01 + 0.85 * value * Math.exp(within(0.12))),
  ]);
  return {
    width: 400,
    height: 300,
    colors: Object.fromEntries(colors),
    palette: Object.fromEntries(palette),
    body: pick(random, BODIES),
    gap: 0.04 + 0.06 * random(),
    logo: random() < 0.6,
    warmth: within(0.45),
    exposure: 0.25 + random(),
    noise: 1 + 5 * random(),
    blur: random() < 0.4,
    glare: 0.4,
    tilt: 0.45,
    clutter: 40,
    ...choices,
  };
}
