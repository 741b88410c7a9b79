import { writeSvg } from './write-svg.js';
import { aboutOption, requireOptions } from '../../core/errors/options.js';
import { readSubject } from '../subject/subject.js';
import type { DrawOptions } from '../subject/subject.js';
import { readAlg } from '../../text/dialects/advice.js';
import { withOwnScheme } from './own-scheme.js';

const OPTIONS: readonly (keyof DrawOptions)[] = [
  'view',
  'camera',
  'backView',
  'puzzle',
  'hold',
  'facelets',
  'setupAlg',
  'endsSolved',
  'mask',
  'highlight',
  'labels',
  'palette',
  'scheme',
  'letters',
  'hideArrows',
];

/** An SVG document of the puzzle after an algorithm. An error's message starts with the argument at fault. */
export function drawSvg(alg = '', options: DrawOptions = {}): string {
  requireOptions(options, OPTIONS);
  const { still, compose } = readSubject(
    alg,
    withOwnScheme(options ?? {}),
    readAlg,
    (setting, read) => aboutOption(setting === 'setup-alg' ? 'setupAlg' : setting, read),
  );
  return writeSvg(compose(still));
}
