/** The files of `samples/methods` by name, as scripts/workers.mjs gathers them. */
declare const sources: Record<'beginner' | 'beginner-2x2x2' | 'cfop', string>;
export default sources;
