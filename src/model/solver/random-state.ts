import { lettersOf } from '../puzzle/hold.js';
import { CORNER_ORDER, FLIP, TWIST } from './coordinates.js';
import { ARROWS, CUBE, EDGES, parityOf, solvedCubies } from './cubie.js';
import { toFaces } from './facelets.js';

/** The colours of a solvable cube, each of them as likely as any other. */
export function randomState(random: () => number = Math.random): string {
  const cubies = solvedCubies();
  const pick = (choices: number): number => Math.floor(random() * choices);
  const trade = (a: number, b: number): void =>
    void ([cubies[a], cubies[b]] = [cubies[b], cubies[a]]);
  CORNER_ORDER.set(cubies, pick(CORNER_ORDER.size));
  for (let i = EDGES + 1; i < ARROWS; i++) trade(i, EDGES + pick(i - EDGES + 1));
  if (parityOf(cubies, 0, ARROWS)) trade(EDGES, EDGES + 1);
  TWIST.set(cubies, pick(TWIST.size));
  FLIP.set(cubies, pick(FLIP.size));
  return lettersOf(CUBE, toFaces(cubies));
}
