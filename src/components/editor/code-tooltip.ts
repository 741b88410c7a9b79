import { StateEffect, StateField } from '@codemirror/state';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, showTooltip } from '@codemirror/view';
import type { Tooltip } from '@codemirror/view';

const setTooltip = StateEffect.define<Tooltip | null>();

const tooltip = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, docChanged, selection }) {
    const given = effects.find((effect) => effect.is(setTooltip));
    return given ? given.value : docChanged || selection ? null : shown;
  },
  provide: (field) => showTooltip.from(field),
});

function hide(view: EditorView): boolean {
  if (!view.state.field(tooltip)) return false;
  view.dispatch({ effects: setTooltip.of(null) });
  return true;
}

/** Says in words what a line's generated comment means: when it is pointed at or tapped, or on Ctrl+I. */
export function codeTooltip(explain: (line: number) => string): Extension {
  const show = (view: EditorView, offset: number): boolean => {
    const { number, to } = view.state.doc.lineAt(offset);
    const textContent = explain(number);
    if (!textContent) return false;
    const dom = Object.assign(document.createElement('div'), { textContent, role: 'tooltip' });
    dom.className = 'explanation';
    const shown = setTooltip.of({ pos: to, create: () => ({ dom }) });
    view.dispatch({ effects: [shown, EditorView.announce.of(textContent)] });
    return true;
  };
  const commentAt = ({ target }: Event): Element | null =>
    (target as Element).closest('.generated');
  const onPoint = (event: Event, view: EditorView): boolean => {
    const comment = commentAt(event);
    if (comment) return show(view, view.posAtDOM(comment));
    hide(view);
    return false;
  };
  return [
    tooltip,
    keymap.of([
      { key: 'Mod-i', run: (view) => show(view, view.state.selection.main.head) },
      { key: 'Escape', run: hide },
    ]),
    EditorView.domEventHandlers({
      mouseover: onPoint,
      mousedown: onPoint,
      mouseleave: (_, view) => void hide(view),
      blur: (_, view) => void hide(view),
    }),
    EditorView.theme({
      '.generated': {
        cursor: 'help',
        textDecoration: 'underline dotted',
        textUnderlineOffset: '3px',
      },
      '.cm-tooltip.explanation': {
        maxWidth: 'min(19em, 100vw - 24px)',
        padding: '6px 10px',
        border: '1px solid var(--line)',
        borderRadius: '6px',
        boxShadow: '0 4px 14px #0003',
        font: '0.95em/1.4 system-ui, sans-serif',
        pointerEvents: 'none',
      },
    }),
  ];
}
