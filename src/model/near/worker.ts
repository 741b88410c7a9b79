import { puzzleNamed } from '../puzzle/catalog.js';
import type { Turn } from '../puzzle/shape.js';
import type { Assignment } from '../solver/stage.js';
import { serve } from '../worker/serve.js';
import { nearSolution } from './near.js';

serve<Assignment, number, Turn[] | undefined>(({ puzzle, stickers }) =>
  nearSolution(puzzleNamed(puzzle), stickers),
);
