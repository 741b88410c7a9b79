import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import type { NamedSequence } from '../../model/text/rbk/program.js';
import type { Look, StickerStyle } from '../../model/pictures/scene/look.js';
import { netScene } from '../../model/pictures/scene/net.js';
import type { Scene } from '../../model/pictures/scene/scene.js';
import type { Sequence } from '../../model/core/sequence/sequence.js';
import { effectOf } from '../../model/core/sequence/stats.js';
import type { StoreElement } from '../base/store-element.js';
import { lookOf } from '../drawing/css-palette.js';
import { paint } from '../../model/pictures/scene/painter.js';

/** What a sequence makes of a solved puzzle. What it leaves alone is dimmed. */
export function pictureOfName(puzzle: Puzzle, sequence: Sequence, look: Look): Scene {
  const stickers = effectOf(puzzle, sequence);
  const styleOf = (slot: number): StickerStyle => ({ dimmed: stickers[slot] === slot });
  return netScene(
    { puzzle, stickers, hold: 0 },
    { palette: { ...look.palette, body: '#8a8f99' }, hideArrows: true, styleOf },
  );
}

/** Draws each name's picture once it comes into sight, since a library may be long and its puzzle large. */
export class NamePictures {
  readonly #host: StoreElement;
  #canvases = new WeakMap<NamedSequence, HTMLCanvasElement>();
  readonly #waiting = new WeakMap<Element, Sequence>();
  readonly #observer = new IntersectionObserver((entries) => {
    const look = lookOf(this.#host);
    for (const { target, isIntersecting } of entries) {
      const sequence = this.#waiting.get(target);
      if (!isIntersecting || !sequence) continue;
      this.#observer.unobserve(target);
      paint(
        target as HTMLCanvasElement,
        pictureOfName(this.#host.store.journal.puzzle, sequence, look),
      );
    }
  });

  constructor(host: StoreElement) {
    this.#host = host;
  }

  /** Forgets the pictures, for colours that have changed. */
  clear(): void {
    this.#canvases = new WeakMap();
  }

  canvasOf(named: NamedSequence): HTMLCanvasElement {
    let canvas = this.#canvases.get(named);
    if (!canvas) {
      canvas = Object.assign(document.createElement('canvas'), { width: 156, height: 117 });
      this.#canvases.set(named, canvas);
      this.#waiting.set(canvas, named.sequence);
      this.#observer.observe(canvas);
    }
    return canvas;
  }
}
