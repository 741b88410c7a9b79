import { best, range } from '../../core/math/numbers.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { lookOfCube, lookOfFace } from './looks.js';
import { matchesOf } from './search.js';
import type { Match } from './search.js';
import { Sight } from './sight.js';
import type { Evidence } from './sight.js';
import type { Route } from './slips.js';

/** A cube that the photos may show. */
export interface Candidate {
  /** The likeliest account of it. One with no slip goes before all others. */
  readonly match: Match;
  /** Whether that account is likelier than the others together. */
  readonly isExplained: boolean;
  /** Against all photos. */
  readonly misfit: number;
  /** That, and the cost of all its accounts. */
  readonly score: number;
  /** The look of each face. */
  readonly faces: readonly string[];
}

export interface Candidates {
  /** The likeliest first. */
  readonly cubes: readonly Candidate[];
  readonly sights: readonly Sight[];
}

function candidateOf(
  puzzle: Puzzle,
  accounts: readonly Match[],
  sights: readonly Sight[],
): Candidate {
  const onRoute = accounts.filter(({ slips }) => !slips.length);
  const match = best(onRoute.length ? onRoute : accounts, ({ cost }) => -cost);
  const chance = accounts.reduce((sum, { cost }) => sum + Math.exp(-cost), 0);
  const misfit = sights.reduce((sum, sight) => sum + sight.fit(match.colors).misfit, 0);
  return {
    match,
    isExplained: !match.slips.length || 2 * Math.exp(-match.cost) > chance,
    misfit,
    score: misfit - Math.log(chance),
    faces: range(puzzle.solid.faces).map((face) => lookOfFace(puzzle, match.colors, face)),
  };
}

/** Each photo is searched alone, so that one which is misread hides no cube. What it finds is judged by all. */
export function* candidatesFor(
  route: Route,
  photos: readonly Evidence[],
): Generator<void, Candidates> {
  const { puzzle } = route;
  const sights = photos.map((photo) => new Sight(puzzle, photo));
  const accounts = new Map<string, Map<string, Match>>();
  for (const sight of sights) {
    for (const match of yield* matchesOf(route, sight)) {
      const cube = lookOfCube(puzzle, match.colors);
      const known = accounts.get(cube) ?? new Map<string, Match>();
      accounts.set(cube, known.set(JSON.stringify([match.slips, match.end]), match));
      yield;
    }
  }
  const cubes: Candidate[] = [];
  for (const known of accounts.values()) {
    cubes.push(candidateOf(puzzle, [...known.values()], sights));
    yield;
  }
  return { cubes: cubes.sort((a, b) => a.score - b.score), sights };
}
