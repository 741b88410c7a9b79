import type { Command } from '../../model/workspace/store/command.js';
import { moveCursor, paintSticker, rubOutLast } from '../../model/workspace/painting/commands.js';
import { leaveMode } from '../../model/workspace/store/mode-commands.js';
import type { Work } from '../../model/workspace/store/workspace.js';

/** What a key, in lower case, does while a painting is shown. */
export function paintKey({ journal, painting }: Work, key: string): Command | undefined {
  const { colorLetters } = journal.puzzle.shape;
  const { size } = journal.puzzle;
  const step = { arrowright: 1, arrowleft: -1, arrowdown: size, arrowup: -size }[key];
  if (key === 'escape') return leaveMode();
  if (key === 'backspace') return rubOutLast();
  if (step) return moveCursor(step);
  if (painting && [...colorLetters, '.'].includes(key)) {
    return paintSticker(painting.cursor, false, colorLetters.indexOf(key));
  }
}
