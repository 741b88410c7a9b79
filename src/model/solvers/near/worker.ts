import { puzzleNamed } from '../../puzzles/registry.js';
import type { Turn } from '../../core/puzzle/shape.js';
import type { Assignment } from '../stage.js';
import { serve } from '../../worker/serve.js';
import { nearSolution } from './near.js';

serve<Assignment, number, Turn[] | undefined>(({ puzzle, stickers }) =>
  nearSolution(puzzleNamed(puzzle), stickers),
);
