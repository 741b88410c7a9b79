export { drawSvg } from './model/pictures/export/draw-svg.js';
export type { DrawOptions } from './model/pictures/subject/subject.js';
