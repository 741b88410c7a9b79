import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Entry } from '../../model/journal/history.js';
import { isSolved } from '../../model/core/puzzle/hold.js';
import {
  runFromSolved,
  takeLesson,
  takeCubeIfWhole,
} from '../../model/workspace/lessons/commands.js';
import { score, scoresFeature } from '../../model/workspace/practice/scores.js';
import { paintingShown } from '../../model/workspace/painting/feature.js';
import type { Attempt } from '../../model/workspace/lessons/lesson.js';
import { counted } from '../../model/messages/en/grammar.js';
import type { Method } from '../../model/teaching/method.js';
import { pickWeak, scoreKey } from '../../model/teaching/scores.js';
import type { Score } from '../../model/teaching/scores.js';
import { loadSolver } from '../../model/workspace/searching/load-solver.js';
import type { StoreElement } from '../base/store-element.js';
import type { Notice } from '../messages/notice.js';
import { lessonFrom } from './course.js';
import type { Course } from './course.js';
import { button } from './lesson-card.js';
import type * as Tutoring from './teaching.js';

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

const scoreInWords = (known?: Score): string =>
  known
    ? ` (${counted(known.attempts, 'attempt')}${known.ms ? `, ${seconds(known.ms)}` : ''}${known.missed >= 0.3 ? ', weak' : ''})`
    : '';

const isTurned = ({ lesson, isOnPath, rest }: Course): boolean =>
  lesson.done > 0 || !isOnPath || !!rest;

/** Practice: the choice of a stage or a case, a random cube for it, and the clock. */
export class Practice {
  /** How the last attempt went. */
  outcome = '';
  readonly #host: StoreElement;
  readonly #notice: Notice;
  /** The stage's number, and then `any`, a case's number or nothing. */
  #topic = '0';
  #isMaking = false;
  #started?: number;
  #neededHelp = false;
  #ticker?: number;
  /** Where the history has the cube that practice took the place of, and its line that follows. */
  #own?: { readonly position: bigint; readonly next: Entry };

