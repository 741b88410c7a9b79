/** The parts that a page fetches only when it needs them. The classic script has its own loaders. */

export const loadCodeEditor = (): Promise<typeof import('../editor/code-editor.js')> =>
  import('../editor/code-editor.js');

export const loadSolver = (): Promise<typeof import('../solver/solving.js')> =>
  import('../solver/solving.js');

export const loadScanner = (): Promise<typeof import('../scanner/scanning.js')> =>
  import('../scanner/scanning.js');
