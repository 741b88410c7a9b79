/**
 * Scores and attempts go by the ids of a method, a stage and a case. An `#! id` line gives one, so that a
 * title can change or be translated. Without that line, the id is made from the title.
 */

/** "Sune, from none" gives `sune-from-none`. Short words keep their capitals, as `R` and `r` are different moves. */
export const idFromTitle = (title: string): string =>
  title
    .replaceAll(': ', '/')
    .replace(/[\s,]+/g, '-')
    .replace(/(?<!\p{L})\p{Lu}(?=\p{Ll}{2})/gu, (capital) => capital.toLowerCase());

/** A different id for each title, and none that is `given` already. A title that comes again gets a number. */
export function idsFromTitles(titles: readonly string[], given: Iterable<string> = []): string[] {
  const taken = new Set(given);
  return titles.map(idFromTitle).map((plain) => {
    let id = plain;
    for (let number = 2; taken.has(id); number++) id = `${plain}-${number}`;
    taken.add(id);
    return id;
  });
}

/** The key of a score. Without a case, it is for the whole stage. */
export const scoreKey = (methodId: string, stageId: string, caseId = ''): string =>
  `${methodId}/${stageId}/${caseId}`;
