/** The workers' scripts, each fetched when it is first needed. The classic script has its own loaders for these. */

type Script = Promise<{ default: string }>;

export const loadNear = (): Script => import('../near/worker-source.js');
export const loadStages = (): Script => import('../stages/worker-source.js');
export const loadReduction = (): Script => import('../reduction/worker-source.js');
export const loadInsertion = (): Script => import('../insertion/worker-source.js');
