import { range } from '../../core/math/numbers.js';

/** The name that `typed` is most likely a slip for, if any is close. */
export function nearestName(typed: string, names: Iterable<string>): string | undefined {
  if (typed.length > 60) return;
  let nearest: string | undefined;
  let least = Math.ceil(typed.length / 3) + (typed.length > 2 ? 1 : 0);
  for (const name of names) {
    if (Math.abs(name.length - typed.length) >= least) continue;
    const edits = distance(typed.toLowerCase(), name.toLowerCase());
    if (edits < least) [nearest, least] = [name, edits];
  }
  return nearest;
}

function distance(a: string, b: string): number {
  let above = range(b.length + 1);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length];
}
