import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { it } from 'node:test';
import { Background } from '../../../src/model/worker/background.js';

it('gives the cause when a worker crashes', async () => {
  const error = await new Background('throw new Error("No room.")').run({}).catch((error) => error);
  expect(error.message).to.equal('The worker failed: No room.');
});

/** A worker that counts its requests, and on request fails or works without end. */
const [{ text: COUNTER }] = buildSync({
  bundle: true,
  write: false,
  stdin: {
    resolveDir: 'src/model/worker',
    contents: `
      import { serve } from './serve.ts';
      let count = 0;
      function* forever() { for (;;) yield; }
      serve(({ fail, endless }, { tell, complete }) => {
        tell(++count);
        if (fail) throw Object.assign(new RangeError('Too far.'), fail);
        return endless ? complete(forever()) : count;
      });`,
  },
}).outputFiles;

it("keeps an error's kind, code and parameters, and goes on with the same worker", async () => {
  const worker = new Background(COUNTER);
  const fail = { code: 'test.tooFar', params: { length: 5 } };
  const error = await worker.run({ fail }).catch((error) => error);
  expect(error)
    .to.be.instanceOf(RangeError)
    .and.deep.include({ message: 'Too far.', ...fail });
  expect(await worker.run({})).to.equal(2);
});

it('starts afresh after an error that has no code', async () => {
  const worker = new Background(COUNTER);
  expect(await worker.run({ fail: {} }).catch((error) => error)).to.be.instanceOf(RangeError);
  expect(await worker.run({})).to.equal(1);
});

it('answers during an endless request, and keeps its memory when that is stopped', async () => {
  const worker = new Background(COUNTER);
  const stopper = new AbortController();
  const endless = worker
    .run({ endless: true }, undefined, stopper.signal)
    .catch((reason) => reason);
  expect(await worker.run({})).to.equal(2);
  stopper.abort('Enough.');
  expect(await endless).to.equal('Enough.');
  expect(await worker.run({})).to.equal(3);
});

it('answers what it was asked before a release, and starts afresh after it', async () => {
  const worker = new Background(COUNTER);
  const before = [worker.run({}), worker.run({})];
  worker.release();
  expect(await Promise.all([...before, worker.run({})])).to.deep.equal([1, 2, 1]);
});
