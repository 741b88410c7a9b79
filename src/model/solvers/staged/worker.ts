import type { Stage } from '../stage.js';
import { serve } from '../../worker/serve.js';
import { solveInStages } from './descend.js';
import type { StagedAssignment } from './descend.js';

serve<StagedAssignment, number, Stage[]>((request, { tell, complete }) =>
  complete(solveInStages(request, tell)),
);
