import { dodecaminx } from '../../model/puzzles/dodecaminx.js';
import { quote } from '../../model/messages/quote.js';
import type { Words } from '../../model/messages/words.js';

/** What a player and its views say, each with the places that it can have. docs/elements.md has the English. */
const PLACES: Record<string, readonly string[]> = {
  play: [],
  pause: [],
  restart: [],
  stepBack: [],
  stepForward: [],
  position: [],
  turn: ['position', 'length'],
  repetition: [],
  view: ['puzzle'],
  viewKeys: [],
  net: ['puzzle'],
  lastLayer: ['puzzle'],
  isoViews: ['puzzle'],
  stickerKeys: [],
  stickers: [],
  face: ['face', 'colors'],
  arrow: ['turns'],
  hold: ['top', 'front'],
  letters: [],
  ...Object.fromEntries(dodecaminx.colorNames.map((name) => [name, []])),
};

/** Reads an object, its JSON, or `#id` of an element that holds its JSON. */
export function readWords(player: Element, given: unknown): Words {
  const words: unknown = typeof given === 'string' ? JSON.parse(jsonOf(player, given)) : given;
  if (!words || typeof words !== 'object' || Array.isArray(words))
    throw new TypeError('Use an object, such as {"play": "Reproducir"}.');
  for (const [key, text] of Object.entries(words)) {
    if (!Object.hasOwn(PLACES, key))
      throw new RangeError(
        `There is no word ${quote(key)}, only ${Object.keys(PLACES).join(', ')}.`,
      );
    if (typeof text !== 'string') throw new TypeError(`${key} is text, not ${quote(text)}.`);
    if (key === 'letters' && !/^(\S{6}){1,2}$/u.test(text))
      throw new RangeError(`letters has one for each face, such as "WRGYOB", not ${quote(text)}.`);
    const stray = [...text.matchAll(/{(\w+)}/g)].find(([, name]) => !PLACES[key].includes(name));
    const places = PLACES[key].map((name) => `{${name}}`).join(' and ');
    if (stray)
      throw new RangeError(
        `${key} has no place ${quote(stray[0])}${places && `, only ${places}`}.`,
      );
  }
  return { ...words };
}

function jsonOf(player: Element, text: string): string {
  const id = /^\s*#(\S+)\s*$/.exec(text)?.[1];
  if (/^\s*[\w-]+\s*$/.test(text))
    throw new RangeError(
      `Use JSON, or # and the id of its element, as in ${quote(`#${text.trim()}`)}.`,
    );
  if (!id) return text;
  const holder = [player.getRootNode(), player.ownerDocument]
    .map((root) => (root as ParentNode).querySelector(`#${CSS.escape(id)}`))
    .find(Boolean);
  if (!holder) throw new RangeError(`No element before the player has the id ${quote(id)}.`);
  return holder.textContent ?? '';
}
