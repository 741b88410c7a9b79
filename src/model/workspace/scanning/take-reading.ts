import { puzzleOf } from '../../core/puzzle/puzzle.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { cube } from '../../puzzles/cube/cube.js';
import { startPainting } from '../painting/commands.js';
import type { Painting } from '../painting/painting.js';
import { readPainting } from '../painting/read.js';
import { Command } from '../store/command.js';
import type { CubeStore } from '../store/cube-store.js';
import { changePuzzle } from '../store/fresh-start.js';
import { clearPhotos } from './commands.js';
import { scanFeature } from './feature.js';
import type { CubeReading, ScanState } from './photos.js';
import { schemeOfNames } from '../../core/puzzle/scheme.js';

const RED_AND_ORANGE = [1, 4];

/**
 * A cube with white and yellow exchanged is, upside down, one with red and orange exchanged. A scan may read it
 * either way. It is always shown in the second, since a method speaks of white and yellow in its own words.
 */
function withRedAndOrangeExchanged(
  puzzle: Puzzle,
  colors: readonly number[],
  exchanged: readonly number[],
): readonly number[] {
  if (RED_AND_ORANGE.includes(exchanged[0])) return colors;
  const { solid, shape } = puzzle;
  const upsideDown = solid.about(shape.front, 2);
  const slots = puzzle.slotMap(upsideDown);
  return colors.map((_, slot) => solid.rotateFace(upsideDown, colors[slots[slot]]));
}

function paintingOf(puzzle: Puzzle, reading: CubeReading): Partial<Painting> {
  const { uncertain, doubts, exchanged } = reading;
  const cubes = reading.cubes.map((letters) => readPainting(puzzle, letters));
  if (!exchanged) return { colors: cubes[0], doubtful: uncertain, scan: { cubes, doubts } };
  const colors = withRedAndOrangeExchanged(puzzle, cubes[0], exchanged);
  // A scan doubts all stickers of two exchanged colours, but the user has just vouched for those.
  return {
    colors,
    scheme: schemeOfNames(['white', 'orange', 'green', 'yellow', 'red', 'blue']),
    scan: { cubes: [], doubts: [] },
  };
}

const paintReading = (state: ScanState, reading: CubeReading): Command =>
  new Command((draft) => {
    const said = { problems: [], news: undefined, blamed: [] };
    const taken = { reading: undefined, opened: undefined, isPainted: true, isAwaited: false };
    scanFeature.set(draft.work, { ...state, ...said, ...taken });
    startPainting(paintingOf(draft.work.journal.puzzle, reading)).applyTo(draft);
  });

/** Puts the cube that has been read from the photos in Paint, on the puzzle of its size. */
export function takeReading(store: CubeStore): void {
  const state = scanFeature.of(store.work);
  const { reading } = state;
  if (!reading) return;
  const puzzle = puzzleOf(cube, reading.size);
  if (puzzle !== store.journal.puzzle) {
    // The work on the other puzzle is kept as it is left, and has no use for the photos.
    store.dispatch(clearPhotos());
    store.dispatch(changePuzzle(puzzle));
  }
  store.dispatch(paintReading(state, reading));
}
