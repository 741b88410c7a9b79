import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { TurnNode } from '../../model/sequence/sequence.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import type { Playback } from './playback.js';
import { renderScrubber } from './scrubber.js';

/** A longer algorithm is shown as plain text after this many moves. */
const MAX_BUTTONS = 2000;

/** The algorithm as written, each move a button. Only one is a tab stop: the step buttons reach the rest. */
export function renderAlg(
  text: string,
  moves: readonly TurnNode[],
  current: number | undefined,
  onPick: (offset: number) => void,
): unknown[] {
  let shown = 0;
  const pieces = moves.slice(0, MAX_BUTTONS).flatMap(({ start, end }) => {
    const isCurrent = start === current;
    const before = text.slice(shown, start);
    shown = end;
    return [
      before,
      // prettier-ignore
      html`<button part=${isCurrent ? 'move current-move' : 'move'} tabindex=${isCurrent ? 0 : -1} aria-current=${isCurrent ? 'step' : nothing} @click=${() => onPick(start)}>${text.slice(start, end)}</button>`,
    ];
  });
  return [...pieces, text.slice(shown)];
}

const button = (label: string, icon: string, onClick: () => void): TemplateResult =>
  html`<button part="button" aria-label=${label} title=${label} @click=${onClick}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg>
  </button>`;

export function renderTransport(
  playback: Playback,
  store: CubeStore,
  isPlayOnly: boolean,
  restart: () => void,
): TemplateResult {
  const [label, icon] = playback.playing
    ? ['Pause', 'M3 2h4v12H3zm6 0h4v12H9z']
    : ['Play', 'M4 2l10 6-10 6z'];
  const toggle = button(label, icon, () => (playback.playing ? playback.pause() : playback.play()));
  if (isPlayOnly) return toggle;
  return html`
    ${button('Restart', 'M2 3h2v10H2zm11 0v10L5 8z', restart)}
    ${button('Step back', 'M10 2l2 2-4 4 4 4-2 2-6-6z', () => playback.step(false))} ${toggle}
    ${button('Step forward', 'M6 2L4 4l4 4-4 4 2 2 6-6z', () => playback.step(true))}
    ${renderScrubber(
      store,
      (position) => playback.seek(position),
      (isGripped) => playback.grip(isGripped),
    )}
  `;
}
