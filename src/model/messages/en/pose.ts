import { catalogue } from '../message.js';
import type { HoldDescription, TurnDescription } from '../descriptions.js';

/** A colour's id is its English name. */
export const colorWord = (color: string): string => color;

export const wayWord = (amount: number): string => (amount > 0 ? 'clockwise' : 'counterclockwise');

function layersByColor({ color, from, to, isWhole }: TurnDescription): string {
  const face = colorWord(color);
  if (isWhole) return `the whole puzzle about ${face}`;
  if (to === 0) return face;
  return from === to
    ? `layer ${to + 1} from ${face}`
    : `layer ${from + 1} to ${to + 1} from ${face}`;
}

/** Colours, holds and turns in short, which is all that a player says of them. `puzzle.ts` has the rest. */
export const poseMessages = catalogue('pose', {
  color: ({ color }: { color: string }) => colorWord(color),
  hold: ({ top, front }: HoldDescription) => `${colorWord(top)} up, ${colorWord(front)} front`,
  /** "red clockwise" */
  turn: (turn: TurnDescription) => {
    const layers = layersByColor(turn);
    if (turn.isHalf) return `${layers} halfway`;
    const way = wayWord(turn.amount);
    return Math.abs(turn.amount) === 1 ? `${layers} ${way}` : `${layers} twice ${way}`;
  },
});
