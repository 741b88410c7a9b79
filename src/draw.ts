export { drawSvg } from './model/drawing/draw-svg.js';
export type { DrawOptions } from './model/drawing/subject.js';
