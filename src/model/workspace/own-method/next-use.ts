import { best, range } from '../../core/math/numbers.js';
import { colorOf, describeLandmark } from '../../core/puzzle/describe.js';
import { holdNamed } from '../../core/puzzle/hold.js';
import type { Pose } from '../../core/puzzle/hold.js';
import { pieceAt } from '../../core/puzzle/pieces.js';
import { turnsOf } from '../../core/sequence/steps.js';
import type { ReadonlyJournal } from '../../journal/journal.js';
import { myNamesMessages as words } from '../../messages/en/finder-names.js';
import type { Message } from '../../messages/message.js';
import { printTurn } from '../../text/notation/print.js';
import { sequenceOf } from '../finding/answers.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import { inRealColors } from '../../core/puzzle/real-colors.js';

/** Nobody reads more turns than this off a panel. */
const MAX_TURNS = 40;

/** How to do a use on a real puzzle. */
export interface UseGuide {
  /** The hold in short, where centres that never move show it. */
  readonly brief?: Message;
  /** Elsewhere, what to know the hold by. */
  readonly landmark?: Message;
  /** In standard notation, for that hold. */
  readonly turns: string;
}

/** Two colours of a corner fix a hold, also where there are no centres to go by. */
function byCorner({ puzzle, stickers, hold }: Pose): Message {
  const { shape, solid, pattern } = puzzle;
  const slotOn = (piece: readonly number[], face: number): number =>
    piece.find((slot) => puzzle.faceOf(slot) === face) ?? -1;
  const corners = range(pattern.count)
    .map((sticker) => pieceAt(puzzle, shape.pole * pattern.count + sticker))
    .filter((piece) => piece.length > 2 && slotOn(piece, shape.front) >= 0);
  const corner = best(corners, (piece) =>
    piece.reduce((rightness, slot) => rightness + solid.normals[puzzle.faceOf(slot)][0], 0),
  );
  const [top, front] = [shape.pole, shape.front].map((face) =>
    colorOf(puzzle, puzzle.faceOf(stickers[puzzle.rotateSlot(hold, slotOn(corner, face))])),
  );
  return words.holdByCorner({ hold: { shape: shape.kind, top, front } });
}

function turnsIn(journal: ReadonlyJournal, rbk: string): string {
  const { puzzle } = journal;
  const turns: string[] = [];
  for (const turn of turnsOf(puzzle, sequenceOf(journal, { rbk }))) {
    if (turns.length === MAX_TURNS) return `${turns.join(' ')} …`;
    turns.push(printTurn(puzzle, turn));
  }
  return turns.join(' ');
}

/** @param use As .rbk writes it, such as `-edges(yb)`. */
export function guideTo(journal: ReadonlyJournal, use: string, scheme?: Scheme): UseGuide {
  const { puzzle, stickers } = journal;
  const [unmapped, mapping] = use.split(/[()]/);
  const pose = { puzzle, stickers, hold: mapping ? holdNamed(puzzle, mapping) : 0 };
  const turns = turnsIn(journal, unmapped);
  const landmark = describeLandmark(pose, scheme);
  if (landmark?.by === 'fixed' && 'top' in landmark.hold)
    return { turns, brief: words.nextUse({ hold: landmark.hold, isBackwards: use[0] === '-' }) };
  return {
    turns,
    landmark: landmark
      ? words.holdByLandmark(landmark)
      : inRealColors(byCorner(pose), puzzle, scheme),
  };
}
