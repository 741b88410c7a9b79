import { best, range } from '../core/math/numbers.js';
import { orbitsOf } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { assemble } from './assemble.js';
import type { Assembly } from './assemble.js';
import type { Costs } from './layouts.js';
import { Light } from './light.js';
import type { Rgb } from './picture.js';
import { turnedCells } from './turned.js';

/** A cube, and the light that makes the pictures of it. */
export interface Reading extends Assembly {
  /** The colour of each sample. */
  readonly colors: readonly number[];
  readonly light: Light;
  readonly total: number;
}

/** The light that has been fitted to each list of colours. */
type Fits = Map<string, Pick<Reading, 'light' | 'total'>>;

/** Another cube that costs less than this more is a rival. It is about a thousandth as likely. */
export const CLOSE = 7;
/** The colours that bad light makes alike, and that are opposite: white and yellow, red and orange. */
export const LOOKALIKES = [
  [0, 3],
  [1, 4],
];
/** How many samples of the rivals in one round have a light fitted to them. */
const MAX_FITTED = 24 * 54;
/** What it costs to say where a piece is that is astray, and the most that a cube gains by having few. */
const RARITY = { perPiece: 4, most: 20 };
/** The solved cube is looked into if it costs at most this much more for each sample than the best. */
const NEARLY_SOLVED = 1;

/** With no more noise than this, a solved cube that fits every sample needs no other start. */
const QUIET = 0.03;

/** For each sample, how much more its colour in a reading costs than its likeliest. */
export const strainsOf = (costs: Costs, { colors }: Reading): number[] =>
  costs.map((row, i) => row[colors[i]] - Math.min(...row));

/** The cubes that fit some samples best, from several starts. */
export function readingsOf(puzzle: Puzzle, samples: readonly Rgb[]): Reading[] {
  const starts = [new Light(samples, puzzle.pattern.count), Light.balanced(samples)].map(sorted);
  const fits: Fits = new Map();
  const solved = solvedReading(puzzle, starts[1], fits);
  const fitsWell =
    solved.light.noise < QUIET && Math.max(...strainsOf(solved.light.costs(), solved)) < 1;
  if (fitsWell) return [solved, ...readingsFrom(puzzle, solved.light, fits)];
  const readings = [
    ...starts.flatMap((light) => readingsFrom(puzzle, light, fits)),
    ...LOOKALIKES.flatMap((pair) => readingsFrom(puzzle, starts[1].swapped(pair), fits, 2 * CLOSE)),
  ];
  const lowest = Math.min(...readings.map(({ total }) => total));
  if (solved.total > lowest + NEARLY_SOLVED * samples.length) return readings;
  return [...readings, solved, ...readingsFrom(puzzle, solved.light, fits)];
}

/** Each picture has one colour. It can't show its own light, so the search for a scrambled cube may miss this. */
function solvedReading(puzzle: Puzzle, start: Light, fits: Fits): Reading {
  const area = puzzle.pattern.count;
  const costs = start.costs();
  const sums = range(6).map((picture) =>
    range(6).map((color) =>
      costs.slice(area * picture, area * (picture + 1)).reduce((sum, row) => sum + row[color], 0),
    ),
  );
  const orders = range(6).reduce<number[][]>(
    (lists) =>
      lists.flatMap((list) =>
        range(6).flatMap((picture) => (list.includes(picture) ? [] : [[...list, picture]])),
      ),
    [[]],
  );
  const order = best(
    orders,
    (pictures) => -pictures.reduce((sum, picture, color) => sum + sums[picture][color], 0),
  );
  const faces = range(puzzle.stickerCount).map((slot) => puzzle.faceOf(slot));
  const layout = faces.map((face, slot) => area * order[face] + (slot % area));
  return fitted(puzzle, { cost: 0, layout, faces }, start, fits);
}

/**
 * Fits the light with no cube in mind but as many of each colour, from vague to sharp.
 * At first a picture counts as two samples. Otherwise a plain face's light would take on its colour.
 */
