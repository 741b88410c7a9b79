/** What is known of a mask before it has been read. */

/** How much of its colour a dimmed sticker shows. */
export const DIM = 0.4;

/** Whether a mask or a goal names a stage of Roux's method, where slices move the centres and not the blocks. */
export const isRoux = (words?: string): boolean => /\b(f2?b|sb|cmll)\b/i.test(`${words}`);
