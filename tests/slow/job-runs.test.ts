import { it } from 'node:test';
import { checkJobRun } from '../support/job-runs.js';

it('in many random runs through the jobs, a reload or a visit to another job changes nothing that is shown', async () => {
  for (let seed = 13; seed <= 60; seed++) await checkJobRun(seed, 30);
});
