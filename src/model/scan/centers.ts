import { best, range } from '../core/math/numbers.js';
import { Light } from './light.js';
import type { Rgb } from './picture.js';

/** A first guess at the centres of up to six faces of an odd size, each a colour of its own. */
export function guessCenters(faces: readonly (readonly Rgb[])[]): number[] {
  const area = faces[0]?.length ?? 1;
  const light = new Light(faces.flat(), area);
  for (let round = 0; round < 6; round++) {
    light.refit(
      light.costs().map((costs) => {
        const total = costs.reduce((sum, cost) => sum + Math.exp(-cost), 0);
        return costs.map((cost) => Math.exp(-cost) / total);
      }),
    );
    light.noise *= 0.9;
  }
  const costs = light.costs();
  const choices = faces.reduce<number[][]>(
    (lists) =>
      lists.flatMap((list) =>
        range(6).flatMap((color) => (list.includes(color) ? [] : [[...list, color]])),
      ),
    [[]],
  );
  return best(
    choices,
    (colors) =>
      -colors.reduce((sum, color, face) => sum + costs[area * face + (area >> 1)][color], 0),
  );
}
