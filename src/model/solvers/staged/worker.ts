import type { SolutionStage } from '../stage.js';
import { serve } from '../../worker/serve.js';
import { solveInStages } from './beam-search.js';
import type { StagedRequest } from './beam-search.js';

serve<StagedRequest, number, SolutionStage[]>((request, { tell, complete }) =>
  complete(solveInStages(request, tell)),
);
