import { expect } from 'chai';
import { it } from 'node:test';
import {
  chooseMethod,
  leaveLesson,
  showMe,
  startLesson,
  takeHint,
  teachFromHere,
} from '../../../src/model/workspace/lessons/commands.js';
import {
  backToMyCube,
  chooseDrill,
  giveUp,
  startClock,
  stopClock,
} from '../../../src/model/workspace/practice/commands.js';
import { writeSnapshot } from '../../../src/model/workspace/storage/snapshot.js';
import { Learner } from '../../support/learner.js';
import { afterAlg } from '../../support/model.js';
import { SharedStorage, Tab } from '../../support/tabs.js';

const OWN = "x R U2 F' L";
const T_PERM = { stage: 'PLL', case: 'T-perm' };
const KEY = 'CFOP/PLL/T-perm';
const MISS = { [KEY]: { attempts: 1, missed: 1, ms: 0 } };

async function practising(alg = OWN) {
  const learner = new Learner();
  learner.store.runAlg(alg);
  await learner.does(chooseMethod('cfop'), chooseDrill(T_PERM));
  await learner.practises();
  return learner;
}

it('keeps the drill, the running clock and the way back through a reload and a visit', async () => {
  const learner = await practising();
  const [first, ...others] = learner.movesOfStage.trim().split(' ');
  learner.time += 5000;
  await learner.does(` ${first}`);
  learner.time += 10_000;
  expect((await learner.reloads()).clock).to.equal(10_000);
  learner.time += 9000;
  await learner.visits();
  const { outcome, drill } = await learner.does(` ${others.join(' ')}`);
  expect(outcome).to.include({ ms: 19_000, kind: 'alone' });
  expect(drill).to.match(/^T.*\(1 attempt, 19\.0 s\)$/);
  await learner.reloads();
  await learner.practises();
  expect((await learner.does(leaveLesson(), backToMyCube())).colors).to.equal(afterAlg(OWN).colors);
});

it('never offers a cube of practice as mine, but does one that I have entered since', async () => {
  const learner = await practising('');
  await learner.does(leaveLesson(), ' R');
  await learner.practises();
  expect((await learner.does(leaveLesson())).hasOwnCube).to.equal(false);
  const { colors } = await learner.visits((store) =>
    store.runRbk(`#! pieces ${afterAlg('R U').colors}`),
  );
  await learner.practises();
  expect((await learner.does(leaveLesson(), backToMyCube())).colors).to.equal(colors);
});

it('counts help as one miss, however the learner goes on or walks away', async () => {
  for (const help of [takeHint, showMe]) {
    for (const goOn of [
      (learner) => learner.does(leaveLesson()),
      (learner) => learner.does(teachFromHere()),
      (learner) => learner.does(giveUp()),
      (learner) => learner.does(takeHint(), learner.movesOfStage),
      (learner) => learner.visits((store) => store.reset()),
      (learner) => learner.visits((store) => (store.puzzle = '2x2x2')),
    ]) {
      const learner = await practising();
      await learner.does(help());
      await learner.reloads();
      await goOn(learner);
      expect(learner.scores).to.deep.equal(MISS);
    }
  }
});

it('counts nothing for leaving without help, nor for turns that were made elsewhere', async () => {
  const learner = await practising();
  await learner.does(' R', leaveLesson());
  await learner.practises();
  const moves = learner.movesOfStage;
  const { outcome } = await learner.visits((store) => store.runAlg(moves));
  expect([outcome.kind, learner.scores]).to.deep.equal(['uncounted', {}]);
});

it('times a real cube, and keeps the score in every tab, through Reset and Load', async () => {
  const learner = await practising();
  await learner.does(startClock());
  learner.time += 2500;
  await learner.does(stopClock());
  const scores = { [KEY]: { attempts: 1, missed: 0, ms: 2500 } };
  expect((await learner.visits((store) => store.reset())).drill).to.include('2.5 s');
  await learner.visits((store) => store.load('r'));
  expect(learner.scores).to.deep.equal(scores);
  expect(new Learner(learner.tab.nextVisit()).scores).to.deep.equal(scores);
});

