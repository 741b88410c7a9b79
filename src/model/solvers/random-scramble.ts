import type { ScrambleOptions } from './solution.js';

/** An algorithm that takes a solved puzzle to a state, each of them as likely as any other. */
export async function randomScramble(options: ScrambleOptions = {}): Promise<string> {
  return (await import('./draw-scramble.js')).drawScramble(options);
}