  constructor(host: StoreElement, notice: Notice) {
    this.#host = host;
    this.#notice = notice;
    host.addController({ hostDisconnected: () => this.#stopClock() });
  }

  get #hasOwn(): boolean {
    const { journal, position } = this.#host.store;
    const own = this.#own;
    return !!own && own.position < position && journal.history.entries.includes(own.next);
  }

  /** The way back to the cube that was shown before practice. */
  renderWayBack(): TemplateResult | typeof nothing {
    const back = (): void => {
      this.leave();
      this.#host.store.seek(this.#own?.position ?? 0n);
    };
    return this.#hasOwn ? button('Back to my cube', back) : nothing;
  }

  renderChoice(tutoring: typeof Tutoring, name: string, method: Method): TemplateResult {
    const scores = scoresFeature.of(this.#host.store.workspace.person);
    if (!method.stages[parseInt(this.#topic)]) this.#topic = '0';
    const option = (value: string, text: string): TemplateResult =>
      html`<option value=${value} .selected=${value === this.#topic}>${text}</option>`;
    const groups = method.stages.map(({ name, cases }, i) => {
      const known = (title?: string): string =>
        scoreInWords(scores[scoreKey(method.title, name, title)]);
      return html`<optgroup label=${name}>
        ${option(`${i}`, `${name}: the whole stage${known()}`)}
        ${cases.length > 1 ? option(`${i} any`, `${name}: any case, weak ones more often`) : nothing}
        ${cases.map(({ title }, j) => option(`${i} ${j}`, title + known(title)))}
      </optgroup>`;
    });
    return html`<div class="row nowrap">
      <select
        class="grow"
        aria-label="What to practise"
        @change=${({ target }: Event) => (this.#topic = (target as HTMLSelectElement).value)}
      >
        ${groups}
      </select>
      ${button(this.#isMaking ? 'Mixing…' : this.outcome ? 'Next cube' : 'Practise', () => void this.#begin(tutoring, name, method), this.outcome && 'primary')}
    </div>`;
  }

  async #begin(
    { exerciseFor, scrambleFor, holdInPlainWords }: typeof Tutoring,
    name: string,
    method: Method,
  ): Promise<void> {
    const { store } = this.#host;
    if (this.#isMaking) return;
    this.#isMaking = true;
    this.#notice.say('');
    try {
      const [number, which] = this.#topic.split(' ');
      const stage = method.stages[+number];
      const scores = stage.cases.map(
        ({ title }) =>
          scoresFeature.of(store.workspace.person)[scoreKey(method.title, stage.name, title)],
      );
      const wanted = stage.cases.at(
        which === 'any' ? pickWeak(scores, Math.random) : +(which ?? Infinity),
      );
      const { revision } = store;
      const exercise = await exerciseFor(method, stage, wanted, Math.random);
      const { hold, moves } = await scrambleFor(exercise, async (facelets) =>
        (await loadSolver()).solve(facelets),
      );
      // Meanwhile the user has gone on to something else.
      if (store.revision !== revision || !this.#host.isConnected) return;
      const scramble = `Hold a solved cube with ${holdInPlainWords({ ...exercise.pose, hold })}, and turn ${moves}`;
      this.#stopClock();
      this.#neededHelp = false;
      this.outcome = '';
      if (paintingShown(store.work)) store.dispatch(takeCubeIfWhole());
      const { position } = store;
      const isOwn = !this.#hasOwn && !isSolved(store.journal);
      store.dispatch(runFromSolved(hold, moves));
      const next = store.journal.history.entries.find(({ start }) => start >= position);
      if (isOwn && next) this.#own = { position, next };
      store.dispatch(
        takeLesson(
          lessonFrom(store, name, {
            phase: 'try',
            attempt: { stage: +number, title: wanted?.title, scramble },
          }),
        ),
      );
    } catch (error) {
      this.#notice.fail(error);
    } finally {
      this.#isMaking = false;
      this.#host.requestUpdate();
    }
  }

  /** Starts the clock with the first turn, and ends the attempt where its goal holds. Returns whether it has. */
  keepUp({ isMet }: typeof Tutoring, course: Course, attempt: Attempt): boolean {
    const { lesson, plan } = course;
    const { journal } = this.#host.store;
    const target =
      attempt.title === undefined
        ? plan.method.stages[attempt.stage]?.after
        : plan.turns[0]?.step.target;
    this.#neededHelp ||= lesson.phase !== 'try' || lesson.hints > 0;
    if (course.isUndone) return false;
    if (isTurned(course)) this.#startClock();
    if (!target || !isMet(target, journal)) return false;
    this.#end(plan.method, attempt);
    return true;
  }

  renderAttempt(course: Course, attempt: Attempt): TemplateResult {
    const { method } = course.plan;
    const giveUp = (): void => {
      this.#neededHelp = true;
      this.#end(method, attempt);
    };
    if (this.#started === undefined) {
      return html`<div class="row nowrap small">
        <p class="soft scramble grow" tabindex="0">${attempt.scramble}</p>
        ${button('Start the clock', () => this.#startClock())}
      </div>`;
    }
    return html`<div class="row even small">
      <b class="clock mono" role="timer">${seconds(performance.now() - this.#started)}</b>
      ${isTurned(course) ? nothing : button('Done', () => this.#end(method, attempt))}
      ${button("I didn't know it", giveUp)}
    </div>`;
  }

  #end({ title: method, stages }: Method, { stage, title }: Attempt): void {
    const { store } = this.#host;
    const { name = '' } = stages[stage] ?? {};
    const ms = performance.now() - (this.#started ?? performance.now());
    this.#stopClock();
    this.outcome = `${title ?? name}: ${seconds(ms)}${this.#neededHelp ? ', with help' : ''}.`;
    store.dispatch(takeLesson());
    store.dispatch(score(scoreKey(method, name, title), this.#neededHelp ? undefined : ms));
  }

  #startClock(): void {
    if (this.#started !== undefined) return;
    this.#started = performance.now();
    this.#ticker = window.setInterval(() => this.#host.requestUpdate(), 100);
    this.#host.requestUpdate();
  }

  #stopClock(): void {
    clearInterval(this.#ticker);
    this.#started = undefined;
  }

  /** Forgets the attempt and its outcome. */
  leave(): void {
    this.#stopClock();
    this.outcome = '';
  }
}
