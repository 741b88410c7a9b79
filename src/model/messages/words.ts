/** An author's words in place of ours, by a key or by the name of a colour. */
export type Words = Readonly<Record<string, string | undefined>>;

/** An author's text, or else the English, with values in the places that are named in braces. */
export const say = (
  words: Words | undefined,
  key: string,
  english = key,
  values: Record<string, unknown> = {},
): string =>
  (words?.[key] ?? english).replace(
    /{(\w+)}/g,
    (place, name: string) => `${values[name] ?? place}`,
  );
