import { range } from '../../core/math/numbers.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Assembly } from './assemble.js';
import type { Evidence } from './layouts.js';
import { placementsOf, samplesIn } from './views.js';

export const isSolved = (puzzle: Puzzle, { faces }: Assembly): boolean =>
  faces.every((color, slot) => color === puzzle.faceOf(slot));

/** The cheapest way in which the views show every face of a solved cube, if there are enough of them. */
export function solvedCube({ puzzle, groups, costs, orders }: Evidence): Assembly | undefined {
  const area = puzzle.pattern.count;
  const plain = groups.flat().map((face) => {
    const rows = samplesIn(area, [face]).map((sample) => costs[sample]);
    return range(6).map((color) => rows.reduce((sum, row) => sum + row[color], 0));
  });
  const placements = groups.map(({ length }) => {
    const ways = placementsOf(puzzle, length).map((slots) => ({
      slots,
      faces: range(length).map((i) => puzzle.faceOf(slots[area * i])),
    }));
    return [...new Map(ways.reverse().map((way) => [String(way.faces), way])).values()];
  });
  const faces = range(puzzle.stickerCount).map((slot) => puzzle.faceOf(slot));
  let found: Assembly | undefined;
  for (const { order, cost: prior } of orders) {
    /** By the faces that have been seen, as bits. */
    let ways = new Map([[0, { cost: prior, laid: [] as number[][] }]]);
    for (const [view, own] of groups.entries()) {
      const next: typeof ways = new Map();
      for (const way of placements[view]) {
        const bits = way.faces.reduce((all, face) => all | (1 << face), 0);
        const added = way.faces.reduce((sum, face, i) => sum + plain[own[i]][order[face]], 0);
        for (const [seen, { cost, laid }] of ways) {
          if (cost + added < (next.get(seen | bits)?.cost ?? found?.cost ?? Infinity))
            next.set(seen | bits, { cost: cost + added, laid: [...laid, way.slots] });
        }
      }
      ways = next;
    }
    const whole = ways.get(63);
    if (whole) found = { cost: whole.cost, slots: whole.laid.flat(), order, faces, flaws: 0 };
  }
  return found;
}
