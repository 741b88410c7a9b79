import { RINGS } from '../../pictures/scene/look.js';
import { Feature } from '../store/feature.js';
import { standInOf } from '../store/shown-cube.js';
import type { LessonProgress, Teaching } from './lesson.js';
import { lessonOf } from './stored.js';

export interface LessonState {
  readonly lesson?: LessonProgress;
  readonly teaching?: Teaching;
}

export const lessonFeature: Feature<LessonState> = new Feature<LessonState>({
  name: 'lessons',
  initial: {},
  storage: { write: ({ lesson }) => lesson, read: (stored) => ({ lesson: lessonOf(stored) }) },
  carry: ({ lesson }, by) => (by === 'puzzle' ? { lesson } : undefined),
  overlay({ work }, { stickers }) {
    const { teaching } = lessonFeature.of(work);
    if (!teaching || standInOf(work)) return;
    const { inHand, places, turn } = teaching;
    const lit = new Set(teaching.lit);
    return {
      turn,
      styleOf: (_, own) => ({
        dimmed: !lit.has(stickers[own]),
        ring: inHand.includes(stickers[own])
          ? RINGS.cursor
          : places.includes(own)
            ? RINGS.fault
            : undefined,
      }),
    };
  },
});
