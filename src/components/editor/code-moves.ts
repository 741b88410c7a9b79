import { StateEffect, StateField } from '@codemirror/state';
import type { Range } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import type { DecorationSet } from '@codemirror/view';
import type { MarkedMove } from '../../model/journal/origins.js';

const setMoves = StateEffect.define<readonly MarkedMove[]>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, docChanged }) {
    const moves: readonly MarkedMove[] | undefined = effects.find((e) => e.is(setMoves))?.value;
    if (!moves) return docChanged ? Decoration.none : shown;
    const mark = ({ kind, from, to }: MarkedMove): Range<Decoration> =>
      Decoration.mark({ class: `current-${kind}` }).range(from, to);
    return Decoration.set(moves.map(mark), true);
  },
  // Outermost, so that a move stays one box however its letters are coloured.
  provide: (field) => EditorView.outerDecorations.from(field),
});

const tinted = (percent: number): string =>
  `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;

/** Highlights the move being made. */
export const codeMoves = [
  marks,
  EditorView.theme({
    '.current-turn, .current-name': { borderRadius: '3px', background: tinted(12) },
    '.current-turn': { outline: '2px solid var(--accent)', outlineOffset: '1px' },
    '.current-name': { outline: `1px solid ${tinted(60)}`, outlineOffset: '1px' },
  }),
];

export function showMoves(view: EditorView, moves: readonly MarkedMove[], scroll: boolean): void {
  if (!moves.length && !view.state.field(marks).size) return;
  view.dispatch({ effects: setMoves.of(moves) });
  if (scroll && moves.length && !view.hasFocus) scrollTo(view, moves[0].from);
}

/** CodeMirror's own way would scroll the page too. */
function scrollTo(view: EditorView, offset: number): void {
  const { scrollDOM, defaultLineHeight: height } = view;
  view.requestMeasure({
    key: marks,
    read() {
      if (offset > view.state.doc.length) return scrollDOM.scrollTop;
      const line = view.lineBlockAt(offset);
      // What is far out of sight isn't drawn, so its place in a wrapped line is estimated.
      const estimate =
        line.top + ((line.height - height) * (offset - line.from)) / (line.length || 1);
      const drawn = view.coordsAtPos(offset);
      const top = drawn ? drawn.top - view.documentTop : estimate;
      const least = top + 2 * height - scrollDOM.clientHeight;
      return Math.max(least, Math.min(scrollDOM.scrollTop, top - height));
    },
    write: (top) => void (scrollDOM.scrollTop = top),
  });
}
