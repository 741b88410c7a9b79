import { facesOf } from '../outline/grid.js';
import type { Outline } from '../outline/grid.js';
import { distanceBetween } from './movement.js';

/** An outline outlasts so many frames that it doesn't fit, as when a finger passes. */
const MAX_MISSES = 3;
/** It is given up when searches have this much against it. Another cube counts 2, and none 1. */
const MAX_DOUBT = 3;
/** In stickers: two outlines this near have the same ones in their cells. */
const AGREEMENT = 0.35;

const agree = (first: Outline, second: Outline): boolean =>
  distanceBetween(first, second) * first.size < AGREEMENT;

/**
 * Decides which outline is followed. Following is quick, but would cling to a wrong outline for ever. So
 * full searches, which take several frames each, keep checking it.
 */
export class Tracker {
  /** Where to look in the next frame. */
  outline?: Outline;
  /** Where it last fitted. This outlasts a missed frame and is never a search's guess, so its lines don't flicker. */
  shown?: Outline;
  #misses = 0;
  #doubt = 0;

  /** Takes what came of following the outline into a frame. */
  followed(outline?: Outline): void {
    this.#misses = outline ? 0 : this.#misses + 1;
    if (outline) this.outline = this.shown = outline;
    else if (this.#misses > MAX_MISSES) this.#start(undefined);
  }

  /**
   * Takes the best that a search of an earlier frame has found, and says whether that confirms the outline.
   *
   * @param followed The outline as it was in that frame.
   */
  searched(found?: Outline, followed?: Outline): boolean {
    if (!this.outline || (found && this.#misses)) return this.#start(found);
    if (!followed) return false;
    if (found && agree(found, followed)) {
      this.#doubt = 0;
      return true;
    }
    if (found && found.corners.length > followed.corners.length) return this.#start(found);
    // A search that finds only one of three faces has missed the others, and has found nothing else.
    const isRival = found && !facesOf(followed).some((face) => agree(found, face));
    this.#doubt += isRival ? 2 : 1;
    return this.#doubt >= MAX_DOUBT && this.#start(found);
  }

  #start(outline?: Outline): false {
    this.outline = outline;
    this.shown = undefined;
    this.#misses = this.#doubt = 0;
    return false;
  }
}
