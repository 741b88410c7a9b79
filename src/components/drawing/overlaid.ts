import type { Look } from '../../model/pictures/scene/look.js';
import { travelOverlay, turnOverlay } from '../../model/pictures/scene/overlays.js';
import type { Polygon, Scene } from '../../model/pictures/scene/scene.js';
import { travelsOf } from '../../model/core/sequence/travels.js';
import type { Travels } from '../../model/core/sequence/travels.js';
import { nextTurnOf } from '../../model/workspace/following/guide.js';
import { previewed } from '../../model/workspace/store/preview.js';
import type { Preview, Workspace } from '../../model/workspace/store/workspace.js';
import type { CanvasView } from './canvas-view.js';
import { singledOut } from './singled-out.js';

/** The part of `show-work.ts` that is fetched on demand: pieces singled out, a guide's next turn, and a preview. */

/** All the views of a store ask for the same preview. */
const known = new WeakMap<Preview, Travels>();

function travelsShown({ work, preview }: Workspace): Travels | undefined {
  const sequence = preview && previewed(work.journal, preview);
  if (!preview || !sequence) return;
  const travels = known.get(preview) ?? travelsOf(work.journal.puzzle, sequence);
  known.set(preview, travels);
  return travels;
}

export function overlaid(
  view: CanvasView,
  compose: (look?: Look) => Scene,
  plain: NonNullable<Look['styleOf']>,
): Scene {
  const styleOf = singledOut(view.workspace, view.timeline.frame, plain);
  // Arrows wait until the picture is at rest.
  if (!view.timeline.isCurrent) return compose({ styleOf });
  const { work } = view.workspace;
  const travels = travelsShown(view.workspace);
  const over = (scene: Scene, polygons: Polygon[]): Scene => ({
    ...scene,
    polygons: [...scene.polygons, ...polygons],
  });
  if (!travels) {
    const scene = compose({ styleOf });
    const turn = work.mode === 'following' ? nextTurnOf(work) : view.workspace.teaching?.turn;
    return turn ? over(scene, turnOverlay(work.journal, scene, turn)) : scene;
  }
  const affected = new Set([...travels.moved, ...travels.turned].flatMap(({ to }) => to));
  const scene = compose({
    hideArrows: true,
    styleOf: (slot, own) => ({ ...styleOf(slot, own), dimmed: !affected.has(own) }),
  });
  return over(scene, travelOverlay(work.journal, scene, travels, view.localName === 'rubik-3d'));
}
