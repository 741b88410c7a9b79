import { transformSync } from 'esbuild';

/** Whitespace inside a tag, or next to an element that isn't inline, doesn't show. */
const BLOCKS =
  'div|p|ul|li|fieldset|legend|form|section|dialog|details|summary|d[ltd]|h\\d|option|optgroup';

function minifyMarkup(markup) {
  return markup
    .replace(/\s*\n\s*/g, ' ')
    .replace(/ (\/?>)/g, '$1')
    .replace(new RegExp(` ?(</?(?:${BLOCKS})>) ?`, 'g'), '$1')
    .replace(new RegExp(` (<(?:${BLOCKS}) |</button>)`, 'g'), '$1');
}

function minifyStyles(styles) {
  return transformSync(styles, { loader: 'css', minify: true }).code.trim();
}

function* taggedTemplates(node) {
  if (node?.type === 'TaggedTemplateExpression') yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === 'object') yield* taggedTemplates(child);
  }
}

/** A Rollup plugin that shrinks Lit's `css` and `html` templates, which minifiers leave alone. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (!/[\\/]src[\\/]components[\\/]/.test(id)) return null;
      const edits = [...taggedTemplates(this.parse(code))].flatMap(({ tag, quasi }) => {
        const minify = { css: quasi.quasis.length === 1 && minifyStyles, html: minifyMarkup }[
          tag.name
        ];
        return minify ? quasi.quasis.map(({ start, end }) => ({ start, end, minify })) : [];
      });
      for (const { start, end, minify } of edits.sort((a, b) => b.start - a.start)) {
        code = code.slice(0, start) + minify(code.slice(start, end)) + code.slice(end);
      }
      return { code, map: null };
    },
  };
}
