import { expect } from 'chai';
import { it } from 'node:test';
import { practiceFeature } from '../../src/model/workspace/practice/feature.js';
import { scanFeature } from '../../src/model/workspace/scanning/feature.js';
import { checkJobRun } from '../support/job-runs.js';

async function checkRuns() {
  const done = [];
  for (let seed = 1; seed <= 14; seed++) done.push(...(await checkJobRun(seed, 25)));
  return done;
}

it('in random runs through the jobs, a reload or a visit to another job changes nothing that is shown', async () => {
  expect(await checkRuns()).to.include.members([
    'solve: addAllPhotos',
    'solve: paintSticker',
    'solve: toEnd',
    'solve: lost',
    'solve: addLostPhoto',
    'solve: goOn',
    'learn: lost',
    'learn: matches',
    'learn: forward',
    'learn: takeHint',
    'learn: pressClock',
  ]);
});

for (const { rules } of [scanFeature, practiceFeature]) {
  it(`those runs fail if ${rules.name} stores nothing`, async ({ mock }) => {
    mock.method(rules.storage, 'write', () => undefined);
    expect(await checkRuns().catch(String)).to.include('after a reload');
  });
}
