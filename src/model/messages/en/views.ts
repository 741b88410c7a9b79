import { catalogue } from '../message.js';
import type { Message } from '../message.js';

/** What a 3D view says, beside its name. The key is that of a player's `words`. */
export const orbitMessages = catalogue('orbit', {
  viewKeys: 'Arrow keys orbit. Shift with up or down zooms. Home puts the view back.',
});

/** A sticker by its name, such as `U1`, and its colour in words. */
export interface NamedSticker {
  readonly slot: string;
  readonly color: string;
}

const about = ({ slot, color }: NamedSticker): string => `${slot}, ${color}`;

/** A sticker, and what a click on it would do. */
export const clickMessages = catalogue('click', {
  sticker: about,
  hold: (click: NamedSticker & { hold: Message }, say) =>
    `${about(click)}: hold ${say(click.hold)}`,
  turn: (click: NamedSticker & { turn: Message }, say) =>
    `${about(click)}: turn ${say(click.turn)}`,
  drag: (sticker: NamedSticker) => `${about(sticker)}: drag it to turn a layer`,
  turnArrow: (sticker: NamedSticker) => `${about(sticker)}: turn its arrow`,
  pick: (sticker: NamedSticker) => `${about(sticker)}: pick this piece`,
  putBack: (sticker: NamedSticker) => `${about(sticker)}: put it back`,
  otherKind: (sticker: NamedSticker) => `${about(sticker)}: not the same kind of piece`,
  twist: (sticker: NamedSticker) => `${about(sticker)}: turn the piece in place`,
  swap: (sticker: NamedSticker) => `${about(sticker)}: swap the pieces`,
});
