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

function paintingOf(puzzle: Puzzle, reading: CubeReading): Partial<Painting> {
  const { uncertain, doubts, scheme } = reading;
  const cubes = reading.cubes.map((letters) => readPainting(puzzle, letters));
  const asSeen = reading.asSeen === undefined ? undefined : readPainting(puzzle, reading.asSeen);
  return { colors: cubes[0], scheme, doubtful: uncertain, scan: { cubes, doubts, asSeen } };
}

const paintReading = (state: ScanState, reading: CubeReading): Command =>
  new Command((draft) => {
    const said = { problems: [], blamed: [] };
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
