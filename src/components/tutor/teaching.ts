/** All that `<rubik-tutor>` and the check of a method fetch on demand. */
export { checkMethod } from '../../model/tutor/check-method.js';
export { isMet } from '../../model/tutor/lesson.js';
export { isForOther, methodFor } from '../../model/tutor/methods.js';
export { Plan } from '../../model/tutor/plan.js';
export { exerciseFor, scrambleFor } from '../../model/tutor/practice.js';
export { poseShowing, teach } from '../../model/tutor/teach.js';
export { holdInPlainWords } from '../../model/tutor/words.js';
