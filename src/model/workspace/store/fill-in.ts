import { examined } from '../painting/check.js';
import { Command } from './command.js';
import { paintingShown } from './workspace.js';

/** Works out what follows from the painting that is shown, unless that is known. It is apart from the other commands for its weight. */
export const fillIn = (): Command =>
  new Command(({ work }) => {
    const painting = paintingShown(work);
    if (!painting || painting.inference) return;
    work.painting = examined(work.journal.puzzle, painting, work.journal.hold);
    return 'view';
  });
