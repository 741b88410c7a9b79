/**
 * All that is known of older versions of .rbk text. Everything else reads and writes the newest.
 *
 * Version 1, which is also that of a text that names none, had no `#! arrow` and no `#! forget`: such
 * lines were comments. Version 2 text means what it means in version 3.
 */
import { standalone } from './comments.js';
import { readLine } from './tokens.js';
import type { Line } from './tokens.js';

/** The version that Save writes. */
export const FORMAT_VERSION = 3;

const FIRST_VERSION = 1;
const COMMENTS_IN_VERSION_1 = ['arrow', 'forget'];
const VERSION_LINE = /(?:^|[\r\n])[^\S\r\n]*#![^\S\r\n]*version[^\S\r\n]+(\d+)/;

/** The version that a text names in its first `#! version` line. It may be newer than any that can be read. */
export function versionOf(text: string): number {
  return Number(VERSION_LINE.exec(text)?.[1] ?? FIRST_VERSION);
}

export const isKnownVersion = (argument: string): boolean =>
  /^[1-9]\d*$/.test(argument) && Number(argument) <= FORMAT_VERSION;

/**
 * Makes a reader for the lines of one text, in order, which gives each as the newest version would say it.
 * The text itself stays as it is, so that lines and columns still point into what its author sees.
 */
export function migratingReader(): (raw: string) => Line {
  let version = FIRST_VERSION;
  return (raw) => {
    const line = readLine(raw);
    if (!line.directive) return line;
    const { word, argument } = line.directive;
    if (word === 'version' && isKnownVersion(argument)) version = Number(argument);
    if (version === 1 && COMMENTS_IN_VERSION_1.includes(word)) {
      return { code: line.code, head: '', comment: standalone(line.comment) };
    }
    return line;
  };
}
