/** Past these the engine refuses at once. Below them, time and memory grow in step with the text. */
export const MAX_TEXT = 5_000_000;
export const MAX_NESTING = 1000;
export const MAX_LENGTH = 10n ** 30n;
export const MAX_WRITTEN = 1_000_000;
/** Of what one text does. A unit is the work of turning one sticker. */
export const MAX_WORK = 18e9;

export const TEXT_TOO_LONG = 'The text is over the limit of 5 MB.';
export const NESTED_TOO_DEEP = 'This nests deeper than the limit of 1,000 levels.';
export const SEQUENCE_TOO_LONG = 'This is longer than the limit of 10^30 turns.';
export const TOO_MUCH_WORK =
  'This is too much to run at once: the limit is the work of 18 billion sticker moves.';
export const TOO_LONG_TO_WRITE = 'This is too long to write out: the limit is 1,000,000 turns.';

/** Reads a count. One too large for any sequence is capped, so that its digits cost no time. */
export function readCount(digits: string): bigint {
  const significant = digits.replace(/^0+/, '');
  return significant.length > 40 ? 10n ** 40n : BigInt(significant);
}
