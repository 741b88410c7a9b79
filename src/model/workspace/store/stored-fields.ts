/** For reading JSON that may have come from anywhere. Each gives an empty value for a malformed one. */

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' ? { ...value } : {};

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

export const numberBelow = (value: unknown, end: number): number | undefined =>
  isCount(value) && value < end ? value : undefined;

export const numbersBelow = (value: unknown, end: number): number[] | undefined =>
  Array.isArray(value) && value.every((one) => isCount(one) && one < end) ? value : undefined;
