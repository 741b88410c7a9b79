import { expect } from 'chai';
import { it } from 'node:test';
import { loadingMessages } from '../../../src/model/messages/en/loading.js';
import { guideOf } from '../../../src/model/workspace/following/feature.js';
import { endSearch } from '../../../src/model/workspace/searching/commands.js';
import { searchFeature } from '../../../src/model/workspace/searching/feature.js';
import { resumeSearch } from '../../../src/model/workspace/searching/solve.js';
import { Tab } from '../../support/tabs.js';

it('a reload tries a solve again whose solver could not be fetched', async () => {
  const tab = new Tab();
  tab.store.runAlg('R U');
  const searchFailure = loadingMessages.failed({ part: 'solver' });
  tab.store.dispatch(endSearch({ searchFailure, unfetched: { id: {}, goal: 'solution' } }));
  const { store } = tab.reloaded();
  await resumeSearch(store);
  expect(searchFeature.of(store.work).searchFailure).to.equal(undefined);
  expect(guideOf(store.work).turns).to.have.length(2);
});
