import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { fixOf, isValid, reread } from '../../model/text/dialects/advice.js';
import type { Ambiguity } from '../../model/text/dialects/advice.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import { LINE_BREAK } from '../../model/core/errors/parse-error.js';
import { clip } from '../../model/messages/quote.js';
import type { StoreElement } from '../base/store-element.js';
import { languageOf, OWN_NAME } from './check.js';
import { inWords } from '../../model/messages/message.js';
import { readingMessages } from '../../model/messages/en/dialects.js';

/** One way to go on with a text that wasn't run. */
export interface Reading {
  readonly label: string;
  readonly text: string;
  readonly notation: Work['notation'];
  /** The questions that it answers by leaving the text as it is. */
  readonly keeps?: readonly Ambiguity[];
}

const MAX_SAMPLE = 48;

/** The line in which a fix first differs from a text, from shortly before that place. */
function sample(text: string, fix: string): string {
  let at = 0;
  while (at < fix.length && fix[at] === text[at]) at++;
  const start = Math.max(
    fix.lastIndexOf('\n', at - 1) + 1,
    fix.lastIndexOf(' ', at - MAX_SAMPLE / 2),
  );
  const line = /.*/.exec(fix.slice(start, start + 2 * MAX_SAMPLE).trimStart()) as string[];
  return (fix[start] === ' ' && start ? '…' : '') + clip(line[0], MAX_SAMPLE);
}

/** The two readings of all that is of the first question's kind. */
export function readingsOfDoubt(
  work: Work,
  text: string,
  questions: readonly Ambiguity[],
): Reading[] {
  const [{ doubt, fix }] = questions;
  const keeps = questions.filter((question) => question.doubt === doubt);
  const { notation } = work;
  const language = languageOf(work, notation);
  const [here, elsewhere] = doubt.readings.map((id) => inWords(readingMessages[id]()));
  const alone = reread(language, text, [doubt]);
  const other = isValid(language, alone) ? alone : fix;
  return [
    doubt === OWN_NAME
      ? { label: 'Switch to .rbk and play the name', text, notation: 'rbk' }
      : { label: `${elsewhere}: ${sample(text, other)}`, text: other, notation },
    { label: `${here}, as written`, text, notation, keeps },
  ];
}

/** What a text with a mistake may mean: mended, or in the other notation. */
export function readingsOfMistake(work: Work, text: string): Reading[] {
  const other = work.notation === 'rbk' ? 'standard' : 'rbk';
  const name = other === 'rbk' ? '.rbk' : 'Standard';
  const fix = fixOf(languageOf(work, work.notation), text);
  const own = fix
    ? [{ label: `Run ${sample(text, fix)}`, text: fix, notation: work.notation }]
    : [];
  if (isValid(languageOf(work, other), text)) {
    return [{ label: `Switch to ${name} and run`, text, notation: other }, ...own];
  }
  // A wrong line of .rbk can often be bent into something, so it takes a prime or a capital.
  const switched =
    !fix &&
    other === 'standard' &&
    /[A-Z'’]/.test(text) &&
    !/[{#]/.test(text) &&
    fixOf(languageOf(work, other), text);
  return switched
    ? [
        {
          label: `Switch to ${name} and run ${sample(text, switched)}`,
          text: switched,
          notation: other,
        },
      ]
    : own;
}

const keyOf = (lines: readonly string[], { line, why }: Ambiguity): string =>
  JSON.stringify([why, lines[line - 1].trim()]);

/** The buttons that ask how a text is meant. They stand for as long as that text does. */
export class Readings {
  readonly #host: StoreElement;
  readonly #kept = new Set<string>();
  #asked?: {
    readonly readings: readonly Reading[];
    readonly stands: () => boolean;
    readonly choose: (reading: Reading) => void;
  };

  constructor(host: StoreElement) {
    this.#host = host;
  }

  /** Leaves out the questions about lines that the user has said are meant as written. */
  unanswered<Asked extends Ambiguity>(text: string, questions: readonly Asked[]): Asked[] {
    const lines = questions.length ? text.split(LINE_BREAK) : [];
    return questions.filter((question) => !this.#kept.has(keyOf(lines, question)));
  }

  ask(
    readings: readonly Reading[],
    field: 'commandText' | 'editorText',
    go: (reading: Reading) => void,
  ): void {
    const { journal, notation, [field]: text } = this.#host.store.work;
    const stands = (): boolean => {
      const { work } = this.#host.store;
      return work.journal.id === journal.id && work.notation === notation && work[field] === text;
    };
    const choose = (reading: Reading): void => {
      const lines = reading.text.split(LINE_BREAK);
      for (const question of reading.keeps ?? []) this.#kept.add(keyOf(lines, question));
      this.drop();
      go(reading);
    };
    this.#asked = readings.length ? { readings, stands, choose } : undefined;
  }

  /** Takes away a question whose text has changed, or that other work has overtaken, and returns whether there was one. */
  dropIfStale(isOvertaken: boolean): boolean {
    if (!this.#asked || (!isOvertaken && this.#asked.stands())) return false;
    this.drop();
    return true;
  }

  drop(): void {
    this.#asked = undefined;
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#asked) return nothing;
    const { readings, choose } = this.#asked;
    return html`<div class="row readings" role="group" aria-label="How is it meant?">
      ${readings.map(
        (reading) =>
          html`<button part="button" @click=${() => choose(reading)}>${reading.label}</button>`,
      )}
    </div>`;
  }
}