function sorted(light: Light): Light {
  for (let round = 0; round < 16; round++) {
    light.refit(balanced(light.costs()), Math.min(1, (2 / light.perPicture) ** (1 - round / 16)));
    light.noise *= 0.92;
    light.shading *= 0.97;
  }
  return light;
}

/** Weights that add up to 1 for each sample. Among cells that a quarter turn exchanges, each colour has the same share. */
function balanced(costs: number[][]): number[][] {
  const turned = turnedCells(costs.length / 6);
  const kinds = turned[0].map((cell) => Math.min(...turned.map((cells) => cells[cell])));
  let weights = costs.map((row) => row.map((cost) => Math.exp(-cost)));
  for (let round = 0; round < 15; round++) {
    const sums = kinds.map(() => new Float64Array(6));
    const totals = (i: number): Float64Array => sums[kinds[i % kinds.length]];
    weights.forEach((row, i) => row.forEach((weight, color) => (totals(i)[color] += weight)));
    weights = weights.map((row, i) => {
      const shares = row.map((weight, color) => weight / totals(i)[color]);
      const sum = shares.reduce((sum, share) => sum + share);
      return shares.map((share) => share / sum);
    });
  }
  return weights;
}

/** Goes back and forth between the best cube for the light and the best light for the cube. */
function readingsFrom(puzzle: Puzzle, light: Light, fits: Fits, limit = Infinity): Reading[] {
  let leader: Reading | undefined;
  for (let round = 0; ; round++) {
    // Each cube is judged in the light that suits it best, so that none has the advantage of the fit.
    const start = leader?.light ?? light;
    const readings = assemble(puzzle, start.costs(), 2 * CLOSE, leader ? Infinity : limit)
      // Another layout of the same colours needs no fit of its own.
      .filter(
        ({ cost }, i, [first]) => i < MAX_FITTED / puzzle.stickerCount || cost - first.cost < 1e-6,
      )
      .map((assembly) => fitted(puzzle, assembly, start, fits));
    if (!leader && !readings.length) return [];
    const next = best([...(leader ? [leader] : []), ...readings], ({ total }) => -total);
    if (round === 4 || String(next.colors) === String(leader?.colors)) return [next, ...readings];
    leader = next;
  }
}

function fitted(puzzle: Puzzle, assembly: Assembly, start: Light, fits: Fits): Reading {
  const colors = range(puzzle.stickerCount);
  assembly.layout.forEach((sample, slot) => (colors[sample] = assembly.faces[slot]));
  let fit = fits.get(String(colors));
  if (!fit) {
    const weights = colors.map((own) => range(6).map((color) => +(color === own)));
    const light = start.copy();
    for (let round = 0; round < 12; round++) {
      light.refit(weights);
      if (round < 4 || round % 4 === 3) light.calibrate(colors);
    }
    fits.set(String(colors), (fit = { light, total: light.total(colors) }));
  }
  return { ...assembly, ...fit, colors, total: fit.total + rarityOf(puzzle, assembly.faces) };
}

/** People scan a solved or nearly solved cube far more often than any one scrambled cube. */
function rarityOf(puzzle: Puzzle, faces: readonly number[]): number {
  const pieces = orbitsOf(puzzle).flatMap(({ places, isFixed }) => (isFixed ? [] : places));
  const astray = pieces.filter((slots) =>
    slots.some((slot) => faces[slot] !== puzzle.faceOf(slot)),
  );
  return Math.min(RARITY.perPiece * astray.length, RARITY.most);
}

/** The colours that suit the samples best when they need not make a cube, and how much less they cost. */
export function looseReading(reading: Reading): { colors: number[]; gain: number } {
  const light = reading.light.copy();
  let colors = [...reading.colors];
  for (let round = 0; round < 12; round++) {
    colors = light.costs().map((row) => row.indexOf(Math.min(...row)));
    light.refit(colors.map((own) => range(6).map((color) => +(color === own))));
    if (round % 3 === 2) light.calibrate(colors);
  }
  return { colors, gain: reading.light.total(reading.colors) - light.total(colors) };
}
