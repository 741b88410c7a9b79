import { it } from 'node:test';
import { checkRun, runs } from '../support/user-runs.js';
import { WorkspaceDriver } from '../support/workspace-driver.js';

it('2,000 random runs on the workspace lose no work, draw the state, and save what is shown', async () => {
  for (const actions of runs(2000, 20)) await checkRun(new WorkspaceDriver(), actions);
});
