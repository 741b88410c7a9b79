import { paintingShown } from '../../model/workspace/painting/feature.js';
import type { Work } from '../../model/workspace/store/workspace.js';

/** Why the painting that is shown can't be taken for the real cube yet, or '' if it can. */
export const whyUnchecked = (work: Work): string =>
  paintingShown(work)?.inference?.question
    ? 'Some stickers of the painting are still to be compared with your cube. Do that first, where you painted it.'
    : '';
