/** How much of its colour a dimmed sticker shows. */
export const DIM = 0.4;
