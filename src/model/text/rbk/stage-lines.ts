/** The lines that make a .rbk text a method. To the parser they are comments. The editor reads this too, so it imports nothing. */

/** Each word, and what follows it. */
export const STAGE_WORDS = {
  stage: 'its name',
  goal: 'what must hold',
  order: 'pieces, one after another',
  any: 'pieces, the easiest first',
  held: 'the top and front colours',
  turns: 'the turns allowed',
  names: 'the names allowed',
  case: 'Title = moves',
  when: 'what must be seen',
  say: 'words for the learner',
};

export type StageWord = keyof typeof STAGE_WORDS;

/** A line that begins `#!`: its word and the rest, and where each begins. */
export function stageLine(
  raw: string,
): { word: string; wordAt: number; rest: string; restAt: number } | undefined {
  const [, mark, word, space, rest] = /^(\s*#!\s*)([a-z]+)(\s+|$)([^]*)/i.exec(raw) ?? [];
  if (!mark) return;
  return { word, wordAt: mark.length, rest: rest.trimEnd(), restAt: (mark + word + space).length };
}

export const isStageWord = (word: string): word is StageWord => Object.hasOwn(STAGE_WORDS, word);

export const isMethod = (text: string): boolean => /^[^\S\r\n]*#![^\S\r\n]*stage(\s|$)/m.test(text);
