import { expect } from 'chai';
import { it } from 'node:test';
import { onDemand } from '../../../src/model/loading/on-demand.js';

it('fetches nothing until it is called, and then once for all callers', async () => {
  const module = {};
  let fetches = 0;
  const load = onDemand('solver', async () => (fetches++, module));
  expect([fetches, load.loaded]).to.deep.equal([0, undefined]);
  for (const loaded of [...(await Promise.all([load(), load()])), await load(), load.loaded])
    expect(loaded).to.equal(module);
  expect(fetches).to.equal(1);
});

it('says what could not be fetched, tries again, and then advises a reload', async () => {
  const offline = new TypeError('Failed to fetch');
  let isOnline = false;
  const load = onDemand('scanner', () =>
    isOnline ? Promise.resolve('it') : Promise.reject(offline),
  );
  expect(await load().catch((error) => error)).to.include({
    code: 'loading.failed',
    message: 'The scanner could not be fetched. Check the connection, and try again.',
    cause: offline,
  });
  expect((await load().catch((error) => error)).message).to.include('reload the page');
  isOnline = true;
  expect(await load()).to.equal('it');
});
