import type { ReadonlyJournal } from '../../model/journal/journal.js';
import { apparentHold, apparentTurn } from '../../model/core/puzzle/apparent-hold.js';
import { arrowsOf, heldColors, isSolved } from '../../model/core/puzzle/hold.js';
import type { Hold, Pose } from '../../model/core/puzzle/hold.js';
import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import type { Turn } from '../../model/core/puzzle/shape.js';
import { describeHold, describeTurn } from '../../model/core/puzzle/describe.js';
import type { Change } from '../../model/workspace/store/change.js';
import { poseMessages } from '../../model/messages/en/pose.js';
import { inWords } from '../../model/messages/message.js';
import { say } from '../../model/messages/words.js';
import type { Words } from '../../model/messages/words.js';

/** "white up, green front", or the same in an author's words. */
export function holdInWords(puzzle: Puzzle, hold: Hold, words?: Words): string {
  const { top, front } = describeHold(puzzle, hold);
  const colors = { top: say(words, top), front: say(words, front) };
  return say(words, 'hold', inWords(poseMessages.hold(colors)), colors);
}

/** A turn of the puzzle's own frame: "red clockwise". */
export function turnInWords(puzzle: Puzzle, turn: Turn): string {
  return inWords(poseMessages.turn(describeTurn(puzzle, turn)));
}

/** What a screen reader hears after a change, if it is one to the journal. */
export function changeInWords(
  journal: ReadonlyJournal,
  { cause, steps = [] }: Change,
): string | undefined {
  if (!cause) return;
  const { puzzle, history } = journal;
  const hold = apparentHold(journal);
  const verb = { move: 'Turned', undo: 'Undone, by turning', redo: 'Redone:' }[cause as string];
  if (cause === 'hold') return `Holding ${holdInWords(puzzle, hold)}.`;
  if (cause === 'setup') return `Pieces moved. Step ${history.position}.`;
  if (cause === 'define' || cause === 'title' || cause === 'mapping') return '';
  const solved = isSolved(journal) ? ' Solved.' : '';
  if (!verb) return `${puzzle.name}, ${holdInWords(puzzle, hold)}.${solved}`;
  const turns = steps.map(({ turn }) =>
    turn ? turnInWords(puzzle, apparentTurn(journal, turn)) : 'pieces in Setup',
  );
  const what = turns.length && turns.length <= 8 ? `${verb} ${turns.join(', ')}. ` : '';
  return `${what}Step ${history.position} of ${history.length}.${solved}`;
}

/** Every sticker's colour, a face an item. */
export function facesInWords(pose: Pose, words?: Words): string[] {
  const { shape, pattern, solid } = pose.puzzle;
  const colors = heldColors(pose).map((color) => say(words, shape.colorNames[color]));
  const arrows = arrowsOf(pose.puzzle, pose.stickers);
  return shape.faceNames.map((name, face) => {
    const turns = arrows[solid.rotateFace(pose.hold, face)];
    const stickers = colors.slice(face * pattern.count, (face + 1) * pattern.count).join(' ');
    const arrow = turns
      ? ' ' + say(words, 'arrow', 'Arrow turned {turns} clockwise.', { turns })
      : '';
    return say(words, 'face', 'Face {face}: {colors}.', { face: name, colors: stickers }) + arrow;
  });
}
