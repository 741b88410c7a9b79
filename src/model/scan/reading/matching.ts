/** The cheapest way to give each row a column of its own, with prices that prove it. */
export interface Matching {
  readonly columnOf: readonly number[];
  /** No cost is below the prices of its row and its column together, and those of the matching equal them. */
  readonly rowPrices: Float64Array;
  readonly columnPrices: Float64Array;
}

/** The Hungarian method, for a square of finite costs. Each row in turn is matched along the shortest path. */
export function cheapestMatching(costs: readonly ArrayLike<number>[]): Matching {
  const count = costs.length;
  const [rowPrices, columnPrices] = [new Float64Array(count), new Float64Array(count + 1)];
  // The extra column holds the row that is being matched.
  const rowOf = new Int8Array(count + 1).fill(-1);
  const before = new Int8Array(count);
  const slack = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    let column = count;
    let reached = 0;
    rowOf[column] = row;
    slack.fill(Infinity);
    while (rowOf[column] >= 0) {
      reached |= 1 << column;
      const from = rowOf[column];
      let next = -1;
      for (let j = 0; j < count; j++) {
        if (reached & (1 << j)) continue;
        const extra = costs[from][j] - rowPrices[from] - columnPrices[j];
        if (extra < slack[j]) {
          slack[j] = extra;
          before[j] = column;
        }
        if (next < 0 || slack[j] < slack[next]) next = j;
      }
      const step = slack[next];
      for (let j = 0; j <= count; j++) {
        if (reached & (1 << j)) {
          rowPrices[rowOf[j]] += step;
          columnPrices[j] -= step;
        } else slack[j] -= step;
      }
      column = next;
    }
    for (; column !== count; column = before[column]) rowOf[column] = rowOf[before[column]];
  }
  return { columnOf: costs.map((_, row) => rowOf.indexOf(row)), rowPrices, columnPrices };
}
