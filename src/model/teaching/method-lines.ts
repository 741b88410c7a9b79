import { ParseError } from '../core/errors/parse-error.js';
import { methodMessages } from '../messages/en/method.js';
import { messageOf } from '../messages/errors.js';
import type { Message } from '../messages/message.js';
import type { NamedSequence } from '../text/rbk/program.js';
import type { StageWord } from '../text/rbk/stage-lines.js';
import { idsFromTitles } from './ids.js';

/** The `#!` lines of a method: their places, their groups and their ids. */

/** Some text of a line, and where it stands. */
export interface Text {
  readonly text: string;
  readonly line: number;
  readonly at: number;
}

export interface Line extends Text {
  readonly word: StageWord;
  /** For a line that uses names, those that are defined above it. */
  readonly names: ReadonlyMap<string, NamedSequence>;
}

export const mistake = ({ text, line, at }: Text, message: Message): ParseError =>
  new ParseError(message, line, at + 1, Math.max(1, text.length));

/** Reads some text, and gives any error its place. */
export function reading<T>(place: Text, read: (text: string) => T): T {
  try {
    return read(place.text);
  } catch (error) {
    const message = messageOf(error);
    if (!(error instanceof ParseError)) throw mistake(place, message);
    throw new ParseError(message, place.line, place.at + error.column, error.span);
  }
}

export const wordsIn = ({ text, line, at }: Text): Text[] =>
  Array.from(text.matchAll(/[^\s,]+/g), ({ 0: text, index }) => ({ text, line, at: at + index }));

export const said = (lines: readonly Line[]): string =>
  lines.flatMap(({ word, text }) => (word === 'say' ? text : [])).join(' ');

/** Each line with a word, and the lines after it up to the next. */
export function groupsOf(lines: readonly Line[], word: StageWord): Line[][] {
  const starts = lines.flatMap((line, index) => (line.word === word ? index : []));
  return starts.map((start, i) => lines.slice(start, starts[i + 1]));
}

/** The lines before the first with a word. */
export function headOf(lines: readonly Line[], word: StageWord): readonly Line[] {
  const end = lines.findIndex((line) => line.word === word);
  return end < 0 ? lines : lines.slice(0, end);
}

export function idLineOf(lines: readonly Line[]): Line | undefined {
  const [first, second] = lines.filter(({ word }) => word === 'id');
  if (second) throw mistake(second, methodMessages.secondId({ line: first.line }));
  if (first && /\s/.test(first.text)) throw mistake(first, methodMessages.badId());
  return first;
}

/** A different id for each of some stages or cases, given their lines. */
export function idsOf(groups: readonly (readonly Line[])[], titles: readonly string[]): string[] {
  const given = groups.map(idLineOf);
  const lineOf = new Map<string, number>();
  for (const one of given) {
    if (!one) continue;
    const line = lineOf.get(one.text);
    if (line) throw mistake(one, methodMessages.takenId({ id: one.text, line }));
    lineOf.set(one.text, one.line);
  }
  const withoutId = titles.filter((_, index) => !given[index]);
  const made = idsFromTitles(withoutId, lineOf.keys());
  return given.map((one) => one?.text ?? (made.shift() as string));
}
