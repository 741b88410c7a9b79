import { range } from '../../core/math/numbers.js';
import { parityOf } from '../../core/puzzle/invariants.js';
import { fillingsOf } from '../../core/puzzle/orbits.js';
import type { Arrangement } from '../../core/puzzle/puzzle.js';
import { closure } from './centres.js';
import { actionsOn, bitsWhere, PUZZLE, R, setMoves, THIRD_MOVES, WINGS } from './moves.js';

/**
 * An edge has two wings. The third phase's moves keep twelve of their places apart from the other twelve,
 * one of each edge. Those are the edge's first and second place.
 */

const SLOTS = WINGS.places.map(([slot]) => slot);
const ACTIONS = actionsOn(SLOTS);
const facesAt = (place: number): number[] => WINGS.places[place].map((slot) => PUZZLE.faceOf(slot));
const isOnSide = (place: number): number => +facesAt(place).some((face) => face % 3 === R);
const keyOf = (faces: readonly number[]): number => (1 << faces[0]) | (1 << faces[1]);

/** The edges between left and right come first. */
const FIRSTS = [
  ...closure([0], THIRD_MOVES, (place, move) => ACTIONS[move][place]).numbers.keys(),
].sort((a, b) => isOnSide(a) - isOnSide(b));
const edgeBetween = (faces: readonly number[]): number =>
  FIRSTS.findIndex((place) => keyOf(facesAt(place)) === keyOf(faces));
const EDGE_OF = range(24).map((place) => edgeBetween(facesAt(place)));
const SECONDS = FIRSTS.map((first, edge) =>
  EDGE_OF.findIndex((own, place) => own === edge && place !== first),
);

export const WING_MOVES = setMoves(SLOTS);
export const FIRST_PLACES = bitsWhere(range(24), (place) => FIRSTS.includes(place));

/** For each edge, the places of its wings; and those of the wings that belong in a first place. */
export function wingSets(stickers: Arrangement): { pairs: Int32Array; firsts: number } {
  const pairs = new Int32Array(12);
  const wings = fillingsOf(PUZZLE, WINGS, stickers);
  wings.forEach((wing, place) => (pairs[EDGE_OF[wing]] |= 1 << place));
  return { pairs, firsts: bitsWhere(wings, (wing) => FIRSTS.includes(wing)) };
}

const edgesIn = (places: readonly number[], stickers: Arrangement): number[] => {
  const wings = fillingsOf(PUZZLE, WINGS, stickers);
  return places.map((place) => EDGE_OF[wings[place]]);
};

/** The parity of the edges, once each has both its wings. */
export const edgeParity = (stickers: Arrangement): number =>
  parityOf(WINGS, edgesIn(FIRSTS, stickers));

/** For each first place, the second place that has its wing's partner. */
export function pairingOf(stickers: Arrangement): number[] {
  const seconds = edgesIn(SECONDS, stickers);
  return edgesIn(FIRSTS, stickers).map((edge) => seconds.indexOf(edge));
}

/** Where something takes the first places, and the second. */
export type Change = readonly [readonly number[], readonly number[]];

export const changeOf = (move: number): Change => [
  FIRSTS.map((place) => EDGE_OF[ACTIONS[move][place]]),
  SECONDS.map((place) => EDGE_OF[ACTIONS[move][place]]),
];

/** The eight rotations about the left-right axis or across it. Those that trade first for second are mirrored too. */
export const SYMMETRIES: readonly (readonly number[])[] = PUZZLE.solid.allRotations
  .filter((rotation) => PUZZLE.solid.rotateFace(rotation, R) % 3 === R)
  .map((rotation) => {
    const trades = !FIRSTS.includes(SLOTS.indexOf(PUZZLE.rotateSlot(rotation, SLOTS[0])));
    const image = (face: number): number =>
      PUZZLE.solid.rotateFace(rotation, trades && face % 3 === R ? (face + 3) % 6 : face);
    return FIRSTS.map((place) => edgeBetween(facesAt(place).map(image)));
  });
