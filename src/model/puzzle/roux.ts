/** Whether a mask or a goal names a stage of Roux's method, where slices move the centres and not the blocks. */
export const isRoux = (words?: string): boolean => /\b(f2?b|sb|cmll)\b/i.test(`${words}`);
