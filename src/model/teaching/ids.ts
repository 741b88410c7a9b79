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

/** The key of a score. Without a case, it is for the whole stage. */
export const scoreKey = (methodId: string, stageId: string, caseId = ''): string =>
  `${methodId}/${stageId}/${caseId}`;
