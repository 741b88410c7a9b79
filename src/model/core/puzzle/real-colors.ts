import type { Message } from '../../messages/message.js';
import { colorOf } from './describe.js';
import type { Scheme } from './scheme.js';
import type { Puzzle } from './puzzle.js';

/**
 * A message for someone whose real puzzle may have other colours than the usual ones. Every parameter that is a colour's id,
 * however deep, is renamed, so the message must hold no text of the user's.
 */
export function inRealColors(message: Message, puzzle: Puzzle, scheme?: Scheme): Message {
  const renamed = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(renamed);
    if (value && typeof value === 'object')
      return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, renamed(part)]));
    const face = puzzle.shape.colorNames.findIndex((name) => name === value);
    return face < 0 ? value : colorOf(puzzle, face, scheme);
  };
  return scheme ? (renamed(message) as Message) : message;
}
