import { missingBrackets, printedLists } from './brackets.js';
import { suffixed } from './doubts.js';
import type { Doubt } from './doubts.js';
import { asComment, END, replacing, START } from './finding.js';
import type { Finder } from './finding.js';
import { labels, moveCounts, namesBeforeColons } from './words.js';

/** Cyrillic and Greek letters, and the Latin ones that they look like. */
const LOOKALIKES = 'ВМЕхуХΒΜΕΖ';
const LATIN = 'BMExyXBMEZ';

const each =
  (pattern: string, replace: Parameters<typeof replacing>[2]): Finder =>
  (code) =>
    replacing(code, pattern, replace);

/** What a bracket holds, where brackets go no more than one deeper. */
const GROUP = '[([](?:[^()[\\]]|[([][^()[\\]]{0,400}[)\\]]){0,400}[)\\]]';

/** Forms that are refused, with what they most likely mean. They are mended in this order. */
export const SLIPS: readonly Pick<Doubt, 'only' | 'find'>[] = [
  { find: each('[\\uff01-\\uff5e]', ([wide]) => wide.normalize('NFKC')) },
  { find: labels },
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
  {
    find: each(
      `(?<=[[,] ?)(?:"([^"\\s]{1,8})"|'([^'\\s]{1,8})')(?= ?[,\\]])`,
      ([, a, b]) => a ?? b,
    ),
  },
  { find: each('[{<]', () => '(') },
  { find: each('[}>]', () => ')') },
  { find: each('[;|→↑↓·•]|(?<= )[-–—+](?= )', () => ' ') },
  { find: each("(?<=['’])-(?=[A-Z])", () => ' ') },
  { find: moveCounts },
  { find: printedLists },
  { find: missingBrackets },
  {
    find: each(
      `${START}(\\d+)(?: ?[x×*] ?| )(${GROUP})${END}`,
      ([, count, group]) => group + count,
    ),
  },
  {
    find: each(
      `(?<=[)\\]]) *(?:[x×] +(\\d+)|(\\d+) ?(?:[x×]|times)|(?<= )(\\d+))${END}`,
      ([, a, b, c]) => a ?? b ?? c,
    ),
  },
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
