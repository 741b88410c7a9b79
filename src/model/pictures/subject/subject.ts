import type { Pose } from '../../core/puzzle/hold.js';
import { isRoux } from '../../puzzles/cube/stages.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { leadIn, poseAfter, poseOf } from '../../core/sequence/origin.js';
import { chain } from '../../core/sequence/sequence.js';
import type { Sequence } from '../../core/sequence/sequence.js';
import { settingMessages } from '../../messages/en/settings.js';
import { errorOf } from '../../messages/errors.js';
import type { Marks } from '../../core/puzzle/marks.js';
import { requireLastLayer } from '../scene/last-layer.js';
import { paletteFor } from '../scene/palette.js';
import type { Palette } from '../scene/palette.js';
import type { Frame, Scene } from '../scene/scene.js';
import { readLook, readMarks, readOrigin } from './settings.js';
import type { Settings, TryReading } from './settings.js';
import { sceneOf, VIEWS } from '../scene/projection.js';
import type { ViewName } from '../scene/projection.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import type { SchemeOption } from '../../text/facelets/scheme-option.js';

/** Each means what the attribute of that name means on `<rubik-player>`. */
export interface DrawOptions extends Omit<Settings, 'scheme'> {
  /** It may also be the `scheme` that `scanFaces` gives. */
  readonly scheme?: SchemeOption;
  /** `net` by default, or `3d` with a `camera` or `backView`. */
  readonly view?: ViewName;
  readonly setupAlg?: string;
}

/** What is to be drawn, still or in motion. */
export interface Subject {
  readonly view: ViewName;
  readonly start: Pose;
  /** The algorithm, on the puzzle as it is held at the start. */
  readonly moves: Sequence;
  /** What a still picture shows: the end, or the start of an algorithm that ends solved. */
  readonly still: Pose;
  readonly marks: Marks;
  readonly scheme?: Scheme;
  /** @param colors Take the place of the palette's. */
  readonly compose: (frame: Frame, colors?: Palette) => Scene;
}

/** @param parse Reads standard notation. */
export function readSubject(
  alg: string,
  options: Settings & { readonly view?: string; readonly setupAlg?: string },
  parse: (puzzle: Puzzle, text: string) => Sequence,
  tryReading: TryReading,
): Subject {
  const origin = readOrigin(options, tryReading);
  const { puzzle } = origin;
  const { endsSolved, setupAlg } = options;
  const none = chain(puzzle, []);
  const setup = tryReading('setup-alg', () => parse(puzzle, setupAlg ?? '')) ?? none;
  const moves = tryReading('alg', () => parse(puzzle, alg)) ?? none;
  const before = leadIn(puzzle, setup, moves, endsSolved ? -1n : 0n, isRoux(options.mask));
  const start = poseAfter(poseOf(origin), before);
  const end = poseAfter(start, moves);
  const goal = endsSolved ? end.stickers : puzzle.solved();

  const { camera, backView, ...choices } = readLook(puzzle, options, tryReading);
  const marks = readMarks(options, origin, { first: start.hold, last: end.hold }, tryReading);
  const look = { ...choices, marks, palette: paletteFor(choices.colorBlind) };
  const hasCamera = !!(camera ?? backView);
  const view =
    tryReading('view', () => readView(puzzle, options.view, hasCamera)) ??
    (hasCamera ? '3d' : 'net');

  const compose: Subject['compose'] = (frame, colors) =>
    sceneOf({ view, camera, backView, colors }, frame, look, goal);
  return {
    view,
    start,
    moves,
    still: endsSolved ? start : end,
    marks,
    scheme: choices.scheme,
    compose,
  };
}

function readView(
  puzzle: Puzzle,
  given: string | undefined,
  hasCamera: boolean,
): ViewName | undefined {
  if (!given) return;
  const view = VIEWS.find((name) => name === String(given).toLowerCase());
  if (!view) throw errorOf(RangeError, settingMessages.unknownView({ given, views: VIEWS }));
  if (hasCamera && view !== '3d') throw errorOf(RangeError, settingMessages.noCamera({ view }));
  if (view === 'last-layer') requireLastLayer(puzzle);
  return view;
}
