import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Alg, Cube, CubeStore, Dodecaminx } from '../../../src/index.js';

const errorFrom = (fail) => {
  try {
    fail();
  } catch (error) {
    return error;
  }
  expect.fail('Nothing was thrown.');
};

describe('an unknown option', () => {
  for (const [name, make] of Object.entries({
    'Alg.parse': (options) => Alg.parse('R', options),
    Cube: (options) => new Cube(options),
    Dodecaminx: (options) => new Dodecaminx(options),
  })) {
    it(`is a TypeError that names it, in ${name}`, () => {
      const error = errorFrom(() => make({ sise: 4 }));
      expect(error).to.be.instanceOf(TypeError).and.include({ code: 'options.unknown' });
      expect(error.message).to.include('"sise"');
    });
  }
});

describe('an error has a code beside its English', () => {
  for (const [code, name, message, fail] of [
    [
      'notation.unknownMove',
      'ParseError',
      '"Q" is no move of a 3x3x3. Its faces are U R F D L B.',
      () => Alg.parse('R Q'),
    ],
    [
      'notation.neverClosed',
      'ParseError',
      'This "(" is never closed.',
      () => new CubeStore().runRbk('{(R}'),
    ],
    [
      'rbk.unknownName',
      'ParseError',
      'Unknown name "sexi". Did you mean "sexy"?',
      () => new CubeStore().runRbk('sexy: r\nsexi'),
    ],
    [
      'rbk.inDirective',
      'ParseError',
      '#! keep: It must follow a line of moves.',
      () => new CubeStore().runRbk('#! keep 1'),
    ],
    [
      'limits.tooLongToWrite',
      'RangeError',
      'This is too long to write out: the limit is 1,000,000 turns.',
      () => Alg.parse('(R U)9999999').simplify(),
    ],
    [
      'argument.wrongSize',
      'RangeError',
      "A cube's size is a whole number from 1 to 200, not 0.",
      () => new Cube({ size: 0 }),
    ],
    ['argument.notText', 'TypeError', 'Expected text, not 7.', () => Alg.parse(7)],
    [
      'api.wrongTarget',
      'RangeError',
      'This is no turn of a 3x3x3: its target is "q".',
      () => new Cube().execute({ target: 'q' }),
    ],
  ]) {
    it(code, () => expect(errorFrom(fail)).to.include({ code, name, message }));
  }
});
