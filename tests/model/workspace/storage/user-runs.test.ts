import { expect } from 'chai';
import { it } from 'node:test';
import { WorkStorage } from '../../../../src/model/workspace/storage/work-storage.js';
import { checkRun, runs } from '../../../support/user-runs.js';
import { WorkspaceDriver } from '../../../support/workspace-driver.js';

async function checkRuns() {
  for (const actions of runs(100, 20)) await checkRun(new WorkspaceDriver(), actions);
}

it('random runs of what users do lose no work, draw the state, and save what is shown', checkRuns);

it('those runs fail under a rule that keeps only the latest twenty pieces', async ({ mock }) => {
  const { put } = WorkStorage.prototype;
  mock.method(WorkStorage.prototype, 'put', function (work) {
    put.call(this, work);
    const others = this.list().filter(({ id }) => id !== work.id);
    for (const { id } of others.sort((a, b) => b.time - a.time).slice(19)) this.remove(id);
  });
  expect(await checkRuns().catch(String)).to.include('work that is lost');
});
