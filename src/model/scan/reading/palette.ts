/** What is known of a cube's six colours before they are seen. A colour's name is the face that usually has it. */
import { best, range } from '../../core/math/numbers.js';
import { arrangementCost, permutations } from './arrangements.js';
import type { Order } from './arrangements.js';
import { brightness, explain } from './explain.js';
import { quantile } from '../picture.js';
import type { Rgb } from '../picture.js';

export type Palette = readonly Rgb[];

/** A start, not a rule: white, red, green, yellow, orange and blue in neutral light. */
export const TYPICAL: Palette = [
  [230, 230, 230],
  [190, 35, 45],
  [35, 160, 85],
  [220, 205, 45],
  [240, 110, 35],
  [25, 80, 190],
];
export const BLACK: Rgb = [38, 38, 40];
export const PINK: Rgb = [235, 105, 165];
export const PURPLE: Rgb = [115, 50, 165];
/** What makers put in the place of a usual colour. */
interface StandIn {
  readonly look: Rgb;
  readonly cost: number;
  /** Above 0 if a colour in white light is this one rather than the usual, which glare or shade could make of it. */
  readonly sign: (color: Rgb) => number;
}

const STAND_INS: readonly (readonly StandIn[])[] = [
  [{ look: BLACK, cost: 2, sign: (color) => (100 - brightness(color)) / 500 }],
  [{ look: PINK, cost: 3, sign: ([r, g, b]) => (b - 0.4 * g) / r - 0.47 }],
  [],
  [],
  [
    { look: PINK, cost: 2, sign: ([r, g, b]) => (b - g) / r - 0.14 },
    { look: PURPLE, cost: 2, sign: ([r, g, b]) => (b - Math.max(r, g)) / (r + b) },
  ],
  [],
];
/** How far a cube's colour strays from the typical one, as a share of its brightness. */
export const VARIETY = 0.11;
/** The most that it costs when two colours would suit each other's names better. */
const MISNAMED = 10;
/** The cost of six colours that owe nothing to the usual ones. */
const ANY_COLORS = 34;
/** Colours that cost more than this under their own names may do better under any others. */
const ILL_NAMED = 14;
/** The colours that bad light makes alike: white and yellow, red and orange. */
const RENAMINGS = [range(6), [3, 1, 2, 0, 4, 5], [0, 4, 2, 3, 1, 5]];

export const oddityOf = (color: Rgb, typical: Rgb): number =>
  explain(color, typical, VARIETY, 0.35).cost;

/** The light in which some colours look most like a palette, as a gain for each channel. */
export function lightOn(palette: Palette, colors: Palette): Rgb {
  const dotted = (others: Palette, c: number): number =>
    others.reduce((sum, color, i) => sum + color[c] * colors[i][c], 0);
  return range(3).map((c) => dotted(palette, c) / dotted(colors, c));
}

export const lit = (color: Rgb, light: Rgb): Rgb => [
  color[0] * light[0],
  color[1] * light[1],
  color[2] * light[2],
];

/** The light in which the typical colours have the same mean as some others. */
export function meanLightOn(colors: readonly Rgb[]): Rgb {
  const mean = (all: readonly Rgb[], c: number): number =>
    all.reduce((sum, rgb) => sum + rgb[c] / brightness(rgb), 0.02 * all.length) / all.length;
  return range(3).map((c) => mean(colors, c) / mean(TYPICAL, c));
}

/** The cost of a claim for which a sign should be above 0. */
const against = (sign: number): number => MISNAMED / (1 + Math.exp(sign / 0.03));

/** The usual colour or stand-in that suits a colour best under some name. */
function lookOf(
  color: Rgb,
  name: number,
  light: Rgb,
  white = light,
): { look: Rgb; extra: number; cost: number } {
  const own = color.map((value, c) => value / white[c]);
  const signs = STAND_INS[name].map(({ sign }) => sign(own));
  const looks = [
    { look: TYPICAL[name], extra: against(-Math.max(...signs)) },
    ...STAND_INS[name].map(({ look, cost }, i) => ({ look, extra: cost + against(signs[i]) })),
  ].map(({ look, extra }) => ({ look, extra, cost: extra + oddityOf(color, lit(look, light)) }));
  return best(looks, ({ cost }) => -cost);
}

