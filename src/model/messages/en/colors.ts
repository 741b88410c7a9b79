/** A colour's id is its English name, but for a megaminx's grey, which CSS and authors' words know as `ash`. */
export const colorWord = (color: string): string => (color === 'ash' ? 'grey' : color);
