import { BASELINE, trace } from './scene.js';
import type { Polygon, Scene } from './scene.js';
import type { Point } from '../../core/math/vector.js';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** Picture units to one of a scene's. */
const SCALE = 60;

export type Attributes = Record<string, string | number>;

/** An element of SVG, which a file or a page can hold. */
export interface SvgShape {
  readonly tag: 'path' | 'text';
  readonly attributes: Attributes;
  readonly text?: string;
}

const scaled = (value: number): number => Math.round(value * SCALE * 100) / 100;

function pathOf(polygon: Polygon): string {
  const at = (x: number, y: number): string => `${scaled(x)} ${scaled(y)}`;
  let path = '';
  trace(
    {
      moveTo: (x, y) => (path += `M${at(x, y)}`),
      lineTo: (x, y) => (path += `L${at(x, y)}`),
      quadraticCurveTo: (controlX, controlY, x, y) =>
        (path += `Q${at(controlX, controlY)} ${at(x, y)}`),
      closePath: () => (path += 'Z'),
    },
    polygon,
  );
  return path;
}

function placeOfText([x, y]: Point, size: number): Attributes {
  const scale = +((size * SCALE) / 100).toFixed(4);
  return { transform: `translate(${scaled(x)} ${scaled(y)}) scale(${scale})`, y: BASELINE };
}

export function svgShapeOf(polygon: Polygon): SvgShape {
  const { fill = 'none', stroke, strokeWidth = 0, opacity = 1, text, textSize = 0 } = polygon;
  const attributes: Attributes = text
    ? placeOfText(polygon.points[0], textSize)
    : { d: pathOf(polygon) };
  attributes.fill = fill;
  if (stroke) Object.assign(attributes, { stroke, 'stroke-width': scaled(strokeWidth) });
  if (opacity < 1) attributes.opacity = Math.round(opacity * 100) / 100;
  return { tag: text ? 'text' : 'path', attributes, text };
}

/** The attributes of the `<svg>` that holds a scene's shapes. Its text also needs the `FONT`. */
export const svgRootOf = ({ width, height }: Scene): Attributes => ({
  viewBox: `0 0 ${scaled(width)} ${scaled(height)}`,
  width: scaled(width),
  height: scaled(height),
  'stroke-linejoin': 'round',
  'text-anchor': 'middle',
});
