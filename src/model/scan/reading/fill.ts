import { invariantsOf, parityOf } from '../../core/puzzle/invariants.js';
import type { Orbit } from '../../core/puzzle/orbits.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Costs } from './layouts.js';
import { cheapestMatching } from './matching.js';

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
/** What puts the piece of the cheapest matching before others that cost as much. */
const FIRST = 1e-9;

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

/**
 * The cheapest ways to fill an orbit's places with each piece once, by beam search. The costs go by slot.
 * Each choice costs what it adds to the cheapest matching, so the beam never spends a piece that a later place needs.
 */
export function fill(
  puzzle: Puzzle,
  orbit: Orbit,
  costs: Costs,
  { limit, margin, broken }: Reach,
): Filled[] {
  const { twists, shown } = orbit;
  const looks = knownLooks.get(orbit) ?? looksOf(orbit);
  knownLooks.set(orbit, looks);
  const own = orbit.places.map((slots) =>
    shown.map((faces) => slots.reduce((sum, slot, k) => sum + costs[slot][faces[k]], 0)),
  );
  const byPiece = own.map((row) =>
    own.map((_, piece) => Math.min(...row.slice(twists * piece, twists * (piece + 1)))),
  );
  const { columnOf, rowPrices, columnPrices } = cheapestMatching(byPiece);
  const floor = byPiece.reduce((sum, row, place) => sum + row[columnOf[place]], 0);
  if (floor > limit) return [];
  const places = own.map((row, place) => ({
    place,
    options: looks
      .map(({ filling, pieces }) => {
        const price = rowPrices[place] + columnPrices[Math.floor(filling / twists)];
        const isMatched = pieces & (1 << columnOf[place]);
        return { filling, pieces, cost: row[filling] - price - (isMatched ? FIRST : 0) };
      })
      .sort((a, b) => a.cost - b.cost),
  }));
  // The surest places go first, so that the beam is spent on the doubtful ones.
  const sureness = ({ options }: (typeof places)[number]): number =>
    options[1].cost + options[options.length >> 1].cost / 4;
  places.sort((a, b) => sureness(b) - sureness(a));
  const isUntwisted = invariantsOf(puzzle).untwisted.includes(orbit);
  const width = places.length > 12 ? BEAM / 3 : BEAM;
  let beam = [{ cost: floor, used: 0, turned: 0, fillings: new Uint8Array(places.length) }];
  for (const { place, options } of places) {
    const mustEven = isUntwisted && place === places[places.length - 1].place;
    const next: { state: (typeof beam)[number]; option: Look; cost: number }[] = [];
    let most = limit;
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
