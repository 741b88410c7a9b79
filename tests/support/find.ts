import { find } from '../../src/find.js';

/** The first so many answers, or all. */
export async function answers(options, count = Infinity) {
  const all = [];
  for await (const answer of find(options)) if (all.push(answer) === count) break;
  return all;
}

export const movesOf = async (options, count?) =>
  (await answers(options, count)).map(({ moves }) => moves);

/** What a search throws. */
export const failureOf = (options) =>
  answers(options, 1).then(
    (found) => new Error(`It didn't fail, but gave ${JSON.stringify(found)}.`),
    (error) => error,
  );
