import { it } from 'node:test';
import { PageDriver } from '../support/page-driver.js';
import { checkRun, runs } from '../support/user-runs.js';

runs(30, 12).forEach((actions, index) => {
  it(`random run ${index + 1} on the page loses no work, draws the state, and saves what is shown`, async () => {
    await checkRun(await new PageDriver().start(), actions);
  });
});
