import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import { isometricScene } from '../../model/pictures/scene/isometric.js';
import { lastLayerScene } from '../../model/pictures/scene/last-layer.js';
import type { Look } from '../../model/pictures/scene/look.js';
import type { Scene } from '../../model/pictures/scene/scene.js';
import type { MethodStage } from '../../model/teaching/method.js';
import type { StoreElement } from '../base/store-element.js';
import { lookOf, paletteOf } from '../drawing/css-palette.js';
import { canvasOf } from '../canvas/picture-canvas.js';
import { lessonMessages } from '../../model/messages/en/lessons.js';
import { inWords } from '../../model/messages/message.js';
import type { Message } from '../../model/messages/message.js';
import type { TaughtStep } from '../../model/teaching/step.js';
import type { Pose } from '../../model/core/puzzle/hold.js';

const WIDTH = 320;

function picture(
  host: StoreElement,
  key: unknown,
  label: Message,
  draw: (look: Look) => Scene,
): unknown {
  return guard([key, Object.values(paletteOf(host)).join()], () => {
    const canvas = canvasOf(draw({ palette: lookOf(host).palette, hideArrows: true }), WIDTH);
    canvas.role = 'img';
    canvas.ariaLabel = inWords(label);
    return canvas;
  });
}

/** The puzzle when a stage is done, from both sides. What doesn't matter yet is blank. */
export function renderGoal(host: StoreElement, puzzle: Puzzle, stage: MethodStage): TemplateResult {
  const draw = (look: Look): Scene =>
    isometricScene(
      { puzzle, stickers: puzzle.solved(), hold: stage.hold },
      { ...look, styleOf: (_, own) => (stage.after.stickers.includes(own) ? {} : { color: -1 }) },
    );
  return html`<span class="goal"
    >${picture(host, stage, lessonMessages.goalOf({ name: stage.name }), draw)}</span
  >`;
}

/** The top layer as it looks once a case is lined up. */
export function renderCase(host: StoreElement, step: TaughtStep, pose: Pose): TemplateResult {
  const draw = (look: Look): Scene =>
    lastLayerScene(pose, {
      ...look,
      styleOf: (_, own) => (step.target.stickers.includes(pose.stickers[own]) ? {} : { color: -1 }),
    });
  return html`<span class="case">${picture(host, step, lessonMessages.linedUp(), draw)}</span>`;
}
