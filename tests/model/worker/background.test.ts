import { expect } from 'chai';
import { it } from 'node:test';
import { Background } from '../../../src/model/worker/background.js';

it('gives the cause when a worker crashes', async () => {
  const error = await new Background('throw new Error("No room.")').run({}).catch((error) => error);
  expect(error.message).to.equal('The worker failed: No room.');
});
