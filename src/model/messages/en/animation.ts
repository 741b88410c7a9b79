import { catalogue } from '../message.js';
import { counted } from './grammar.js';

export const animationMessages = catalogue('animation', {
  noTurns: 'There are no turns to animate.',
  noCanvas: 'There is no canvas to draw on.',
  tooLong: ({ limit, turns }: { limit: number; turns: bigint }) =>
    `The limit for an animation is ${limit} turns, and this has ${counted(turns, 'turn')}.`,
});
