import { readAlg } from '../../text/dialects/advice.js';
import { goalOf, withAlgAhead } from '../../journal/first-state.js';
import type { ReadonlyJournal } from '../../journal/journal.js';
import { isometricScene } from '../scene/isometric.js';
import { lastLayerScene } from '../scene/last-layer.js';
import { netScene } from '../scene/net.js';
import { paletteFor } from '../scene/palette.js';
import { perspectiveScene } from '../scene/perspective.js';
import type { Frame, Scene } from '../scene/scene.js';
import { readMarks } from '../../workspace/store/read-marks.js';
import { readLook, readOrigin } from '../../workspace/store/settings.js';
import { isRoux } from '../../core/puzzle/masks.js';
import type { Settings } from '../../workspace/store/settings.js';
import { quote } from '../../messages/quote.js';

export const VIEWS = ['net', 'iso', '3d', 'last-layer'] as const;

/** Each means what the attribute of that name means on `<rubik-player>`. */
export interface DrawOptions extends Settings {
  /** `net` by default, or `3d` with a `camera` or `backView`. */
  readonly view?: (typeof VIEWS)[number];
  readonly setupAlg?: string;
}

/** What is to be drawn, still or in motion. */
export interface Subject {
  /** Its history is the algorithm, and its cursor is where a still picture shows it. */
  readonly journal: ReadonlyJournal;
  readonly compose: (frame: Frame) => Scene;
}

/** @param attempt Reads `alg` or an option, named as an attribute, and names it in what that throws. */
export function readSubject(
  alg: string,
  options: DrawOptions,
  attempt: <T>(setting: string, read: () => T) => T,
): Subject {
  const origin = readOrigin(options, attempt);
  const { puzzle } = origin;
  const setup = attempt('setup-alg', () => readAlg(puzzle, options.setupAlg ?? ''));
  const main = attempt('alg', () => readAlg(puzzle, alg));
  const journal = withAlgAhead(
    origin,
    setup,
    main,
    options.endsSolved ? -1n : 0n,
    isRoux(options.mask),
  );
  const { camera, backView, colorBlind, ...choices } = readLook(options, attempt);
  const marks = readMarks(options, journal, origin, attempt);
  const look = { ...choices, marks, palette: paletteFor(colorBlind) };
  const view = attempt('view', () => readView(options.view, !!(camera ?? backView)));
  if (!options.endsSolved) journal.history.seek(main.length);
  const goal = options.endsSolved ? goalOf(journal) : puzzle.solved();
  const composers = {
    net: (frame: Frame) => netScene(frame, look),
    iso: (frame: Frame) => isometricScene(frame, look),
    '3d': (frame: Frame) => perspectiveScene(frame, look, camera, backView),
    'last-layer': (frame: Frame) => lastLayerScene(frame, look, goal),
  };
  return { journal, compose: composers[view] };
}

function readView(given: DrawOptions['view'], hasCamera: boolean): (typeof VIEWS)[number] {
  const view = given ?? (hasCamera ? '3d' : 'net');
  if (!VIEWS.includes(view)) throw new RangeError(`Use ${VIEWS.join(', ')}, not ${quote(view)}.`);
  if (hasCamera && view !== '3d')
    throw new RangeError(`Only 3d has a camera and a back view, not ${view}.`);
  return view;
}
