import { Decoration, EditorView, MatchDecorator, ViewPlugin } from '@codemirror/view';
import type { DecorationSet, ViewUpdate } from '@codemirror/view';
import { RangeSetBuilder } from '@codemirror/state';
import type { Extension } from '@codemirror/state';
import { colorOfLetter } from '../../model/pictures/scene/palette.js';
import { Tokenizer } from '../../model/text/notation/tokenizer.js';
import type { TokenKind } from '../../model/text/notation/tokenizer.js';
import { marksOf } from './code-stages.js';

const STANDARD_CLASSES: Partial<Record<TokenKind, string>> = {
  comment: 'comment',
  openComment: 'comment',
  open: 'mapping',
  close: 'mapping',
  divider: 'mapping',
};

/** Only what is in sight gets a mark, but a comment may have begun anywhere above it. */
function standardMarks({ state, visibleRanges }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  const mark = (from: number, to: number, name?: string): void => {
    if (name && from < to) marks.add(from, to, Decoration.mark({ class: name }));
  };
  const above = state.sliceDoc(0, visibleRanges.at(-1)?.to ?? 0);
  let start = 0;
  for (const range of visibleRanges) {
    start = Math.max(start, startOutsideComments(above, state.doc.lineAt(range.from).from));
    for (const token = new Tokenizer(above, start); start < range.to && token.next();) {
      const { kind, from, to } = token;
      const name = STANDARD_CLASSES[kind];
      start = to;
      if (to <= range.from) continue;
      let marked = from;
      for (const { 0: digits, index } of name === 'comment' ? [] : token.text.matchAll(/\d+/g)) {
        mark(marked, from + index, name);
        marked = from + index + digits.length;
        mark(from + index, marked, 'count');
      }
      mark(marked, to, name);
    }
  }
  return marks.finish();
}

/** The start of a line, or of the nearest one above it that no comment can reach into. */
function startOutsideComments(text: string, lineStart: number): number {
  while (lineStart) {
    const opened = text.lastIndexOf('/*', lineStart - 1);
    if (opened < 0 || text.slice(opened + 2, lineStart).includes('*/')) break;
    lineStart = text.lastIndexOf('\n', opened) + 1;
  }
  return lineStart;
}

/** The element round the editor sets `--face-y` and the like to the colours of its puzzle. */
const tintOf = (letter: string): string => `--face:var(--face-${letter},${colorOfLetter(letter)})`;

/** Only what is in sight gets a mark. Of a very long line, that is a part. */
function rbkMarks({ state, visibleRanges }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  let marked = 0;
  for (const range of visibleRanges) {
    for (let at = range.from; at < range.to;) {
      const line = state.doc.lineAt(at);
      for (const { kind, from, to } of marksOf(line.text)) {
        if (line.from + from >= range.to) break;
        if (line.from + to <= Math.max(range.from, marked)) continue;
        const attributes =
          kind === 'turn' ? { style: tintOf(line.text[from].toLowerCase()) } : undefined;
        marked = line.from + to;
        marks.add(line.from + from, marked, Decoration.mark({ class: kind, attributes }));
      }
      at = line.to + 1;
    }
  }
  return marks.finish();
}

/** Colours the tokens of .rbk, or of standard notation. */
export function codeColors(standard: boolean): Extension {
  const marksIn = standard ? standardMarks : rbkMarks;
  return ViewPlugin.define(
    (view) => ({
      marks: marksIn(view),
      update(update: ViewUpdate): void {
        if (update.docChanged || update.viewportChanged) this.marks = marksIn(update.view);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

const inverseMatcher = new MatchDecorator({
  regexp: /(?<!\w)-\d*~?[\w{[]/g,
  decoration: Decoration.mark({ class: 'unbroken' }),
});

/** Keeps a minus on the same row as its move, which alone would read as another move. It goes after the colours. */
export const unbrokenInverses: Extension = ViewPlugin.define(
  (view) => ({
    marks: inverseMatcher.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = inverseMatcher.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const QUIET = 'light-dark(#5c6370, #a0a8b5)';

export const codeTheme = EditorView.theme({
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit' },
  '.cm-content': { caretColor: 'currentColor' },
  '.cm-gutters': { border: 'none', background: 'none', color: QUIET },
  '.cm-placeholder, .comment': { color: QUIET },
  '.cm-tooltip': { maxWidth: '22em', background: 'Canvas', color: 'CanvasText' },
  '.unbroken': { whiteSpace: 'pre' },
  '.name': { fontWeight: 'bold' },
  '.bracket, .stage-word': { fontWeight: 'bold', color: 'light-dark(#1d55b8, #8fb8ff)' },
  '.block': { color: 'light-dark(#7a2fbf, #d3a6ff)' },
  '.mapping': { color: 'light-dark(#0a6b6b, #62d6d0)' },
  '.count': { color: 'light-dark(#9a4a00, #ffb86b)' },
  '.turn': { borderBottom: '3px solid var(--face)', boxShadow: '0 1px #8888' },
  '.generated': { marginLeft: '1em', color: 'var(--accent)', whiteSpace: 'nowrap' },
  '.generated::after': { content: 'attr(data-text)' },
});
