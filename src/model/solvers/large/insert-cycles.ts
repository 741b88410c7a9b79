import type { Pausable } from '../../search/pausable.js';
import type { Alphabet, Word } from './alphabet.js';
import type { Cycles } from './cycles.js';

/** About how many moves it takes to bring one more look-alike home, and to save one more cycle of edges. */
export const MOVES_PER_PIECE = 1.6;

/** An orbit's pieces, each numbered by the place that it starts in. */
export interface Pieces {
  /** What each looks like, and what each place should show. */
  readonly looks: readonly number[];
  readonly wanted: readonly number[];
  readonly isDistinct: boolean;
}

interface Skeleton {
  readonly moves: Word;
  /** The pieces that are still astray at the end; or, where each is distinct, twice the cycles that they need. */
  readonly left: number;
}

interface Insertion {
  readonly into: Word;
  readonly at: number;
  readonly word: Word;
  readonly left: number;
  readonly score: number;
}

/** Given the place where each piece ends. */
function measureOf({ looks, wanted, isDistinct }: Pieces): (ends: Uint16Array) => number {
  const size = looks.length;
  if (!isDistinct) {
    return (ends) => {
      let astray = 0;
      for (let piece = 0; piece < size; piece++) if (looks[piece] !== wanted[ends[piece]]) astray++;
      return astray;
    };
  }
  const owners = wanted.map((look) => looks.indexOf(look));
  const seen = new Int32Array(size);
  let stamp = 0;
  // A cycle of three pieces makes at most two more cycles of odd length.
  return (ends) => {
    let left = size;
    stamp++;
    for (let first = 0; first < size; first++) {
      let length = 0;
      for (let piece = first; seen[piece] !== stamp; piece = owners[ends[piece]], length++)
        seen[piece] = stamp;
      left -= length & 1;
    }
    return left;
  };
}

/**
 * Solves an orbit by putting cycles of three into some moves, each where most of it cancels. A cycle makes
 * three pieces take over each other's routes, so it does the same wherever it is put.
 *
 * @param width How many skeletons are carried on side by side.
 */
export function* insertCycles(
  alphabet: Alphabet,
  cycles: Cycles,
  pieces: Pieces,
  moves: Word,
  width: number,
): Pausable<Word> {
  const size = pieces.looks.length;
  const measure = measureOf(pieces);

  /** The place of each piece before each move, and at the end. */
  function routes(moves: Word): Uint16Array {
    const places = new Uint16Array(size * (moves.length + 1));
    for (let piece = 0; piece < size; piece++) places[piece] = piece;
    for (let at = 0; at < moves.length; at++) {
      const action = cycles.actions[moves[at]];
      for (let i = at * size; i < (at + 1) * size; i++) places[i + size] = action[places[i]];
    }
    return places;
  }

  function cheapest(into: Word, places: Uint16Array, trio: number[], left: number): Insertion[] {
    const [x, y, z] = trio;
    let least = Infinity;
    let best = -1;
    let bestAt = 0;
    for (let at = 0, row = 0; at <= into.length; at++, row += size) {
      const codes = cycles.codesFor(places[row + x], places[row + y], places[row + z]);
      if (!codes) continue;
      for (let i = 0; i < codes.length; i++) {
        const cost = alphabet.cost(into, at, cycles.spell(codes[i]));
        if (cost >= least) continue;
        least = cost;
        best = codes[i];
        bestAt = at;
      }
    }
    const score = into.length + least + MOVES_PER_PIECE * left;
    return best < 0 ? [] : [{ into, at: bestAt, word: [...cycles.spell(best)], left, score }];
  }

  function insertions({ moves, left }: Skeleton): Insertion[] {
    const places = routes(moves);
    const ends = places.slice(-size);
    const isAstray = pieces.looks.map((look, piece) => +(look !== pieces.wanted[ends[piece]]));
    const trios: { trio: number[]; left: number }[] = [];
    for (let x = 0; x < size; x++) {
      for (let y = x + 1; y < size; y++) {
        for (let z = x + 1; z < size; z++) {
          if (z === y || isAstray[x] + isAstray[y] + isAstray[z] < 2) continue;
          const a = ends[x];
          const b = (ends[x] = ends[y]);
          const c = (ends[y] = ends[z]);
          ends[z] = a;
          const after = measure(ends);
          if (after <= left - 2) trios.push({ trio: [x, y, z], left: after });
          ends[x] = a;
          ends[y] = b;
          ends[z] = c;
        }
      }
    }
    const found = trios.flatMap(({ trio, left }) => cheapest(moves, places, trio, left));
    if (found.length) return found;
    const [{ trio, left: after }] = trios;
    const word = cycles.withSetup(ends[trio[0]], ends[trio[1]], ends[trio[2]]);
    const score = moves.length + word.length + MOVES_PER_PIECE * after;
    return [{ into: moves, at: moves.length, word, left: after, score }];
  }

  let skeletons: Skeleton[] = [{ moves, left: measure(routes(moves).slice(-size)) }];
  let best: Word | undefined;
  while (skeletons.length) {
    for (const { moves, left } of skeletons)
      if (!left && moves.length < (best?.length ?? Infinity)) best = moves;
    const found: Insertion[][] = [];
    for (const skeleton of skeletons) {
      if (skeleton.left && skeleton.moves.length < (best?.length ?? Infinity))
        found.push(insertions(skeleton));
      yield;
    }
    const options = found.flat().sort((a, b) => a.score - b.score);
    const next = new Map<string, Skeleton>();
    for (const { into, at, word, left } of options) {
      const moves = alphabet.inserted(into, at, word);
      if (next.set(String(moves), { moves, left }).size >= width) break;
    }
    skeletons = [...next.values()];
  }
  return best ?? moves;
}
