import { escapeMarkup } from '../../text/markup.js';
import { FONT } from '../scene/scene.js';
import type { Scene } from '../scene/scene.js';
import { SVG_NAMESPACE, svgRootOf, svgShapeOf } from '../scene/svg.js';
import type { Attributes } from '../scene/svg.js';

const written = (attributes: Attributes): string =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

/** A scene as an SVG document. */
export function writeSvg(scene: Scene): string {
  const shapes = scene.polygons.map(svgShapeOf).map(({ tag, attributes, text }) => {
    const start = `<${tag} ${written(attributes)}`;
    return text ? `${start}>${escapeMarkup(text)}</${tag}>` : `${start}/>`;
  });
  const root = written({ xmlns: SVG_NAMESPACE, ...svgRootOf(scene), style: `font:${FONT}` });
  return `<svg ${root}>\n${shapes.join('\n')}\n</svg>\n`;
}
