import { printable } from '../messages/quote.js';

/** Text for an element or a double-quoted attribute of HTML or XML. What XML can't hold is spelt out or replaced. */
export const escapeMarkup = (text: string): string =>
  printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
