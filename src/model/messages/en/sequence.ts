import { catalogue } from '../message.js';
import type { PieceKind } from '../descriptions.js';
import { counted } from './grammar.js';
import { kindWord } from './puzzle.js';

/** The numbers of a generated comment. */
interface Stats {
  readonly turnedCenters: number;
  readonly changedStickers: number;
  readonly order: number;
  readonly orderWithArrows: number;
}

/** The cycles that treat one kind of piece alike. */
export interface CycleGroup {
  readonly kind: PieceKind;
  /** What happens to the pieces' places. */
  readonly motion: 'none' | 'swap' | 'cycle';
  /** Whether a piece comes back to its place flipped or twisted. */
  readonly isTurned: boolean;
  /** Each piece by the letters of its colours. */
  readonly cycles: string[][];
}

const CHANGES_NOTHING = 'It changes nothing.';

const some = (count: number, noun: string): string => (count ? counted(count, noun) : `no ${noun}`);

function cycleWords({ kind, motion, isTurned, cycles }: CycleGroup, namesPieces: boolean): string {
  const turning = kind === 'edge' ? 'flips' : 'twists';
  const moving = motion === 'swap' ? 'swaps' : 'cycles';
  const verb = motion === 'none' ? turning : isTurned ? `${moving} and ${turning}` : moving;
  const deed = `${verb} ${counted(cycles.flat().length, kindWord(kind))}`;
  return namesPieces ? `${deed} (${cycles.map((pieces) => pieces.join(' → ')).join(', ')})` : deed;
}

/** What a sequence does, and how long it is. */
export const sequenceMessages = catalogue('sequence', {
  comment: ({ turnedCenters, changedStickers, order, orderWithArrows }: Stats) => {
    if (orderWithArrows === 1) return CHANGES_NOTHING;
    const deeds = `It turns ${some(turnedCenters, 'centre arrow')} and recolours ${some(changedStickers, 'sticker')}.`;
    if (order === orderWithArrows) return `${deeds} Do it ${order} times, and all is back.`;
    if (order === 1) return `${deeds} Do it ${orderWithArrows} times, and the arrows are back.`;
    return `${deeds} The stickers are back after ${order} times, and the arrows too after ${orderWithArrows}.`;
  },
  effect: ({
    stats,
    groups,
    namesPieces,
  }: {
    stats: Stats;
    groups: readonly CycleGroup[];
    namesPieces: boolean;
  }) => {
    const { turnedCenters, changedStickers, order, orderWithArrows } = stats;
    const deeds = groups.map((group) => cycleWords(group, namesPieces));
    if (turnedCenters) deeds.push(`turns ${counted(turnedCenters, 'arrow')}`);
    if (!deeds.length) return CHANGES_NOTHING;
    const arrows = orderWithArrows === order ? '' : `, arrows too after ${orderWithArrows}`;
    return [
      `It ${deeds.join('; ')}.`,
      `It recolours ${counted(changedStickers, 'sticker')}.`,
      `All is back after ${counted(order, 'round')}${arrows}.`,
    ].join(' ');
  },
  counts: (counts: {
    shape: string;
    faceTurns: bigint;
    quarterTurns: bigint;
    sliceTurns: bigint;
  }) =>
    [
      counted(counts.faceTurns, 'face turn'),
      counted(counts.quarterTurns, counts.shape === 'cube' ? 'quarter turn' : 'fifth turn'),
      counted(counts.sliceTurns, 'slice turn'),
    ].join(', '),
});
