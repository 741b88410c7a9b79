import { range } from '../../core/math/numbers.js';
import { TAU } from '../../core/math/vector.js';
import { heldColors, holdName, lettersOf } from '../../core/puzzle/hold.js';
import { readMask } from '../../core/puzzle/masks.js';
import { slotName } from '../../core/puzzle/pieces.js';
import { figureCode, openTag } from '../../journal/embed.js';
import type { Appearance } from '../../pictures/scene/look.js';
import { DEFAULT_PUZZLE } from '../../puzzles/registry.js';
import type { Illustration } from '../../teaching/diagrams/diagram.js';
import { masksFor } from './still.js';
import type { Still } from './still.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import { writeScheme } from '../../core/puzzle/scheme-text.js';

/** A mask by its word, or else as a list of the stickers that it shows in full. */
function maskText({ pose: { puzzle, hold }, diagram: { mask } }: Illustration): string | undefined {
  if (!mask) return;
  const word = masksFor(puzzle).find((one) => String(readMask(puzzle, one, hold)) === String(mask));
  const shown = range(puzzle.stickerCount).filter((slot) => mask[puzzle.slotMap(hold)[slot]] === 1);
  return word ?? shown.map((slot) => slotName(puzzle, slot)).join(' ');
}

const degrees = (angle: number): number => Math.round((angle * 360) / TAU);

/**
 * HTML for a still as a `<rubik-picture>`. That has no view from above, so it takes the net.
 * @param globalScript The address of `rubik-net.global.js`.
 */
export function embedStill(
  still: Still,
  appearance: Appearance,
  globalScript: string,
  scheme?: Scheme,
): string {
  const { pose, diagram, title } = still;
  const { puzzle, hold } = pose;
  const { view, camera } = diagram;
  const tag = openTag('rubik-picture', {
    puzzle: puzzle.name !== DEFAULT_PUZZLE && puzzle.name,
    hold: holdName(puzzle, hold),
    facelets: lettersOf(puzzle, heldColors(pose)),
    view: view === 'above' ? 'net' : view,
    camera: view === '3d' && camera && `${degrees(camera.yaw)} ${degrees(camera.pitch)}`,
    mask: maskText(still),
    scheme: writeScheme(scheme),
    palette: appearance.colorBlind && 'color-blind',
    letters: appearance.letters,
    'hide-arrows': true,
  });
  return figureCode(globalScript, 'picture', [`${tag}</rubik-picture>`], title);
}
