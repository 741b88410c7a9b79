import { loweredDepths, prefixed } from './big-cubes.js';
import { missingBrackets, printedLists, quotedLists } from './brackets.js';
import { bracketedRotations, suffixed } from './doubts.js';
import type { Doubt } from './doubts.js';
import { asComment, END, replacing, START } from './rewrites.js';
import type { RewriteRule } from './rewrites.js';
import { otherCounts } from './repeats.js';
import { labels, moveCounts, namesBeforeColons, namesBeforeMoves } from './words.js';

/** Cyrillic and Greek letters, and the Latin ones that they look like. */
const LOOKALIKES = 'ВМЕхуХΒΜΕΖ';
const LATIN = 'BMExyXBMEZ';

const each =
  (pattern: string, replace: Parameters<typeof replacing>[2]): RewriteRule =>
  (code) =>
    replacing(code, pattern, replace);

/** Forms that are refused, with what they most likely mean. They are mended in this order. */
export const SLIPS: readonly Pick<Doubt, 'only' | 'find'>[] = [
  { find: each('[\\uff01-\\uff5e]', ([wide]) => wide.normalize('NFKC')) },
  { find: moveCounts },
  { find: labels },
  { only: 'cube', find: namesBeforeMoves },
  { find: namesBeforeColons },
  {
    find: each(
      "(?<=^ {0,200})([^\\s:[\\]'’,][^:[\\]'’,\\r\\n]{0,40}):",
      ([, name]) =>
        /[^URFDLBMESxyzw\d\s()]/.test(name) &&
        !/^([a-zA-Z]w?2? *)+$/.test(name.replace(/[a-z]{2}/i, '?')) &&
        asComment(name),
    ),
  },
  { find: each(`[${LOOKALIKES}]`, ([letter]) => LATIN[LOOKALIKES.indexOf(letter)]) },
  { find: quotedLists },
  { only: 'cube', find: bracketedRotations('<', '>') },
  { find: each(';(?<=\\[[^[\\],:;]{1,80};)', () => ':') },
  { find: each('[{<]', () => '(') },
  { find: each('[}>]', () => ')') },
  { find: each('[;|→↑↓·•]|(?<= )[-–—+](?= )', () => ' ') },
  { find: each("(?<=['’])-(?=[A-Z])", () => ' ') },
  { find: printedLists },
  { find: missingBrackets },
  { find: otherCounts },
  { find: each('(?<=\\)\\d)(?=[A-Z])', () => ' ') },
  { only: 'cube', find: loweredDepths },
  { only: 'cube', find: prefixed('T') },
  { find: each('(?<![A-Za-z])([urfdlb])[wW]', ([, face]) => `${face.toUpperCase()}w`) },
  { only: 'cube', find: suffixed('ac') },
  {
    only: 'cube',
    find: each(`${START}([URFDLB])(2?'?)w${END}`, ([, face, suffix]) => `${face}w${suffix}`),
  },
  { only: 'dodecaminx', find: each('Y', () => 'y') },
  {
    only: 'dodecaminx',
    find: each('([A-Z]{1,3})v', ([, face]) => ({ FR: 'dr', FL: 'dl' })[face] ?? face.toLowerCase()),
  },
];
