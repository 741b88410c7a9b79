import { inWords } from '../../model/messages/message.js';
import { puzzleMessages } from '../../model/messages/en/puzzle.js';
import { describeHold } from '../../model/core/puzzle/describe.js';
import type { Pose } from '../../model/core/puzzle/hold.js';
/** All that `<rubik-tutor>` and the check of a method fetch on demand. */
export { checkMethod } from '../../model/teaching/check-method.js';
export { isMet } from '../../model/teaching/lesson.js';
export { isForOther, methodFor } from '../../model/teaching/methods.js';
export { Plan } from '../../model/teaching/plan.js';
export { exerciseFor, scrambleFor } from '../../model/teaching/exercise.js';
export { poseShowing, teach } from '../../model/teaching/teach.js';
export const holdInPlainWords = ({ puzzle, hold }: Pose): string =>
  inWords(puzzleMessages.hold(describeHold(puzzle, hold)));
