import { best, range } from '../../core/math/numbers.js';
import { puzzleOf } from '../../core/puzzle/puzzle.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { cube } from '../../puzzles/cube/cube.js';
import type { Rgb } from '../picture.js';
import type { View } from '../outline/sample.js';

/** The samples of some views of one cube, face after face. */
export interface Samples {
  /** How many a face has. */
  readonly area: number;
  readonly colors: readonly Rgb[];
  /** For each, the chance that something hides its sticker, and the cost of saying so. */
  readonly covered: readonly number[];
  readonly hiding: readonly number[];
  /** For each view, the numbers of its faces among those of all views. */
  readonly groups: readonly (readonly number[])[];
}

/**
 * The least chance that a sticker is hidden, and what the colour in front of it then costs.
 * Skin is by far the likeliest thing to be there.
 */
const HIDDEN = { skin: { chance: 0.01, cost: 3.5 }, other: { chance: 0.0003, cost: 6.5 } };
const MOST_COVERED = 0.97;

export function isLikeSkin([red, green, blue]: Rgb): boolean {
  const [saturation, yellowness] = [1 - blue / red, (green - blue) / (red - blue)];
  return saturation > 0.15 && saturation < 0.6 && yellowness > 0.08 && yellowness < 0.68;
}

export function samplesOf(views: readonly View[]): Samples {
  const area = views[0].size ** 2;
  const colors = views.flatMap((view) => view.colors);
  const covered = views.flatMap((view) => view.covered.map((own) => Math.min(own, MOST_COVERED)));
  const hiding = colors.map((color, i) => {
    const { chance, cost } = HIDDEN[isLikeSkin(color) ? 'skin' : 'other'];
    return cost + Math.log(1 / Math.max(chance, covered[i]) - 1);
  });
  let faces = 0;
  const groups = views.map((view) => range(view.colors.length / area).map(() => faces++));
  return { area, colors, covered, hiding, groups };
}

export function withoutView(samples: Samples, view: number): Samples {
  const { area, colors, covered, hiding, groups } = samples;
  const { 0: first, length } = groups[view];
  const cut = <T>(all: readonly T[]): T[] => all.toSpliced(area * first, area * length);
  return {
    area,
    colors: cut(colors),
    covered: cut(covered),
    hiding: cut(hiding),
    groups: groups
      .toSpliced(view, 1)
      .map((faces) => faces.map((face) => (face < first ? face : face - length))),
  };
}

/** The numbers of the samples of some faces. */
export const samplesIn = (area: number, faces: readonly number[]): number[] =>
  faces.flatMap((face) => range(area).map((cell) => area * face + cell));

/** Each way in which one face or three can lie on a cube, as the slot of each sample. The first is F, or R F U. */
export function placementsOf(puzzle: Puzzle, faces: number): number[][] {
  const area = puzzle.pattern.count;
  const maps = puzzle.solid.allRotations.map((rotation) => puzzle.slotMap(rotation));
  const [up, right, front] = range(3);
  const [onward] = maps.filter(
    (map) => puzzle.faceOf(map[area * right]) === front && puzzle.faceOf(map[area * front]) === up,
  );
  const slots = samplesIn(area, [faces === 1 ? front : right]);
  while (slots.length < area * faces) slots.push(onward[slots[slots.length - area]]);
  return maps.map((map) => slots.map((slot) => map[slot]));
}

/** What a view would show with left and right exchanged. */
export function mirrorImageOf({ size, colors, covered }: View): View {
  const area = size * size;
  const sources = colors.map((_, i) => {
    const [row, column] = [Math.floor((i % area) / size), i % size];
    // The faces round a corner change their order, and each keeps that corner at its top left.
    return colors.length === area
      ? size * row + size - 1 - column
      : area * (2 - Math.floor(i / area)) + size * column + row;
  });
  return { size, colors: sources.map((i) => colors[i]), covered: sources.map((i) => covered[i]) };
}

/** Each face of a view as a view of its own. */
export const singleFacesOf = ({ size, colors, covered }: View): View[] =>
  range(colors.length / size ** 2).map((face) => {
    const own = samplesIn(size ** 2, [face]);
    return { size, colors: own.map((i) => colors[i]), covered: own.map((i) => covered[i]) };
  });

export const cubeOf = ([{ size }]: readonly View[]): Puzzle => puzzleOf(cube, size);

/** The faces of the cube that each view shows, given the slot of each sample. */
export const facesShown = ({ area, groups }: Samples, slots: readonly number[]): number[][] =>
  groups.map((faces) => faces.map((face) => Math.floor(slots[area * face] / area)));

/** For each view that shows no face that those before it don't, the first of them that it has most in common with. */
export const repeatsAmong = (shown: readonly (readonly number[])[]): (number | undefined)[] =>
  shown.map((faces, view) =>
    faces.every((face) => shown.slice(0, view).flat().includes(face))
      ? best(range(view), (other) => shown[other].filter((face) => faces.includes(face)).length)
      : undefined,
  );
