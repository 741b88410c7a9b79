/**
 * The heavy parts that a page fetches only when it needs them. The classic script has its own loaders for
 * these. Light parts use `import()` where they are needed, and the classic script holds them.
 */

function fetched<Part>(name: string, loading: Promise<Part>): Promise<Part> {
  return loading.catch((cause: unknown) => {
    throw new Error(
      `The ${name} could not be fetched. Check the connection, and reload the page.`,
      { cause },
    );
  });
}

export const loadCodeEditor = (): Promise<typeof import('../editor/code-editor.js')> =>
  fetched('editor', import('../editor/code-editor.js'));

export const loadSolver = (): Promise<typeof import('../solver/solving.js')> =>
  fetched('solver', import('../solver/solving.js'));

export const loadFinder = (): Promise<typeof import('../finder/finding.js')> =>
  fetched('search', import('../finder/finding.js'));

export const loadTutor = (): Promise<typeof import('../tutor/teaching.js')> =>
  fetched('tutor', import('../tutor/teaching.js'));

export const loadScanner = (): Promise<typeof import('../scanner/scanning.js')> =>
  fetched('scanner', import('../scanner/scanning.js'));

export const loadImporter = (): Promise<typeof import('../import/importing.js')> =>
  fetched('importer', import('../import/importing.js'));
