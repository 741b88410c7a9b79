import type { Pose } from '../../core/puzzle/hold.js';
import { pieceAt, swapTargets } from '../../core/puzzle/pieces.js';
import { RINGS } from '../../pictures/scene/look.js';
import type { StickerStyle } from '../../pictures/scene/look.js';
import { loadedFeatures } from './feature.js';
import type { Overlay } from './feature.js';
import type { Work, Workspace } from './workspace.js';

/** The piece that is picked in Setup, and where it can go. */
function pickOverlay({ picked, journal: { puzzle } }: Work): Overlay | undefined {
  if (picked === undefined) return;
  const piece = pieceAt(puzzle, picked);
  const targets = new Set([...piece, ...swapTargets(puzzle, picked)]);
  return {
    styleOf: (_, own) => ({
      ring: piece.includes(own) ? RINGS.cursor : undefined,
      label: own === picked ? '•' : undefined,
      dimmed: !targets.has(own),
    }),
  };
}

const over = (under: StickerStyle, style: StickerStyle): StickerStyle => ({
  color: style.color ?? under.color,
  dimmed: style.dimmed ?? under.dimmed,
  ring: style.ring ?? under.ring,
  label: style.label ?? under.label,
});

/**
 * All that Setup and the features add to a view.
 *
 * @param drawn The pose in the picture, which may be some turns behind.
 */
export function overlayOf(workspace: Workspace, drawn: Pose): Overlay {
  const overlays = [
    ...Array.from(loadedFeatures(), ({ rules }) => rules.overlay?.(workspace, drawn)),
    pickOverlay(workspace.work),
  ].filter((overlay) => !!overlay);
  const styles = overlays.flatMap(({ styleOf }) => styleOf ?? []);
  return {
    styleOf: styles.length
      ? (slot, own) =>
          styles.reduce<StickerStyle>((style, styleOf) => over(style, styleOf(slot, own)), {})
      : undefined,
    turn: overlays.find(({ turn }) => turn)?.turn,
    keepsFacing: overlays.some(({ turn, keepsFacing }) => turn || keepsFacing),
  };
}
