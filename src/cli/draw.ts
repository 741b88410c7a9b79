import { Option } from 'commander';
import type { Command } from 'commander';
import { accessSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { readAlg, standard } from '../model/text/dialects/advice.js';
import { animationOfMoves } from '../model/pictures/export/animation.js';
import { readSubject } from '../model/pictures/subject/subject.js';
import { VIEWS } from '../model/pictures/scene/projection.js';
import type { DrawOptions, Subject } from '../model/pictures/subject/subject.js';
import { writeSvg } from '../model/pictures/export/write-svg.js';
import type { Canvas } from '../model/pictures/scene/painter.js';
import { quote } from '../model/messages/quote.js';
import { about, showStatus, warnAbout } from './terminal.js';
import { puzzleShownBy, readSymbols } from '../model/diagnosis/read-facelets.js';
import { DEFAULT_PUZZLE, puzzleNamed } from '../model/puzzles/registry.js';
import { symbolsOf } from '../model/core/puzzle/colors.js';
import { hasNet } from '../model/text/facelets/read-net.js';
import { inWords } from '../model/messages/message.js';
import { withOwnScheme } from '../model/pictures/export/own-scheme.js';

interface Flags extends DrawOptions {
  readonly animate?: boolean;
  readonly output?: string;
}

/** Nothing is written until it is whole, so Ctrl+C leaves no broken file. */
async function gifOf({ start, moves, compose }: Subject): Promise<Uint8Array> {
  const animation = about('<alg>', () => animationOfMoves(start, moves));
  const { createCanvas } = await import('@napi-rs/canvas').catch((cause: unknown) => {
    throw new Error('--animate needs the optional package @napi-rs/canvas. Install it.', { cause });
  });
  const { writeGif } = await import('../model/pictures/export/gif.js');
  return writeGif(animation, {
    compose,
    newCanvas: (width, height) => createCanvas(width, height) as unknown as Canvas,
    onProgress: (done) => showStatus(`Drawing: ${Math.floor(100 * done)}%. Ctrl+C stops.`),
  }).finally(() => showStatus(''));
}

/** A file with no folder, or whose name promises another kind of picture, is refused before any work. */
function requireOutput(file: string, animate?: boolean): void {
  const [given, kind] = [extname(file).toLowerCase(), animate ? '.gif' : '.svg'];
  if (given !== kind && /^\.(gif|svg|png|jpe?g|webp|pdf)$/.test(given))
    throw new RangeError(
      `A still picture is a .svg, and --animate makes a .gif. This is no ${given}.`,
    );
  try {
    accessSync(dirname(file));
  } catch (cause) {
    throw new Error(`There is no folder ${quote(dirname(file))}.`, { cause });
  }
}

/** A picture reads only plain facelets, so a net or the names of colours are made into those. */
function withPlainFacelets(flags: Flags): Flags {
  const { facelets: text, puzzle: name } = flags;
  if (!text) return flags;
  const puzzle = name
    ? about('--puzzle', () => puzzleNamed(name))
    : (puzzleShownBy(text) ?? puzzleNamed(DEFAULT_PUZZLE));
  if (symbolsOf(text).length === puzzle.stickerCount && !hasNet(text, puzzle)) return flags;
  const { symbols, note } = about('--facelets', () => readSymbols(puzzle, text));
  if (note) process.stderr.write(`--facelets: warning: ${inWords(note)}\n`);
  return { ...flags, puzzle: puzzle.name, facelets: symbols.join(' ') };
}

export function addDrawCommand(program: Command): void {
  program
    .command('draw')
    .description('print an SVG picture of a puzzle after an algorithm, or a GIF of it being done')
    .argument('[alg]', 'standard notation', '')
    .addOption(new Option('--view <name>', 'the picture; net by default').choices(VIEWS))
    .option('--camera <degrees>', 'a 3d picture from so far round and up, such as "150 -30"')
    .option('--back-view', 'a 3d picture with the far side too')
    .option(
      '--puzzle <name>',
      'the puzzle; by default the one that the facelets show, or the 3x3x3',
    )
    .option('--hold <faces>', 'the faces on top and in front, such as yg')
    .option('--facelets <symbols>', 'the state to start from, or its net')
    .option('--setup-alg <alg>', 'what is done before the algorithm')
    .option('--ends-solved', 'draw the case that the algorithm solves')
    .option('--mask <list>', 'what keeps its colour: stages such as cross or oll, pieces, stickers')
    .option('--highlight <list>', 'what gets a ring')
    .option('--labels <list>', 'text on stickers, such as "U1=A UF=B"')
    .option('--palette <name>', 'standard or color-blind')
    .option('--scheme <colours>', 'japanese, or a colour for each face in the order of facelets')
    .option('--letters', "put each colour's letter on its stickers")
    .option('--hide-arrows', 'leave out the arrows on the centres')
    .option('--animate', 'a looping GIF of the algorithm')
    .option('-o, --output <file>', 'write to a file, not to standard output')
    .action(async (alg: string, options: Flags) => {
      const { animate } = options;
      const output = options.output === '-' ? undefined : options.output;
      if (output) about('--output', () => requireOutput(output, animate));
      if (animate && !output && process.stdout.isTTY)
        throw new Error("A terminal can't show a GIF. Add --output FILE.");
      const subject = readSubject(
        alg,
        withOwnScheme(withPlainFacelets(options)),
        readAlg,
        (setting, read) => about(setting === 'alg' ? '<alg>' : `--${setting}`, read),
      );
      const { still, compose } = subject;
      warnAbout('--setup-alg', standard(still.puzzle), options.setupAlg ?? '');
      warnAbout('<alg>', standard(still.puzzle), alg);
      const picture = animate ? await gifOf(subject) : writeSvg(compose(still));
      if (output) about('--output', () => writeFileSync(output, picture));
      else process.stdout.write(picture);
    });
}
