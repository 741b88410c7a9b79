import { css, html, unsafeCSS } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { FONT } from '../../model/pictures/scene/scene.js';
import { SVG_NAMESPACE, svgRootOf, svgShapeOf } from '../../model/pictures/scene/svg.js';
import type { SvgShape } from '../../model/pictures/scene/svg.js';
import type { TryReading } from '../../model/pictures/subject/settings.js';
import { readSubject } from '../../model/pictures/subject/subject.js';
import type { Subject } from '../../model/pictures/subject/subject.js';
import { parseAlg } from '../../model/text/notation/parse.js';
import { flag } from '../base/flag.js';
import { problemOf, renderProblem, reportProblem } from '../base/attribute-problem.js';
import type { AttributeProblem } from '../base/attribute-problem.js';
import { SettingsElement } from '../base/settings-element.js';
import { pageColorsOf, paletteStyles } from '../canvas/page-colors.js';
import { baseStyles } from '../styles/base.js';
import { describeStill, nameOfStill } from './still-words.js';
import type { Palette } from '../../model/pictures/scene/palette.js';

const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    break-inside: avoid;
  }
  .stage {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }
  svg {
    flex: 1 1 auto;
    width: 100%;
    height: auto;
    min-height: 0;
    font: ${unsafeCSS(FONT)};
    letter-spacing: normal;
    text-transform: none;
    text-shadow: none;
    -webkit-user-select: none;
    user-select: none;
  }
`;

function svgElement(tag: string, attributes: SvgShape['attributes'], text?: string): SVGElement {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  if (text) element.textContent = text;
  return element;
}

/**
 * A still picture of any view: the one that `drawSvg` gives for the same options. It has no store, and
 * takes no input.
 *
 * @tag rubik-picture
 * @csspart stage - The box that holds the picture.
 * @csspart error - The message about a wrong attribute.
 * @fires {CustomEvent<RubikErrorDetail>} rubik-error - An attribute is wrong, and is ignored.
 */
export class RubikPicture extends SettingsElement {
  static override styles: CSSResultGroup = [baseStyles, paletteStyles, styles];
  static override properties: PropertyDeclarations = {
    alg: {},
    view: {},
    endsSolved: { type: Boolean, converter: flag, attribute: 'ends-solved' },
  };

  /** Standard notation. The picture shows the puzzle after it. */
  declare alg?: string;
  /** `net`, `iso`, `3d` or `last-layer`. It is `net` by default, or `3d` with a `camera` or `back-view`. */
  declare view?: string;
  /** Shows the case that `alg` solves. */
  endsSolved?: boolean = false;

  #subject!: Subject;
  #colors: Palette = {};
  #problems: AttributeProblem[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    // Its new place may have other colours.
    this.requestUpdate();
  }

  /** @internal All the pictures of a page read their colours before any draws, so styles are worked out once. */
  protected override async scheduleUpdate(): Promise<void> {
    this.#colors = pageColorsOf(this);
    await Promise.resolve();
    await super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.size) return;
    this.#problems = [];
    const tryReading: TryReading = (attribute, read) => {
      try {
        return read();
      } catch (error) {
        this.#problems.push(problemOf(attribute, error));
      }
    };
    this.#subject = readSubject(this.alg ?? '', this, parseAlg, tryReading);
  }

  protected override render(): TemplateResult {
    const onColors = (): void => this.requestUpdate();
    return html`<div class="stage palette-watch" part="stage" @transitionend=${onColors}>
        ${this.#draw()}
      </div>
      ${this.#problems.map(renderProblem)}`;
  }

  /** A listener may mend the attribute, and that has to start another update. */
  protected override updated(changed: PropertyValues): void {
    if (changed.size) for (const problem of this.#problems) reportProblem(this, problem);
  }

  #draw(): SVGElement {
    const subject = this.#subject;
    const scene = subject.compose(subject.still, this.#colors);
    const svg = svgElement('svg', {
      ...svgRootOf(scene),
      role: 'img',
      'aria-label': nameOfStill(subject, String(this.alg)),
      'aria-description': describeStill(subject, scene),
    });
    for (const { tag, attributes, text } of scene.polygons.map(svgShapeOf))
      svg.append(svgElement(tag, attributes, text));
    return svg;
  }
}