/** A light of some colour, as bright as most of a palette. */
function leveled(light: Rgb, palette: Palette): Rgb {
  const level = quantile(palette.map(brightness)) / 220 / Math.cbrt(light[0] * light[1] * light[2]);
  return light.map((gain) => level * gain);
}

/** For colours in the order of their names: what each is taken for, and the light that they all have. */
export function likenessOf(palette: Palette): { looks: Palette; light: Rgb; extra: number } {
  const isDark = brightness(palette[0]) < 0.5 * quantile(palette.map(brightness));
  const first = lightOn(palette, isDark ? TYPICAL.with(0, BLACK) : TYPICAL);
  // White shows the colour of the light best.
  const found = palette.map((color, name) =>
    lookOf(color, name, first, name && !isDark ? palette[0] : first),
  );
  const looks = found.map(({ look }) => look);
  const extra = found.reduce((sum, own) => sum + own.extra, 0);
  return { looks, light: lightOn(palette, looks), extra };
}

/** What colours in the order of their names are drawn to. */
export function typicalFor(palette: Palette): Palette {
  const { looks, light } = likenessOf(palette);
  return looks.map((look) => lit(look, light));
}

/** A name for each colour of a palette, and how little they look like those. */
export interface Naming {
  readonly names: Order;
  readonly cost: number;
}

export const byName = (palette: Palette, names: Order): Palette =>
  range(6).map((name) => palette[names.indexOf(name)]);

export const greyness = (color: Rgb): number => Math.min(...color) / brightness(color);

/** White or black is about the greyest of a cube's colours, whatever the others are. */
const notWhite = (color: Rgb, palette: Palette): number =>
  40 * Math.max(0, Math.max(...palette.map(greyness)) - greyness(color) - 0.2);

function namingOf(palette: Palette, names: Order): Naming {
  const named = byName(palette, names);
  const { looks, light, extra } = likenessOf(named);
  // In any light white is bluer than yellow, and orange is yellower or brighter than red.
  const blueness = (color: Rgb): number => color[2] / brightness(color);
  const orangeness = ([r, g, b]: Rgb): number => (g - b) / r + 0.15 * Math.log(r);
  const misnaming = (lookalike: (color: Rgb) => number, more: number, less: number): number =>
    [more, less].every((name) => looks[name] === TYPICAL[name])
      ? against(lookalike(named[more]) - lookalike(named[less]))
      : 0;
  const cost = named.reduce(
    (sum, color, name) => sum + oddityOf(color, lit(looks[name], light)),
    extra + notWhite(named[0], palette) + misnaming(blueness, 0, 3) + misnaming(orangeness, 4, 1),
  );
  return { names, cost };
}

let everyNaming: Order[] | undefined;

/** The likely ways to name a palette's colours. */
export function namingsOf(palette: Palette): Naming[] {
  const around = (names: Order): Naming[] =>
    RENAMINGS.map((renaming) =>
      namingOf(
        palette,
        names.map((name) => renaming[name]),
      ),
    );
  const own = around(range(6));
  if (own.some(({ cost }) => cost < ILL_NAMED)) return own;
  const light = leveled(meanLightOn(palette).map(Math.sqrt), palette);
  const costs = palette.map((color) =>
    range(6).map((name) => lookOf(color, name, light).cost + (name ? 0 : notWhite(color, palette))),
  );
  const nearest = best((everyNaming ??= permutations()), (names) =>
    names.reduce((sum, name, color) => sum - costs[color][name], 0),
  );
  return [...own, ...around(nearest)];
}

/** The name of the colour on each face, and the cost of a cube that has such colours there. */
export function likeliestNaming(namings: readonly Naming[], order: Order): Naming {
  const laid = namings.map((naming) => {
    const names = order.map((color) => naming.names[color]);
    return { names, cost: naming.cost + arrangementCost(names) };
  });
  const { names, cost } = best(laid, (naming) => -naming.cost);
  // What is left of the cost beyond that of any colours only breaks ties.
  return { names, cost: Math.min(cost, ANY_COLORS + (cost - ANY_COLORS) / 20) };
}
