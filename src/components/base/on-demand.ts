/** The heavy parts of the elements, which a page fetches only when it needs them. */
import { onDemand } from '../../model/loading/on-demand.js';

export const loadCodeEditor = onDemand('editor', () => import('../editor/code-editor.js'));

export const loadTutor = onDemand('tutor', () => import('../tutor/teaching.js'));

export const loadImporter = onDemand('importer', () => import('../import/importing.js'));
