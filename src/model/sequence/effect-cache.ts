import type { Arrangement } from '../puzzle/puzzle.js';
import type { Effect } from './permute.js';

/** What is known of a shared sequence that has run before. */
export interface CacheEntry {
  effect?: Effect;
  /** The work, in turns, of finding its effect again after the cache dropped it. Unset until it is first kept. */
  wasted?: number;
}

const MAX_CACHED_BYTES = 24e6;
/**
 * An effect that has cost this much by being dropped stays for as long as its entry does. A cache that
 * could always drop it would take exponential time over definitions that each use earlier ones twice.
 */
const MAX_WASTED = 400;

/** Oldest first. */
const cached: CacheEntry[] = [];
let cachedBytes = 0;

/** Keeps a copy of an effect that took `work` turns to find. Past the cap, the oldest make room. */
export function keepEffect(entry: CacheEntry, effect: Arrangement, work: number): Effect {
  const { length } = effect;
  entry.wasted = entry.wasted === undefined ? 0 : entry.wasted + work;
  const stays = entry.wasted > MAX_WASTED;
  let copy: Effect | undefined;
  while (!stays && cachedBytes > MAX_CACHED_BYTES) {
    const oldest = cached.shift() as CacheEntry;
    const dropped = oldest.effect as Effect;
    oldest.effect = undefined;
    cachedBytes -= bytesOf(dropped);
    if (dropped.length === length) copy = dropped;
  }
  copy ??= length <= 2 ** 16 ? new Uint16Array(length) : new Int32Array(length);
  copy.set(effect);
  if (!stays) {
    cached.push(entry);
    cachedBytes += bytesOf(copy);
  }
  return (entry.effect = copy);
}

/** On a small puzzle, the objects round an effect weigh more than its slots. */
const bytesOf = (effect: Effect): number => effect.byteLength + 1000;
