import { best, range } from '../math/numbers.js';
import { lettersOf } from '../puzzle/hold.js';
import { CUBE } from '../solver/cubie.js';
import { CENTERS } from '../solver/facelets.js';
import { problemsOf } from '../solver/problems.js';
import { assemble } from './assemble.js';
import type { Assembly } from './assemble.js';
import { mostAlikePair } from './duplicates.js';
import { Light, MISNAMED } from './light.js';
import type { Rgb } from './picture.js';

/** A cube that has been read from pictures. It can always be solved. */
export interface Scan {
  /** A colour letter for each sticker, held `wg`, in facelet order. */
  readonly colors: string;
  /** The stickers to check, counted from 0 in facelet order. */
  readonly uncertain: number[];
}

/** Why some pictures, counted from 0, make no cube. */
export interface Refusal {
  readonly message: string;
  readonly pictures: number[];
}

interface Reading extends Assembly {
  /** The colour of each sample. */
  readonly colors: readonly number[];
  readonly light: Light;
  readonly total: number;
}

/** The light that has been fitted to each list of colours. */
type Fits = Map<string, Pick<Reading, 'light' | 'total'>>;

/** Another cube that costs less than this more is a rival. It is about a thousandth as likely. */
const CLOSE = 7;
/** A sticker is overruled when the cube gives it a colour that costs this more than its likeliest. */
const OVERRULED = 1.5;
const MAX_OVERRULED = 9;
const MAX_RIVALS = 24;

/** The colours that bad light makes alike, and that are opposite: white and yellow, red and orange. */
const LOOKALIKES = [
  [0, 3],
  [1, 4],
];
/** Where several cubes fit, one that the pictures make as U R F D L B of a net is this much cheaper. */
const AS_IN_NET = 4;

/** Decides all 54 colours together, from nine samples of each face in any order and rotation. */
export function readCube(faces: readonly (readonly Rgb[])[]): Scan | Refusal {
  const samples = faces.flat();
  const starts = [new Light(samples), Light.balanced(samples)].map(sorted);
  const fits: Fits = new Map();
  const readings = [
    ...starts.flatMap((light) => readingsFrom(light, fits)),
    ...LOOKALIKES.flatMap((pair) => readingsFrom(starts[1].swapped(pair), fits, 2 * CLOSE)),
  ];
  const lowest = Math.min(...readings.map(({ total }) => total));
  const rivals = readings.filter(({ total }) => total < lowest + CLOSE);
  const inNet = rivals.flatMap((reading) => {
    const faces = asInNet(reading.colors);
    return faces ? [{ ...reading, ...faces, total: reading.total - AS_IN_NET }] : [];
  });
  const chosen = best([...inNet, ...rivals], ({ total }) => -total);
  const { light, colors, layout } = chosen;
  const costs = light.costs();
  const overruled = range(54).filter(
    (i) => costs[i][colors[i]] > Math.min(...costs[i]) + OVERRULED,
  );
  const refusal = refusalOf(faces, light, overruled);
  if (refusal) return refusal;

  const misnamed = LOOKALIKES.filter((_, i) => light.misnamings()[i] > MISNAMED / 2).flat();
  const uncertain = range(54).filter(
    (slot) =>
      overruled.includes(layout[slot]) ||
      // So many in one picture may mean that its grid is off.
      overruledIn(overruled, Math.floor(layout[slot] / 9)) > 2 ||
      misnamed.includes(chosen.faces[slot]) ||
      rivals.some(({ faces }) => faces[slot] !== chosen.faces[slot]),
  );
  return { colors: lettersOf(CUBE, chosen.faces), uncertain };
}

/** Fits the light with no cube in mind but nine of each colour, from vague to sharp. */
function sorted(light: Light): Light {
  for (let round = 0; round < 16; round++) {
    light.refit(balanced(light.costs()));
    light.noise *= 0.92;
    light.shading *= 0.97;
  }
  return light;
}

/** Weights that add up to 1 for each sample, and for each colour to one centre and eight others. */
function balanced(costs: number[][]): number[][] {
  let weights = costs.map((row) => row.map((cost) => Math.exp(-cost)));
  for (let round = 0; round < 15; round++) {
    const [centers, others] = [new Float64Array(6), new Float64Array(6)];
    const totals = (i: number): Float64Array => (i % 9 === 4 ? centers : others);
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
function readingsFrom(light: Light, fits: Fits, limit = Infinity): Reading[] {
  let leader: Reading | undefined;
  for (let round = 0; ; round++) {
    // Each cube is judged in the light that suits it best, so that none has the advantage of the fit.
    const start = leader?.light ?? light;
    const readings = assemble(start.costs(), 2 * CLOSE, leader ? Infinity : limit)
      .slice(0, MAX_RIVALS)
      .map((assembly) => fitted(assembly, start, fits));
    if (!leader && !readings.length) return [];
    const next = best([...(leader ? [leader] : []), ...readings], ({ total }) => -total);
    if (round === 4 || String(next.colors) === String(leader?.colors)) return [next, ...readings];
    leader = next;
  }
}

function fitted(assembly: Assembly, start: Light, fits: Fits): Reading {
  const colors = range(54).map((sample) => assembly.faces[assembly.layout.indexOf(sample)]);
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
  return { ...assembly, ...fit, colors };
}

const overruledIn = (overruled: readonly number[], picture: number): number =>
  overruled.filter((sample) => Math.floor(sample / 9) === picture).length;

/** The cube that the pictures make as U R F D L B of a net, in any hold, if they make one. */
function asInNet(colors: readonly number[]): Omit<Assembly, 'cost'> | undefined {
  return CUBE.solid.allRotations
    .map((hold) => colors.map((_, slot) => CUBE.rotateSlot(hold, slot)))
    .map((layout) => ({ layout, faces: layout.map((sample) => colors[sample]) }))
    .find(
      ({ faces }) =>
        CENTERS.every((slot, face) => faces[slot] === face) &&
        !problemsOf(CUBE, [...lettersOf(CUBE, faces)]).length,
    );
}

function refusalOf(
  faces: readonly (readonly Rgb[])[],
  light: Light,
  overruled: readonly number[],
): Refusal | undefined {
  const misnaming = Math.max(...light.misnamings()) / MISNAMED;
  const isStrained = overruled.length > 1 || misnaming > 0.5 || Math.max(...light.oddities()) > 4;
  const { pictures, difference } = mostAlikePair(faces);
  if (difference < (isStrained ? 1.6 : 0.1)) {
    const [first, second] = pictures.map((picture) => picture + 1);
    const message = `Picture ${second} shows the same face as picture ${first}. Replace one with the face that is missing.`;
    return { message, pictures };
  }
  // Mirrored pictures show a sound cube in which two opposite colours have changed names.
  if (overruled.length < 2 && misnaming > 0.95) {
    const message =
      "The colours lie as in a mirror. Use pictures that aren't mirrored, as a selfie camera's may be.";
    return { message, pictures: range(6) };
  }
  if (overruled.length > MAX_OVERRULED) {
    const worst = best(range(6), (picture) => overruledIn(overruled, picture));
    const message = `The pictures don't make one cube, and picture ${worst + 1} fits worst. Check its grid, and turn no layer between pictures.`;
    return { message, pictures: [worst] };
  }
}
