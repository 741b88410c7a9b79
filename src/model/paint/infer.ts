import { range } from '../math/numbers.js';
import type { Hold } from '../puzzle/hold.js';
import { slotName } from '../puzzle/pieces.js';
import { ARROWS, CUBE, EDGES, PLACES } from '../solver/cubie.js';
import { CENTERS, FILLINGS } from '../solver/facelets.js';
import { problemsOf } from '../solver/problems.js';
import { BLANK } from './painting.js';
import type { Colors, Fault, Inference } from './painting.js';
import { printColors } from './read.js';

type Filling = (typeof FILLINGS)[number][number];

const { colorNames } = CUBE.shape;

/** What follows from a painting. Centres that it leaves open are those of the `usual` hold, if they can be. */
export function infer(given: Colors, usual: Hold): Inference {
  const colors = [...given];
  const centerIn = (hold: Hold, face: number): number => CUBE.solid.rotateFace(hold, face);
  const hold = [usual, ...CUBE.solid.allRotations].find((hold) =>
    CENTERS.every((slot, face) => given[slot] === BLANK || given[slot] === centerIn(hold, face)),
  );
  if (hold !== undefined) CENTERS.forEach((slot, face) => (colors[slot] = centerIn(hold, face)));

  // Pieces are judged in the cube's own frame. Without a hold, they can still be judged one by one.
  const toHeld = CUBE.slotMap(CUBE.solid.invert(hold ?? 0));
  const slotsOf = (place: number): number[] => PLACES[place].map((slot) => toHeld[slot]);
  const fits = FILLINGS.map((fillings, place) =>
    fillings.filter(({ shown }) =>
      slotsOf(place).every((slot, i) => [BLANK, shown[i]].includes(given[slot])),
    ),
  );
  const faults = pieceFaults(given, fits, slotsOf);
  if (hold === undefined) {
    const message =
      "These centres aren't those of a cube with the usual colours: white up and green front has red on the right.";
    faults.unshift({ message, facelets: CENTERS.filter((slot) => given[slot] !== BLANK) });
  }
  const solvable = faults.length ? undefined : solvableOf(fits);
  (solvable ?? fits).forEach((fillings, place) =>
    slotsOf(place).forEach((slot, i) => {
      if (new Set(fillings.map(({ shown }) => shown[i])).size === 1)
        colors[slot] = fillings[0].shown[i];
    }),
  );
  if (faults.length || solvable) return { colors, faults };
  if (!colors.includes(BLANK))
    return { colors, faults: problemsOf(CUBE, [...printColors(colors)]) };
  const excess = range(6).filter((color) => colors.filter((other) => other === color).length > 9);
  const message = excess.length
    ? `There is too much ${excess.map((color) => colorNames[color]).join(' and ')}.`
    : 'No cube that can be solved has all these stickers. Check them.';
  return {
    colors,
    faults: [{ message, facelets: range(54).filter((slot) => excess.includes(given[slot])) }],
  };
}

function pieceFaults(
  given: Colors,
  fits: Filling[][],
  slotsOf: (place: number) => number[],
): Fault[] {
  const painted = (place: number): number[] =>
    slotsOf(place).filter((slot) => given[slot] !== BLANK);
  const where = (place: number): string =>
    painted(place)
      .map((slot) => slotName(CUBE, slot))
      .join(' ');
  const only = fits.map((fillings) => (fillings.length === 1 ? fillings[0].value >> 2 : NaN));
  return fits.flatMap((fillings, place) => {
    const colors = painted(place)
      .map((slot) => colorNames[given[slot]])
      .join('-');
    const piece = `The ${colors} ${place < EDGES ? 'corner' : 'edge'} at ${where(place)}`;
    if (!fillings.length) return [{ message: `${piece} can't exist.`, facelets: painted(place) }];
    const first = only.indexOf(only[place]);
    if (first < 0 || first === place) return [];
    return [
      {
        message: `${piece} is also at ${where(first)}.`,
        facelets: [place, first].flatMap(painted),
      },
    ];
  });
}

/** Those of each place's fillings that are part of some solvable cube, if there is one. */
function solvableOf(fits: Filling[][]): Filling[][] | undefined {
  const kinds = [paritiesOf(fits, 0, EDGES), paritiesOf(fits, EDGES, ARROWS)];
  const common = kinds[0].all & kinds[1].all;
  if (!common) return;
  return fits.map((fillings, place) =>
    fillings.filter((filling) => (kinds[+(place >= EDGES)].of.get(filling) ?? 0) & common),
  );
}

/**
 * The parities, as two bits, that the corners or the edges can have with no piece twisted: in all, and
 * with each filling. It goes through every set of pieces that the first places can use up.
 */
function paritiesOf(
  fits: Filling[][],
  from: number,
  to: number,
): { all: number; of: Map<Filling, number> } {
  const of = new Map<Filling, number>();
  const known = new Int8Array(6 << (to - from)).fill(-1);
  const sides = PLACES[from].length;
  const finish = (place: number, used: number, turned: number, parity: number): number => {
    if (place === to) return turned ? 0 : 1 << parity;
    const key = 6 * used + 2 * turned + parity;
    if (known[key] >= 0) return known[key];
    let all = 0;
    for (const filling of fits[place]) {
      const piece = (filling.value >> 2) - from;
      if (used & (1 << piece)) continue;
      let crossed = parity;
      for (let later = used >> piece; later; later &= later - 1) crossed ^= 1;
      const found = finish(
        place + 1,
        used | (1 << piece),
        (turned + (filling.value & 3)) % sides,
        crossed,
      );
      if (found) of.set(filling, found | (of.get(filling) ?? 0));
      all |= found;
    }
    return (known[key] = all);
  };
  return { all: finish(from, 0, 0, 0), of };
}
