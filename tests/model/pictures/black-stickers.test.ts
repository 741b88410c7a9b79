import { expect } from 'chai';
import { it } from 'node:test';
import { rgbOfHex, schemeOfNames } from '../../../src/model/core/puzzle/scheme.js';
import { inScheme } from '../../../src/model/pictures/scene/look.js';
import { faded } from '../../../src/model/pictures/scene/palette.js';
import { CUBE } from '../../../src/model/puzzles/cube/cube.js';

it('keeps a black sticker apart from the body, also where it is dimmed', () => {
  const scheme = schemeOfNames(['black', 'red', 'green', 'yellow', 'orange', 'blue']);
  const { white: sticker, body } = inScheme({ scheme }, CUBE).palette;
  for (const shade of [sticker, faded(sticker)])
    expect(Math.abs(rgbOfHex(shade)[1] - rgbOfHex(body)[1])).to.be.above(20);
});
