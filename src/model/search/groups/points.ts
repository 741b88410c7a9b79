import { fillingsOf, orbitsOf, spotsOf, spotsOfSlots } from '../../core/puzzle/orbits.js';
import type { Orbit } from '../../core/puzzle/orbits.js';
import type { Puzzle, ReadonlyArrangement } from '../../core/puzzle/puzzle.js';
import type { PiecePositions } from '../jobs.js';

/** Where a move takes each point. The points are the spots of all orbits, numbered in a row. */
export type Action = Uint16Array;

export const spotCount = ({ places, twists }: Orbit): number => places.length * twists;

/** Each orbit's first point, and last of all the number of points. */
export function firstPoints(puzzle: Puzzle): number[] {
  const firsts = [0];
  for (const orbit of orbitsOf(puzzle)) firsts.push(firsts[firsts.length - 1] + spotCount(orbit));
  return firsts;
}

/** @param targets Where each slot's sticker goes. */
export function actionOf(puzzle: Puzzle, targets: ReadonlyArrangement): Action {
  const spots = spotsOfSlots(puzzle);
  const points: number[] = [];
  for (const { places, twists } of orbitsOf(puzzle)) {
    const first = points.length;
    for (const slots of places)
      for (let k = 0; k < twists; k++) points.push(first + spots[targets[slots[k]]]);
  }
  return Uint16Array.from(points);
}

export const positionOf = (puzzle: Puzzle, stickers: ReadonlyArrangement): PiecePositions =>
  orbitsOf(puzzle).map((orbit) => spotsOf(orbit, fillingsOf(puzzle, orbit, stickers)));

export function inverted(action: Action): Action {
  const result = new Uint16Array(action.length);
  for (let point = 0; point < action.length; point++) result[action[point]] = point;
  return result;
}

/** `first`, then `second`. The result may be written over `first`. */
export function composed(
  first: Action,
  second: Action,
  result: Action = new Uint16Array(first.length),
): Action {
  for (let point = 0; point < first.length; point++) result[point] = second[first[point]];
  return result;
}

export const identity = (points: number): Action => new Uint16Array(points).map((_, i) => i);

/** The same place, twisted further. */
export const twisted = (spot: number, steps: number, twists: number): number =>
  spot - (spot % twists) + ((spot + steps) % twists);
