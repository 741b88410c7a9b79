import { catalogue } from '../message.js';
import { counted } from './grammar.js';

export const animationMessages = catalogue('animation', {
  noTurns: 'There are no turns to animate.',
  tooLong: ({ limit, turns }: { limit: number; turns: bigint }) =>
    `The limit for an animation is ${limit} turns, and this has ${counted(turns, 'turn')}.`,
});
