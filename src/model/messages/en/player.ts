import { catalogue } from '../message.js';
import { quote } from '../quote.js';

/** What a player says. The keys are those of its `words`. */
export const playerMessages = catalogue('player', {
  play: 'Play',
  pause: 'Pause',
  restart: 'Restart',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  position: 'Position',
  turn: ({ position, length }: { position: bigint; length: bigint }) =>
    `Turn ${position} of ${length}`,
  repetition: 'Repetition',
});

/** What is wrong with a player's attributes. */
export const playerMistakes = catalogue('attribute', {
  wrongRepeat: 'Use a whole number from 1 to 2^53.',
  wrongSpeed: 'Use a number above 0.',
  wordsNotAnObject: 'Use an object, such as {"play": "Reproducir"}.',
  unknownWord: ({ key, keys }: { key: string; keys: readonly string[] }) =>
    `There is no word ${quote(key)}, only ${keys.join(', ')}.`,
  wordNotText: ({ key, given }: { key: string; given: unknown }) =>
    `${key} is text, not ${quote(given)}.`,
  wrongLetters: ({ given }: { given: string }) =>
    `letters has one for each face, such as "WRGYOB", not ${quote(given)}.`,
  unknownPlace: ({
    key,
    place,
    places,
  }: {
    key: string;
    place: string;
    places: readonly string[];
  }) =>
    places.length
      ? `${key} has no place ${quote(place)}, only ${places.map((name) => `{${name}}`).join(' and ')}.`
      : `${key} has no place ${quote(place)}.`,
  idWithoutHash: ({ id }: { id: string }) =>
    `Use JSON, or # and the id of its element, as in ${quote(`#${id}`)}.`,
  unknownId: ({ id }: { id: string }) => `No element before the player has the id ${quote(id)}.`,
});
