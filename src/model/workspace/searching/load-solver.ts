import { onDemand } from '../../loading/on-demand.js';

export const loadSolver = onDemand('solver', () => import('./solving.js'));
