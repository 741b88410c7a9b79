import { Decoration, EditorView, MatchDecorator, ViewPlugin } from '@codemirror/view';
import type { DecorationSet, ViewUpdate } from '@codemirror/view';
import type { Extension } from '@codemirror/state';
import { colorOfLetter } from '../../model/scene/palette.js';

const RBK_TOKENS =
  /(?<comment>#.*)|(?<name>^\s*[A-Za-z_]\w*(?=\s*:))|(?<block>\{[^}#]*\}?)|(?<mapping>\(\w*\))|(?<count>[+−–-]\d*|\d+)|(?<turn>[wgrboyWGRBOY](?!\w))|\w+/g;
const STANDARD_TOKENS = /(?<comment>#.*|\/\/.*|\/\*.*?\*\/)|(?<mapping>[()[\],:])|(?<count>\d+)/g;

/** Colours the tokens of .rbk, or of standard notation. */
export function codeColors(standard: boolean): Extension {
  const matcher = new MatchDecorator({
    regexp: standard ? STANDARD_TOKENS : RBK_TOKENS,
    decoration({ groups = {} }) {
      const kind = Object.keys(groups).find((name) => groups[name]);
      const color = kind === 'turn' ? colorOfLetter(groups.turn.toLowerCase()) : '';
      const attributes = color ? { style: `--face:${color}` } : undefined;
      return kind ? Decoration.mark({ class: kind, attributes }) : null;
    },
  });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view) as DecorationSet,
      update(update: ViewUpdate): void {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

const QUIET = 'light-dark(#5c6370, #a0a8b5)';

export const codeTheme = EditorView.theme({
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit' },
  '.cm-content': { caretColor: 'currentColor' },
  '.cm-gutters': { border: 'none', background: 'none', color: QUIET },
  '.cm-placeholder, .comment': { color: QUIET },
  '.cm-tooltip': { maxWidth: '22em', background: 'Canvas', color: 'CanvasText' },
  '.name': { fontWeight: 'bold' },
  '.block': { color: 'light-dark(#7a2fbf, #d3a6ff)' },
  '.mapping': { color: 'light-dark(#0a6b6b, #62d6d0)' },
  '.count': { color: 'light-dark(#9a4a00, #ffb86b)' },
  '.turn': { borderBottom: '3px solid var(--face)', boxShadow: '0 1px #8888' },
  '.generated': { marginLeft: '1em', color: 'var(--accent)', whiteSpace: 'nowrap' },
});
