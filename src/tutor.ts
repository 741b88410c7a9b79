export { InvalidCubeError } from './model/solver/problem.js';
export { StuckError } from './model/tutor/lesson.js';
export { teach } from './model/tutor/teach.js';
export type { Lesson, LessonStep, TeachOptions } from './model/tutor/teach.js';
