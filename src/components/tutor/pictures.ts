import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import { isometricScene } from '../../model/pictures/scene/isometric.js';
import { lastLayerScene } from '../../model/pictures/scene/last-layer.js';
import type { Look } from '../../model/pictures/scene/look.js';
import type { Scene } from '../../model/pictures/scene/scene.js';
import type { MethodStage } from '../../model/teaching/method.js';
import type { PlannedTurn } from '../../model/teaching/plan.js';
import type { StoreElement } from '../base/store-element.js';
import { lookOf, paletteOf } from '../drawing/css-palette.js';
import { canvasOf } from '../canvas/picture-canvas.js';

const WIDTH = 320;

function picture(
  host: StoreElement,
  key: unknown,
  label: string,
  draw: (look: Look) => Scene,
): unknown {
  return guard([key, Object.values(paletteOf(host)).join()], () => {
    const canvas = canvasOf(draw({ palette: lookOf(host).palette, hideArrows: true }), WIDTH);
    canvas.role = 'img';
    canvas.ariaLabel = label;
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
  return html`<span class="goal">${picture(host, stage, `The goal of ${stage.name}`, draw)}</span>`;
}

/** The top layer as it looks once a case is lined up. */
export function renderCase(host: StoreElement, { step, pose }: PlannedTurn): TemplateResult {
  const draw = (look: Look): Scene =>
    lastLayerScene(pose, {
      ...look,
      styleOf: (_, own) => (step.target.stickers.includes(pose.stickers[own]) ? {} : { color: -1 }),
    });
  return html`<span class="case">${picture(host, step, 'The top layer, lined up', draw)}</span>`;
}
