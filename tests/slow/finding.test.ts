import { it } from 'node:test';
import { checkFind, checkReach } from '../support/random-questions.js';

it('find agrees with brute force on 2,000 random small questions', async () => {
  for (let seed = 1001; seed <= 3000; seed++) await checkFind(seed);
});

it('reach agrees with brute force on 500 random sets of turns', async () => {
  for (let seed = 1001; seed <= 1500; seed++) await checkReach(seed);
});
