/** The worker's script, fetched when it is first needed. The classic script has its own loader for it. */
export const loadTwoPhase = (): Promise<{ default: string }> => import('./worker-source.js');
