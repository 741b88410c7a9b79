/**
 * What reads the attributes that many pages do without. It is one part, because esbuild makes a file for
 * each set of parts that share code, and a player's first picture waits for all of those.
 */
export { advise } from './advise.js';
export { readWords } from './read-words.js';
