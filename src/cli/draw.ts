import { Option } from 'commander';
import type { Command } from 'commander';
import { standard } from '../model/dialects/advice.js';
import { readSubject, VIEWS } from '../model/drawing/subject.js';
import type { DrawOptions } from '../model/drawing/subject.js';
import { writeSvg } from '../model/scene/svg.js';
import { about, warnAbout } from './terminal.js';

export function addDrawCommand(program: Command): void {
  program
    .command('draw')
    .description('print an SVG picture of a puzzle after an algorithm')
    .argument('[alg]', 'standard notation', '')
    .addOption(new Option('--view <name>', 'the picture; net by default').choices(VIEWS))
    .option('--camera <degrees>', 'a 3d picture from so far round and up, such as "150 -30"')
    .option('--back-view', 'a 3d picture with the far side too')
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
      const { journal, compose } = readSubject(alg, options, (setting, read) =>
        about(setting === 'alg' ? '<alg>' : `--${setting}`, read),
      );
      warnAbout('--setup-alg', standard(journal.puzzle), options.setupAlg ?? '');
      warnAbout('<alg>', standard(journal.puzzle), alg);
      process.stdout.write(writeSvg(compose(journal)));
    });
}
