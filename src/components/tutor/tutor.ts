import { html, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { turnScramble } from '../../model/text/notation/scramble.js';
import { isSolved } from '../../model/core/puzzle/hold.js';
import { isMethod } from '../../model/text/rbk/stage-lines.js';
import type { Change } from '../../model/workspace/store/change.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { showTeaching, takeLesson } from '../../model/workspace/lessons/commands.js';
import { takeShownCube } from '../../model/workspace/store/shown-cube.js';
import { paintingShown } from '../../model/workspace/painting/feature.js';
import type { LessonProgress } from '../../model/workspace/lessons/lesson.js';
import type { Method } from '../../model/teaching/method.js';
import { loadTutor } from '../base/on-demand.js';
import { StoreElement } from '../base/store-element.js';
import { paletteStyles } from '../canvas/page-colors.js';
import { replay } from '../drawing/timeline.js';
import { isFree, takeShortcuts } from '../input/shortcuts.js';
import { errorInWords } from '../messages/error-words.js';
import { Notice } from '../messages/notice.js';
import { whyUnchecked } from '../../model/workspace/painting/advice.js';
import { errorOf } from '../../model/messages/errors.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { Course, lessonFrom } from './course.js';
import { button, renderStage, renderStep } from './lesson-card.js';
import { Practice } from './practice.js';
import { styles } from './styles.js';
import type * as Tutoring from './teaching.js';
import { changesJournal } from '../../model/workspace/store/change.js';
import { lessonFeature } from '../../model/workspace/lessons/feature.js';

/**
 * Teaches how to solve the cube that its store shows, by a method, and gives practice at its stages and
 * cases. The views of the same store show the pieces and the turns. The methods are fetched once it is in a page.
 *
 * @tag rubik-tutor
 * @slot start - Shown before a lesson, for other ways to get a cube in.
 * @csspart button - Each button.
 */
export class RubikTutor extends StoreElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    paletteStyles,
    buttonStyles,
    formStyles,
    styles,
  ];
  static override properties: PropertyDeclarations = { method: {} };

  /** The method that is offered first: `beginner`, `cfop`, or the text of one. */
  declare method?: string;

  readonly #notice = new Notice(this);
  readonly #practice = new Practice(this, this.#notice);
  #tutoring?: typeof Tutoring;
  #course?: Course;
  #chosen?: string;
  #isPraised = false;
  #replaying?: AbortController;
  #hadFocus = false;

  constructor() {
    super();
    takeShortcuts(this);
    this.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    signal.addEventListener('abort', () => {
      this.#replaying?.abort();
      this.#course?.drop();
      this.#course = undefined;
      store.dispatch(showTeaching());
    });
    loadTutor().then(
      (tutoring) => {
        this.#tutoring = tutoring;
        this.requestUpdate();
      },
      (error) => this.#notice.fail(error),
    );
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    if (changesJournal(change) || lessonFeature.of(change.before.work).lesson !== this.#lesson)
      this.#replaying?.abort();
    if (changesJournal(change)) {
      this.#isPraised = false;
      this.#notice.say('');
    }
    super.storeChanged(change);
  }

  /** The lesson, unless it is for another puzzle. */
  get #lesson(): LessonProgress | undefined {
    const { journal } = this.store;
    const { lesson } = lessonFeature.of(this.store.work);
    return lesson?.facelets.length === journal.puzzle.stickerCount ? lesson : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    if (changed.has('method')) this.#chosen = undefined;
    if (!this.isConnected) return;
    const course = this.#presentCourse();
    const attempt = course?.lesson.attempt;
    if (course && !attempt) this.#practice.leave();
    const isOver =
      attempt && this.#tutoring && this.#practice.keepUp(this.#tutoring, course, attempt);
    if (!isOver && course?.keepUp()) this.#isPraised = true;
    this.store.dispatch(showTeaching(this.#presentCourse()?.teaching()));
  }

  /** A lesson rests while the cube is painted, set up or solved. */
  #presentCourse(): Course | undefined {
    const { store } = this;
    const lesson = store.work.mode === 'turning' ? this.#lesson : undefined;
    if (this.#course?.isFor(lesson)) return this.#course;
    this.#course?.drop();
    this.#course = undefined;
    try {
      if (lesson && this.#tutoring)
        this.#course = new Course(store, this.#tutoring, lesson, () => this.requestUpdate());
    } catch (error) {
      store.dispatch(takeLesson());
      this.#notice.fail(error);
    }
    return this.#course;
  }

  protected override render(): TemplateResult {
    const tutoring = this.#tutoring;
    const course = this.#course;
    return html`${!tutoring ? nothing : course ? this.#renderLesson(tutoring, course) : this.#renderStart(tutoring)}
      <div class="row notice">${this.#notice.render()}</div>`;
  }

  protected override updated(): void {
    if (!this.#hadFocus || this.shadowRoot?.activeElement) return;
    const { renderRoot: root } = this;
    (root.querySelector<HTMLElement>('.primary') ?? root.querySelector('button'))?.focus({
      preventScroll: true,
    });
  }

  /** Each method on offer, by what `methodFor` takes. */
  get #methods(): Map<string, string> {
    const { editorText, journal } = this.store.work;
    const { name } = journal.puzzle;
    const methods = new Map<string, string>();
    if (name === '3x3x3' || name === '2x2x2')
      methods.set('beginner', 'For beginners: layer by layer');
    if (name === '3x3x3') methods.set('cfop', 'For speed: CFOP');
    if (isMethod(editorText) && !this.#tutoring?.isForOther(editorText, journal.puzzle))
      methods.set(editorText, 'The method in the editor');
    if (this.method && !methods.has(this.method)) methods.set(this.method, "This page's method");
    return methods;
  }

  #renderStart(tutoring: typeof Tutoring): TemplateResult {
    const { store } = this;
    const { work } = store;
    const methods = this.#methods;
    const names = [...methods.keys()];
    const wanted = [this.#chosen, this.method, work.editorText, names[0]];
    const name = wanted.find((name) => name && methods.has(name));
    if (!name) {
      return html`<h2>The lessons are for the 3x3x3 and the 2x2x2</h2>
        <p>For a ${store.puzzle}, write a method of your own in the editor.</p>
        ${button('Switch to the 3x3x3', () => (store.puzzle = '3x3x3'), 'primary big')}`;
    }
    const onChoose = ({ target }: Event): void => {
      this.#chosen = names[(target as HTMLSelectElement).selectedIndex];
      this.requestUpdate();
    };
    let method: Method | undefined;
    let mistake = '';
    try {
      method = tutoring.methodFor(name, work.journal.puzzle);
    } catch (error) {
      mistake = errorInWords(error);
    }
    const lesson = this.#lesson;
    const needsMixing = !paintingShown(work) && isSolved(work.journal);
    const { outcome } = this.#practice;
    return html`<h2 role=${outcome ? 'status' : nothing}>${outcome || 'Learn to solve it'}</h2>
      <p class="about">
        ${outcome ? '' : 'A lesson shows what to look for on this very cube, and which turns follow from that.'}
      </p>
      <select aria-label="Method" @change=${onChoose}>
        ${Array.from(methods, ([key, label]) => html`<option .selected=${key === name}>${label}</option>`)}
      </select>
      <p class="error" role="alert" ?hidden=${!mistake}>${mistake}</p>
      ${
        method
          ? html` ${outcome ? this.#practice.renderChoice(tutoring, name, method) : nothing}
              ${button(needsMixing ? 'Scramble it, and teach me' : 'Teach me on this cube', () => this.#start(tutoring, name, needsMixing), outcome ? '' : 'primary big')}
              ${lesson ? button('Go on with my lesson', () => store.dispatch(takeLesson(lesson))) : nothing}
              ${this.#practice.renderWayBack()}
              <slot name="start"></slot>
              ${outcome ? nothing : this.#practice.renderChoice(tutoring, name, method)}`
          : html`<slot name="start"></slot>`
      }`;
  }

  #start({ poseShowing }: typeof Tutoring, method: string, needsMixing: boolean): void {
    const { store } = this;
    this.#practice.leave();
    try {
      const unchecked = whyUnchecked(store.work);
      if (unchecked) throw errorOf(Error, unchecked);
      if (needsMixing) store.runAlg(turnScramble(store.journal.puzzle));
      store.dispatch(takeShownCube());
      poseShowing(store.journal.puzzle, store.colors);
      store.dispatch(takeLesson(lessonFrom(store, method)));
    } catch (error) {
      this.#notice.fail(error);
    }
  }

  #renderLesson({ holdInPlainWords }: typeof Tutoring, course: Course): TemplateResult {
    const { store } = this;
    const { move, plan, lesson } = course;
    const leave = (): void => {
      this.#chosen = lesson.method;
      this.#practice.leave();
      store.dispatch(takeLesson());
    };
    if (!move) {
      if (!plan.isWhole)
        return html`<p class="words" role="status">Working out the next step…</p>
          ${button('Stop', leave)}`;
      const words =
        plan.failure || (course.isOnPath ? 'Your cube is solved!' : 'The lesson is over.');
      const { editorText } = store.work;
      const isEdited = plan.failure && isMethod(editorText) && editorText !== lesson.method;
      const retry = (): void =>
        course.change(lessonFrom(store, editorText, { attempt: undefined }));
      return html`<p class=${plan.failure ? 'error' : 'words'} role="status">${words}</p>
        ${
          isEdited
            ? html`<p>The editor has another method now.</p>
                ${button('Go on by that method', retry)}`
            : nothing
        }
        <div class="row even">
          ${lesson.done && course.isOnPath ? button('Back', () => course.back()) : nothing}
          ${button('Another lesson', leave, 'primary')}
        </div>`;
    }
    const card = {
      host: this,
      course,
      move,
      held: store.journal.puzzle.size % 2 ? holdInPlainWords(store.journal) : '',
      isPraised: this.#isPraised,
      replay: (): void => {
        this.#replaying?.abort();
        replay(store, course.ownTurn(move), (this.#replaying = new AbortController()));
      },
    };
    return html`<div class="top">${renderStage(card)} ${button('Leave', leave, 'quiet')}</div>
      ${lesson.attempt ? this.#practice.renderAttempt(course, lesson.attempt) : nothing}
      ${renderStep(card)}`;
  }

  #onKey(event: KeyboardEvent): void {
    const course = this.#course;
    const { phase } = course?.lesson ?? {};
    if (
      !course ||
      phase === 'try' ||
      !isFree(event) ||
      event.ctrlKey ||
      event.metaKey ||
      event.repeat
    )
      return;
    if (event.key === 'ArrowLeft') course.back();
    else if (event.key === 'ArrowRight') course.next();
    else return;
    event.preventDefault();
  }
}
