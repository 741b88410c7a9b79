/** Words for someone whose real puzzle has other colours than the usual ones. Say them so once only. */
import { colorWord } from '../../messages/en/colors.js';
import type { Message } from '../../messages/message.js';
import { colorOf } from './describe.js';
import type { Puzzle } from './puzzle.js';
import type { Scheme } from './scheme.js';

const inCaseOf = (model: string, word: string): string =>
  model.length > 1 && model === model.toUpperCase()
    ? word.toUpperCase()
    : model === model.toLowerCase()
      ? word
      : word[0].toUpperCase() + word.slice(1);

/** English prose with each face's colour called by another name: "An orange edge" becomes "A pink edge". */
export function withColorsNamed(
  text: string,
  { shape }: Puzzle,
  nameOf: (face: number) => string,
): string {
  const usual = shape.colorNames.map(colorWord);
  const colors = new RegExp(
    `(?<![\\p{L}\\d_])(?:(an?) )?(${usual.join('|')})(?=s?(?![\\p{L}\\d_]))`,
    'giu',
  );
  return text.replace(colors, (_, article: string | undefined, word: string) => {
    const name = colorWord(nameOf(usual.indexOf(word.normalize('NFKC').toLowerCase())));
    const before = article ? `${article[0]}${/^[aeiou]/.test(name) ? 'n' : ''} ` : '';
    return before + inCaseOf(word, name);
  });
}

/** A method's prose, such as a stage's name, in the real colours. */
export const inRealWords = (text: string, puzzle: Puzzle, scheme?: Scheme): string =>
  scheme ? withColorsNamed(text, puzzle, (face) => colorOf(puzzle, face, scheme)) : text;

/** Every parameter that is a colour's id or prose that names one is renamed, however deep it lies. */
export function inRealColors(message: Message, puzzle: Puzzle, scheme?: Scheme): Message {
  const renamed = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(renamed);
    if (value && typeof value === 'object') {
      const entries = Object.entries(value);
      return Object.fromEntries(
        entries.map(([key, part]) => [key, key === 'code' ? part : renamed(part)]),
      );
    }
    if (typeof value !== 'string') return value;
    const face = puzzle.shape.colorNames.indexOf(value);
    return face < 0 ? inRealWords(value, puzzle, scheme) : colorOf(puzzle, face, scheme);
  };
  return scheme ? (renamed(message) as Message) : message;
}
