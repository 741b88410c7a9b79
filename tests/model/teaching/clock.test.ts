import { expect } from 'chai';
import { it } from 'node:test';
import { teach } from '../../../src/tutor.js';
import { withClock } from '../../support/clock.js';
import { afterAlg } from '../../support/model.js';

it('gives the same lesson on a machine that is 100,000 times slower', async () => {
  const { colors } = afterAlg("R U2 F' L D B2 R' U F2");
  const options = { method: '#! stage A\n#! goal solved' };
  const slowly = await withClock(
    1e5,
    `const { teach } = await import('./src/tutor.ts');
    console.log(JSON.stringify(await teach('${colors}', ${JSON.stringify(options)})));`,
  );
  expect(slowly).to.deep.equal(JSON.parse(JSON.stringify(await teach(colors, options))));
});