it('puts the cube to try in a link, and nothing of the attempt or the scores', async () => {
  const learner = await practising();
  const before = writeSnapshot(learner.store.work, 'link');
  const { colors } = await learner.does(startClock(), takeHint(), takeHint());
  expect(writeSnapshot(learner.store.work, 'link')).to.equal(before);
  // With no tutor loaded, a link takes all that autosave doesn't mark as private.
  const publicPart = (snapshot) => JSON.parse(snapshot.split('#! view ')[1]).features;
  expect(publicPart(writeSnapshot(learner.store.work))).to.deep.equal(publicPart(before));
  const reader = new Learner();
  reader.tab.openLink(before);
  expect(await reader.does()).to.include({
    colors,
    phase: 'try',
    scramble: undefined,
    hasOwnCube: false,
  });
  await reader.does(takeHint(), leaveLesson());
  expect(reader.scores).to.deep.equal({});
});

it('drops a cube that is ready only after the learner has begun a lesson', async () => {
  const learner = new Learner();
  learner.store.runAlg(OWN);
  const mixing = learner.practises();
  learner.store.dispatch(startLesson('beginner'));
  expect(await mixing).to.include({ colors: afterAlg(OWN).colors, phase: 'goal' });
});

/** A learner whose autosave is of format 2, in the middle of an attempt at a Sune. */
function fromFormat2(method, attempt, scores, hints = 0) {
  const moves = "R U2 R' U' R U' R'";
  const scramble = `Hold a solved cube with yellow on top and green facing you, and turn ${moves}`;
  const facelets = afterAlg(`z2 ${moves}`).colors;
  const lesson = {
    method,
    facelets,
    done: 0,
    phase: 'try',
    hints,
    attempt: { ...attempt, scramble },
  };
  const view = JSON.stringify({
    editor: method.includes('#') ? method : undefined,
    lesson,
    scores,
  });
  const snapshot = `#! version 2\n#! puzzle 3x3x3\n#! alg wg "z2 ${moves}"\n#! hold yg\n#! view ${view}\n`;
  const shared = new SharedStorage();
  shared.setItem('rubik-net::old', JSON.stringify({ time: 1, title: '', worked: true, snapshot }));
  return new Learner(new Tab(shared));
}

const OWN_METHOD = `#! title "Mine: v2"
#! stage Step 1: all, nearly
#! held yg
#! goal f2l
#! stage Step 2: the top
#! goal solved
#! turns U
#! case {R U R' U R U2 R'}`;

for (const [name, method, stage, title, titles] of [
  ['the beginner', 'beginner', 4, 'Sune, to finish', 'Layer by layer: The yellow face'],
  ['CFOP', 'cfop', 2, 'OLL 27, Sune', 'CFOP: OLL'],
  ['a whole stage', 'cfop', 2, undefined, 'CFOP: OLL'],
  ["one's own method", OWN_METHOD, 1, "{R U R' U R U2 R'}", 'Mine: v2: Step 2: the top'],
]) {
  it(`goes on with an attempt and a score of format 2: ${name}`, async () => {
    const scores = { [`${titles}: ${title ?? ''}`]: { attempts: 3, missed: 0, ms: 1000 } };
    const learner = fromFormat2(method, { stage, title }, scores);
    expect((await learner.reloads()).scramble).to.equal("R U2 R' U' R U' R'");
    await learner.does(' R');
    learner.time += 1000;
    expect((await learner.does(" U R' U R U2 R'")).drill).to.include('(4 attempts, 1.0 s)');
    expect(Object.keys(learner.scores)).to.have.length(1);
  });
}

it('counts a hint that was taken in format 2, once the attempt is left', async () => {
  const learner = fromFormat2('cfop', { stage: 2 }, undefined, 2);
  await learner.does(leaveLesson());
  expect(learner.scores).to.deep.equal({ 'CFOP/OLL/': { attempts: 1, missed: 1, ms: 0 } });
});
