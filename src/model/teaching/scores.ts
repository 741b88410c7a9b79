/** How practice of one case or stage has gone. Later attempts count for more. */
export interface Score {
  readonly attempts: number;
  /** The share of attempts that needed help, from 0 to 1. */
  readonly missed: number;
  /** The time of those that didn't, or 0. */
  readonly ms: number;
}

/** By `scoreKey`. */
export type Scores = Readonly<Record<string, Score>>;

/** How much the latest attempt counts. */
const LATEST = 0.4;
const UNSEEN_WEIGHT = 3;

/** @param ms Nothing for an attempt that needed help. */
export function scored(before: Score | undefined, ms: number | undefined): Score {
  const blend = (old: number, now: number): number => old + LATEST * (now - old);
  const miss = +(ms === undefined);
  return {
    attempts: (before?.attempts ?? 0) + 1,
    missed: before ? Math.round(100 * blend(before.missed, miss)) / 100 : miss,
    ms: Math.round(ms === undefined ? (before?.ms ?? 0) : blend(before?.ms || ms, ms)),
  };
}

/** The index of one of some scores. One that is always missed comes nine times as often as one that is known, and a slow one up to five. */
export function pickWeak(scores: readonly (Score | undefined)[], random: () => number): number {
  const times = scores.flatMap((score) => score?.ms || []);
  const usual = times.reduce((sum, ms) => sum + ms, 0) / times.length || 1;
  const weights = scores.map((score) =>
    score
      ? 1 + 8 * score.missed + 4 * Math.min(1, Math.max(0, score.ms / usual - 1))
      : UNSEEN_WEIGHT,
  );
  let left = random() * weights.reduce((sum, weight) => sum + weight);
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  );
}
