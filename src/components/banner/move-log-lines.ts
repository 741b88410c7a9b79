import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { commentOf, countsOf, labelsOf } from '../../model/journal/line-words.js';
import { lineAt } from '../../model/journal/outline.js';
import type { OutlineLine, OutlinePart } from '../../model/journal/outline.js';
import { describeCounts } from '../../model/core/sequence/describe.js';
import { clip } from '../../model/messages/quote.js';
import type { StoreElement } from '../base/store-element.js';
import { inWords } from '../../model/messages/message.js';

/** How many lines, and how many parts of each, are shown at a time. */
const LINES = 16;
const PARTS = 30n;
/** The parts that hold the cursor open by themselves, down to this depth. */
const MAX_OPENED = 8;

const figure = (count: bigint): string => count.toLocaleString('en');

/** A window on the lines of the history, with the parts that are open. */
export class LogLines {
  readonly #host: StoreElement;
  /** A position in the first line shown. */
  #top = 0n;
  /** By `start:depth`, the parts that the user has opened or closed, and the first part shown in each. */
  readonly #opened = new Map<string, boolean>();
  readonly #pages = new Map<string, bigint>();

  constructor(host: StoreElement) {
    this.#host = host;
  }

  /** Forgets what was opened, for a history that has changed. */
  reset(): void {
    this.#opened.clear();
    this.#pages.clear();
  }

  /** Brings the cursor into every window that it has left. */
  follow(): void {
    const { position, length } = this.#host.store;
    for (const [key, open] of this.#opened) if (!open) this.#opened.delete(key);
    this.#pages.clear();
    if (!length) return;
    const lines = this.#lines();
    const isAbove = position <= lines[0].start && lines[0].start > 0;
    const isBelow = position > lines[lines.length - 1].end;
    if (isAbove || isBelow || lines.length < LINES) this.#top = this.#above(position, LINES / 2);
  }

  render(): TemplateResult {
    const { position, length } = this.#host.store;
    const lines = length ? this.#lines() : [];
    const [start, end] = [lines[0]?.start ?? 0n, lines.at(-1)?.end ?? 0n];
    const showFrom = (top: () => bigint) => (): void => void (this.#top = top());
    const earlier = showFrom(() => this.#above(start, LINES / 2));
    const later = showFrom(() => lines[LINES / 2].start);
    return html`
      ${start ? this.#more('Earlier', earlier) : this.#point('Start', 0n, !position)}
      <ol>
        ${lines.map((line) => this.#renderLine(line))}
      </ol>
      ${end < length ? this.#more('Later', later) : nothing}
      ${length ? nothing : html`<p class="soft">Turn the cube or run a line, and it shows here.</p>`}
    `;
  }

  /** The start of the line so many lines above a position. */
  #above(position: bigint, count: number): bigint {
    while (position && count--) position = lineAt(this.#host.store.journal, position - 1n).start;
    return position;
  }

  #lines(): OutlineLine[] {
    const { journal, length } = this.#host.store;
    const lines = [lineAt(journal, this.#top < length ? this.#top : length - 1n)];
    for (let { end } = lines[0]; end < length && lines.length < LINES;) {
      lines.push(lineAt(journal, end));
      end = lines[lines.length - 1].end;
    }
    return lines;
  }

  #renderLine(line: OutlineLine): TemplateResult {
    const { journal, position } = this.#host.store;
    const counts = countsOf(journal, line);
    const comment = clip(commentOf(journal, line), 300);
    const metrics = [
      `${figure(counts.faceTurns)} HTM`,
      `${figure(counts.quarterTurns)} ${journal.puzzle.shape.kind === 'cube' ? 'QTM' : 'fifths'}`,
      `${figure(counts.sliceTurns)} STM`,
    ];
    return html`<li class=${line.start < position && position <= line.end ? 'here' : ''}>
      ${comment ? html`<p class="remark">${comment}</p>` : nothing}
      <div class="parts">
        ${this.#renderParts(line, 0)}
        <p class="counts" title=${inWords(describeCounts(journal.puzzle, counts))}>
          ${metrics.map((metric) => html`<span>${metric}</span> `)}
        </p>
      </div>
    </li>`;
  }

  #renderParts(whole: OutlinePart, depth: number): TemplateResult {
    const { journal, position, work } = this.#host.store;
    const { start, end, count } = whole;
    const key = `${start}:${depth}`;
    const size = whole.rounds > 1 ? PARTS / 3n : PARTS;
    const current = start < position && position <= end ? whole.indexAt(position - 1n) : 0n;
    const paged = this.#pages.get(key) ?? count;
    const first = paged < count ? paged : current - (current % size);
    const last = first + size < count ? first + size : count;
    const parts = Array.from({ length: Number(last - first) }, (_, index) =>
      whole.part(first + BigInt(index)),
    );
    const labels = labelsOf(journal, work.notation, parts);
    const page = (label: string, to: bigint): TemplateResult =>
      this.#more(label, () => this.#pages.set(key, to));
    return html`
      ${first ? page(`${figure(first)} before`, first > size ? first - size : 0n) : nothing}
      ${parts.map((part, index) => this.#renderPart(part, clip(labels[index], 60), depth + 1))}
      ${last < count ? page(`${figure(count - last)} more`, last) : nothing}
    `;
  }

  #renderPart(part: OutlinePart, label: string, depth: number): TemplateResult {
    const { position } = this.#host.store;
    const { start, end, count } = part;
    const isCurrent = start < position && position <= end;
    if (!count) return this.#point(label, end, isCurrent);
    const key = `${start}:${depth}`;
    const open = this.#opened.get(key) ?? (isCurrent && position < end && depth <= MAX_OPENED);
    const toggle = (): void => {
      this.#opened.set(key, !open);
      this.#host.requestUpdate();
    };
    const inside = (): TemplateResult =>
      html`<div class="parts inside" role="group" aria-label=${label}>
        ${this.#renderParts(part, depth)}
      </div>`;
    return html`<span class="use ${isCurrent ? 'here' : ''}">
        ${this.#point(label, end, isCurrent && !open)}
        <button
          part="button"
          class="opener"
          aria-label="Parts of ${label}"
          aria-expanded=${open}
          @click=${toggle}
        ></button>
      </span>
      ${open ? inside() : nothing}`;
  }

  #point(label: string, at: bigint, isCurrent: boolean): TemplateResult {
    const { store } = this.#host;
    return html`<button
      part="button"
      class="move ${at > store.position && !isCurrent ? 'undone' : ''}"
      aria-current=${isCurrent ? 'step' : nothing}
      title="Go to step ${at}"
      @click=${() => store.seek(at)}
    >
      ${label}
    </button>`;
  }

  #more(label: string, show: () => void): TemplateResult {
    const onClick = (): void => {
      show();
      this.#host.requestUpdate();
    };
    return html`<button part="button" class="more" @click=${onClick}>${label}</button>`;
  }
}
