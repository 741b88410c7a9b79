// The plastic and the stickers of a cube that is seen from a corner.
const PLASTICS = {
  black: [0.012, 0.012, 0.014],
  white: [0.74, 0.73, 0.7],
  grey: [0.13, 0.13, 0.14],
};
const INKS = [[0.02, 0.1, 0.5], [0.5, 0.03, 0.03]]; // prettier-ignore

/** How far a point lies outside a square round the origin, whose corners have a radius. */
function outside(u, v, half, radius) {
  const x = Math.abs(u) - half + radius;
  const y = Math.abs(v) - half + radius;
  return (x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y)) - radius;
}

/**
 * Gives a function that sets `spot` to the `color` and the `shade` at a point of a face, which runs from 0 to
 * `size` each way from the near corner. It returns false in the notches between cubies at the far rim.
 */
export function surfaceOf({ palette, body, gap, logo, roundness, seam }, letters, size) {
  const colors = [...letters].map((letter) => palette[letter]);
  const plastic = PLASTICS[body];
  const logoCell =
    logo && size % 2 && letters[(size * size - 1) / 2] === 'w' ? (size * size - 1) / 2 : -1;
  const isInner = (line) => line > 0 && line < size;
  return (x, y, spot) => {
    const column = Math.min(size - 1, Math.floor(x));
    const row = Math.min(size - 1, Math.floor(y));
    const cell = size * row + column;
    const u = x - column - 0.5;
    const v = y - row - 0.5;
    // Speed cubes are cut away where four cubies meet, but for the corner cubies.
    const isCorner = (column === 0 || column === size - 1) && (row === 0 || row === size - 1);
    const isCut = !isCorner && isInner(Math.round(x)) && isInner(Math.round(y));
    const radius = isCut ? roundness : 0.07;
    const edge = outside(u, v, 0.5, radius);
    if (edge > 0 && Math.max(x, y) > size - 0.04) return false;
    const isOnRidge = Math.abs(u) > Math.abs(v) ? !isInner(Math.round(x)) : !isInner(Math.round(y));
    const depth = isOnRidge && edge <= 0 ? 0 : Math.max(0, Math.min(1, 1 + (edge + 0.008) / 0.035));
    spot.shade = edge > 0.015 ? 0.08 : 1 - depth * seam;
    spot.isBevel = edge > -0.05 && edge < -0.02 && (Math.abs(u) > Math.abs(v) ? u : v) < 0;
    if (plastic && outside(u, v, 0.5 - gap, Math.max(0.07, radius - gap / 2)) > 0)
      spot.color = plastic;
    else if (cell === logoCell && u * u + v * v < 0.075 && Math.sin(22 * u + 9 * v) > -0.4)
      spot.color = INKS[u < 0 ? 0 : 1];
    else spot.color = colors[cell];
    return true;
  };
}
