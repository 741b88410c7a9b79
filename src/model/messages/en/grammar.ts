/** English numbers, plurals and lists, for the catalogues beside this file. `Intl` is slow to start, so it waits until it is needed. */

let plurals: Intl.PluralRules | undefined;

/** "1,000" */
export const number = (value: number | bigint): string => value.toLocaleString('en');

export function plural(count: number | bigint, one: string, other: string): string {
  plurals ??= new Intl.PluralRules('en');
  return plurals.select(Number(count)) === 'one' ? one : other;
}

/** "1 turn", "1,000 turns" */
export const counted = (count: number | bigint, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, one, other)}`;

/** "a, b and c" */
export const all = (items: Iterable<string>): string =>
  new Intl.ListFormat('en-GB', { type: 'conjunction' }).format(items);

/** "a, b or c" */
export const either = (items: Iterable<string>): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
