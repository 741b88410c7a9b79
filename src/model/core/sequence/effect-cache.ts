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

/** Keeps a copy of an effect that took `work` turns to find. Past the cap, the oldest make room. */
export type KeepEffect = (entry: CacheEntry, effect: Arrangement, work: number) => Effect;

export const staysCached = ({ wasted = 0 }: CacheEntry): boolean => wasted > MAX_WASTED;

/** @param extraBytes What an effect weighs beyond its array. */
export function effectCache(extraBytes = 0): KeepEffect {
  /** A queue as two stacks, since `shift` copies a long list. The oldest is the last of `older`. */
  let older: CacheEntry[] = [];
  let newer: CacheEntry[] = [];
  let cachedBytes = 0;
  // On a small puzzle, the objects round an effect weigh more than its slots.
  const bytesOf = (effect: Effect): number => effect.byteLength + extraBytes + 1000;

  return (entry, effect, work) => {
    const { length } = effect;
    entry.wasted = entry.wasted === undefined ? 0 : entry.wasted + work;
    const stays = staysCached(entry);
    let copy: Effect | undefined;
    while (!stays && cachedBytes > MAX_CACHED_BYTES) {
      if (!older.length) [older, newer] = [newer.reverse(), older];
      const oldest = older.pop() as CacheEntry;
      const dropped = oldest.effect as Effect;
      oldest.effect = undefined;
      cachedBytes -= bytesOf(dropped);
      if (dropped.length === length) copy = dropped;
    }
    copy ??= length <= 2 ** 16 ? new Uint16Array(length) : new Int32Array(length);
    copy.set(effect);
    if (!stays) {
      newer.push(entry);
      cachedBytes += bytesOf(copy);
    }
    return (entry.effect = copy);
  };
}
