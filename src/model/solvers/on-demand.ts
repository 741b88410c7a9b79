/** The workers' scripts, each fetched when it is first needed. The classic script has its own loaders for these. */

type Script = Promise<{ default: string }>;

export const loadNear = (): Script => import('./near/worker-source.js');
export const loadStages = (): Script => import('./staged/worker-source.js');
export const loadReduction = (): Script => import('./cube4/worker-source.js');
export const loadInsertion = (): Script => import('./large/worker-source.js');
