import { catalogue } from '../message.js';

/** What is wrong with a player's attributes. */
export const playerMistakes = catalogue('attribute', {
  wrongRepeat: 'Use a whole number from 1 to 2^53.',
  wrongSpeed: 'Use a number above 0.',
});
