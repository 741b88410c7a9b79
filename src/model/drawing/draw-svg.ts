import { writeSvg } from '../scene/svg.js';
import { requireOptions } from '../text/options.js';
import { readSubject } from './subject.js';
import type { DrawOptions } from './subject.js';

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
  'letters',
  'hideArrows',
];

/** An SVG document of the puzzle after an algorithm. An error's message starts with the argument at fault. */
export function drawSvg(alg = '', options: DrawOptions = {}): string {
  requireOptions(options, OPTIONS);
  const { journal, compose } = readSubject(alg, options ?? {}, (setting, read) => {
    try {
      return read();
    } catch (error) {
      if (error instanceof Error)
        error.message = `${setting === 'setup-alg' ? 'setupAlg' : setting}: ${error.message}`;
      throw error;
    }
  });
  return writeSvg(compose(journal));
}
