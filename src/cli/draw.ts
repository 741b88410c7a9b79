import { Option } from 'commander';
import type { Command } from 'commander';
import { readAlg, standard } from '../model/dialects/advice.js';
import { goalOf, withAlgAhead } from '../model/journal/first-state.js';
import { isometricScene } from '../model/scene/isometric.js';
import { lastLayerScene } from '../model/scene/last-layer.js';
import { netScene } from '../model/scene/net.js';
import { paletteFor } from '../model/scene/palette.js';
import { perspectiveScene } from '../model/scene/perspective.js';
import { writeSvg } from '../model/scene/svg.js';
import { readMarks } from '../model/store/read-marks.js';
import { readLook, readOrigin } from '../model/store/settings.js';
import type { Attempt, Settings } from '../model/store/settings.js';
import { about, warnAbout } from './terminal.js';

const VIEWS = ['net', 'iso', '3d', 'last-layer'] as const;

interface DrawOptions extends Settings {
  readonly view: (typeof VIEWS)[number];
  readonly setupAlg?: string;
  readonly endsSolved?: boolean;
}

export function addDrawCommand(program: Command): void {
  program
    .command('draw')
    .description('print an SVG picture of a puzzle after an algorithm')
    .argument('[alg]', 'standard notation', '')
    .addOption(new Option('--view <name>', 'the picture').choices(VIEWS).default('net'))
    .option('--puzzle <name>', 'the puzzle', '3x3x3')
    .option('--hold <faces>', 'the faces on top and in front, such as yg')
    .option('--facelets <symbols>', 'the state to start from')
    .option('--setup-alg <alg>', 'what is done before the algorithm')
    .option('--ends-solved', 'draw the case that the algorithm solves')
    .option('--mask <list>', 'what keeps its colour: stages such as cross or oll, pieces, stickers')
    .option('--highlight <list>', 'what gets a ring')
    .option('--labels <list>', 'text on stickers, such as "U1=A UF=B"')
    .option('--palette <name>', 'standard or color-blind')
    .option('--letters', "put each colour's letter on its stickers")
    .option('--hide-arrows', 'leave out the arrows on the centres')
    .action((alg: string, options: DrawOptions) => {
      const attempt: Attempt = (setting, read) => about(`--${setting}`, read);
      const origin = readOrigin(options, attempt);
      const { puzzle } = origin;
      const setup = about('--setup-alg', () => readAlg(puzzle, options.setupAlg ?? ''));
      const main = about('<alg>', () => readAlg(puzzle, alg));
      warnAbout('--setup-alg', standard(puzzle), options.setupAlg ?? '');
      warnAbout('<alg>', standard(puzzle), alg);
      const journal = withAlgAhead(origin, setup, main, options.endsSolved ? -1n : 0n);
      const appearance = {
        ...readLook(options, attempt),
        marks: readMarks(options, journal, origin, attempt),
      };
      if (!options.endsSolved) journal.history.seek(main.length);
      const look = { ...appearance, palette: paletteFor(appearance.colorBlind) };
      const goal = options.endsSolved ? goalOf(journal) : puzzle.solved();
      const scene =
        options.view === 'last-layer'
          ? lastLayerScene(journal, look, goal)
          : { net: netScene, iso: isometricScene, '3d': perspectiveScene }[options.view](
              journal,
              look,
            );
      process.stdout.write(writeSvg(scene));
    });
}
