import { escapeMarkup } from '../../text/markup.js';
import { BASELINE, FONT, trace } from './scene.js';
import type { Scene } from './scene.js';

/** Picture units to one of a scene's. */
const SCALE = 60;

/** A scene as an SVG document. */
export function writeSvg({ width, height, polygons }: Scene): string {
  const numbers = (...values: number[]): string =>
    values.map((value) => +(value * SCALE).toFixed(2)).join(' ');
  const shapes = polygons.map((polygon) => {
    const {
      points,
      fill = 'none',
      stroke,
      strokeWidth = 0,
      opacity = 1,
      text,
      textSize = 0,
    } = polygon;
    let paint = `fill="${fill}"`;
    if (stroke) paint += ` stroke="${stroke}" stroke-width="${numbers(strokeWidth)}"`;
    if (opacity < 1) paint += ` opacity="${+opacity.toFixed(2)}"`;
    if (text) {
      const scale = +((textSize * SCALE) / 100).toFixed(4);
      const transform = `translate(${numbers(...points[0])}) scale(${scale})`;
      return `<text transform="${transform}" y="${BASELINE}" ${paint}>${escapeMarkup(text)}</text>`;
    }
    let path = '';
    const command =
      (letter: string) =>
      (...values: number[]): void =>
        void (path += letter + numbers(...values));
    trace(
      {
        moveTo: command('M'),
        lineTo: command('L'),
        quadraticCurveTo: command('Q'),
        closePath: command('Z'),
      },
      polygon,
    );
    return `<path d="${path}" ${paint}/>`;
  });
  const box = `viewBox="0 0 ${numbers(width, height)}" width="${numbers(width)}" height="${numbers(height)}"`;
  const defaults = `stroke-linejoin="round" text-anchor="middle" style="font:${FONT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box} ${defaults}>\n${shapes.join('\n')}\n</svg>\n`;
}
