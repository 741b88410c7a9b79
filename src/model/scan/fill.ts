import { invariantsOf, parityOf } from '../core/puzzle/invariants.js';
import type { Orbit } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import type { Costs } from './layouts.js';

/** One way to fill an orbit's places. */
export interface Filled {
  readonly cost: number;
  readonly fillings: Uint8Array;
  readonly parity: number;
  /** Whether its twists don't add up, so that the cube can't be solved. */
  readonly isTwisted: boolean;
}

export interface Reach {
  /** The most that a way may cost, and by how much it may be dearer than the cheapest. */
  readonly limit: number;
  readonly margin: number;
  /** The cost of each thing that keeps a cube from being solved. */
  readonly broken: number;
}

/** Orbits of 24 pieces have no parity or twist to get right, and take a third of this. */
const BEAM = 60;

/** A look that a place can have, with a bit for each piece that gives it. */
type Look = { filling: number; pieces: number };
const knownLooks = new WeakMap<Orbit, Look[]>();

function looksOf(orbit: Orbit): Look[] {
  const looks = new Map<string, Look>();
  for (const [filling, shown] of orbit.shown.entries()) {
    const look = looks.get(String(shown)) ?? { filling, pieces: 0 };
    looks.set(String(shown), look);
    look.pieces |= 1 << Math.floor(filling / orbit.twists);
  }
  return [...looks.values()];
}

/** The cheapest ways to fill an orbit's places with each piece once, by beam search. The costs go by slot. */
export function fill(
  puzzle: Puzzle,
  orbit: Orbit,
  costs: Costs,
  { limit, margin, broken }: Reach,
): Filled[] {
  const { twists, shown } = orbit;
  const looks = knownLooks.get(orbit) ?? looksOf(orbit);
  knownLooks.set(orbit, looks);
  const places = orbit.places.map((slots, place) => ({
    place,
    options: looks
      .map(({ filling, pieces }) => ({
        filling,
        pieces,
        cost: slots.reduce((sum, slot, k) => sum + costs[slot][shown[filling][k]], 0),
      }))
      .sort((a, b) => a.cost - b.cost),
  }));
  // The surest places go first, so that the beam is spent on the doubtful ones.
  const sureness = ({ options }: (typeof places)[number]): number =>
    options[1].cost - 2 * options[0].cost;
  places.sort((a, b) => sureness(b) - sureness(a));
  const isUntwisted = invariantsOf(puzzle).untwisted.includes(orbit);
  const width = places.length > 12 ? BEAM / 3 : BEAM;
  let ahead = places.reduce((sum, { options }) => sum + options[0].cost, 0);
  let beam = [{ cost: 0, used: 0, turned: 0, fillings: new Uint8Array(places.length) }];
  for (const { place, options } of places) {
    ahead -= options[0].cost;
    const mustEven = isUntwisted && place === places[places.length - 1].place;
    const next: { state: (typeof beam)[number]; option: Look; cost: number }[] = [];
    let most = limit - ahead;
    const prune = (): void => {
      next.sort((a, b) => a.cost - b.cost).splice(width);
      most = next[width - 1]?.cost ?? most;
    };
    for (const state of beam) {
      for (const option of options) {
        let cost = state.cost + option.cost;
        if (cost > most) break;
        if (mustEven && (state.turned + option.filling) % twists) cost += broken;
        if (option.pieces & ~state.used && cost <= most && cost < Infinity)
          next.push({ state, option, cost });
      }
      if (next.length > 2 * width) prune();
    }
    prune();
    beam = next.map(({ state: { used, turned, fillings }, option: { filling, pieces }, cost }) => ({
      cost,
      used: used | (pieces & ~used & -(pieces & ~used)),
      turned: turned + filling,
      fillings: fillings.slice().fill(filling, place, place + 1),
    }));
  }
  const all = beam.map(({ cost, fillings, turned }) => ({
    cost,
    fillings,
    parity: parityOf(orbit, [...fillings]),
    isTwisted: isUntwisted && turned % twists > 0,
  }));
  const least = [0, 1].map((parity) => all.find((way) => way.parity === parity)?.cost ?? Infinity);
  return all.filter(({ cost, parity }) => cost <= least[parity] + margin);
}
