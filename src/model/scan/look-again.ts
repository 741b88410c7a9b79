import type { Candidate } from './outline/find-views.js';
import { inWorker } from './in-worker.js';
import type { Picture } from './picture.js';
import { commonSize } from './sizes.js';

/** What the first look at a picture is hardest for. */
const USUAL_SIZE = 3;
/** A face that scores this much has been found well enough. */
const SURE = 0.75;
/** So many pictures of one size vouch for it in another. */
const WITNESSES = 3;

/** What has been found in a picture so far. */
export interface Look {
  readonly candidates: readonly Candidate[];
  /** The size that was looked for hardest, if that isn't the usual one. */
  readonly searchedFor?: number;
}

/** What some pictures show, after a harder look for their common size at each that doesn't plainly have it. */
export function lookAgain(
  looks: readonly (Look & { readonly picture?: Picture })[],
): Promise<Look[]> {
  const expected = commonSize(looks.map(({ candidates }) => candidates));
  const isVouchedFor =
    looks.filter(({ candidates }) => candidates.at(0)?.size === expected).length >= WITNESSES;
  return Promise.all(
    looks.map(async ({ picture, candidates, searchedFor }) => {
      const mayBeFaint = isVouchedFor && !candidates.some(({ size }) => size === expected);
      const isKnown = (searchedFor ?? USUAL_SIZE) === expected && !mayBeFaint;
      const isSure = candidates.some(({ score }) => score > SURE);
      if (!picture || isKnown || isSure) return { candidates, searchedFor };
      return {
        candidates: await inWorker('findViews', { picture, expected, isVouchedFor }),
        searchedFor: expected,
      };
    }),
  );
}
