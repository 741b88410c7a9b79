import { expect } from 'chai';
import { it } from 'node:test';
import { Alg } from '../../../src/index.js';
import {
  leaveLesson,
  letMeTry,
  showMe,
  startLesson,
  takeHint,
  teachFromHere,
} from '../../../src/model/workspace/lessons/commands.js';
import { lessonOf } from '../../../src/model/workspace/lessons/feature.js';
import { readSnapshot, writeSnapshot } from '../../../src/model/workspace/storage/snapshot.js';
import { overlayOf } from '../../../src/model/workspace/store/overlay.js';
import { Learner } from '../../support/learner.js';
import { afterAlg, seeded } from '../../support/model.js';
import { startPainting } from '../../../src/model/workspace/painting/commands.js';
import { readPainting } from '../../../src/model/workspace/painting/read.js';
import { schemeOfNames } from '../../../src/model/core/puzzle/scheme.js';

const SUNE = "R U R' U R U2 R'";
/** Yellow is up, and one Righty is left of the white corners. */
const ONE_CORNER = "z2 U R U' R'";
/** No corner has yellow on top, and the case fits two ways round. */
const NO_CORNER = `z2 ${SUNE} ${SUNE}`;

async function learning(alg, puzzle = '3x3x3', method = 'beginner') {
  const learner = new Learner();
  learner.store.puzzle = puzzle;
  learner.store.runAlg(alg);
  await learner.does(startLesson(method));
  return learner;
}

const trying = async (...cube) => {
  const learner = await learning(...cube);
  learner.knowsSequences();
  await learner.does('forward', letMeTry());
  return learner;
};

it('goes through the goal, the look and the turns, and back again', async () => {
  const learner = await learning(ONE_CORNER);
  const seen = [];
  for (const action of ['forward', 'forward', 'forward', 'backward', 'backward', 'backward']) {
    const { phase, turn = '' } = await learner.does(action);
    seen.push(`${phase} ${turn}`.trim());
  }
  expect(seen).to.deep.equal(['look', 'turns R', 'turns U', 'turns R', 'look', 'goal']);
  const { colors } = await learner.does(...Array(6).fill('forward'));
  expect(colors).to.equal(afterAlg('z2').colors);
});

it('draws on no view and takes no turn while no tutor is open, and catches up afterwards', async () => {
  const learner = await learning(ONE_CORNER);
  await learner.does('forward', 'forward');
  const seen = await learner.visits((store) => {
    store.runAlg('R');
    const { turn, styleOf } = overlayOf(store.workspace, store.journal);
    const styles = Array.from(store.journal.stickers, (_, slot) =>
      Object.values(styleOf?.(slot, slot) ?? {}),
    );
    expect([turn, ...styles.flat()].filter(Boolean)).to.deep.equal([]);
    expect(lessonOf(store.work).done).to.equal(0);
  });
  expect(seen.turn).to.equal('U');
});

for (const puzzle of ['3x3x3', '2x2x2']) {
  it(`shows the turns to take back on the ${puzzle}, down to the hold, and then lets the learner try again`, async () => {
    const learner = await trying(ONE_CORNER, puzzle);
    const before = await learner.does();
    await learner.does(' y L F F');
    const turns = [];
    for (
      let seen = await learner.does('takeBack');
      seen.standing === 'returning';
      seen = await learner.does('forward')
    )
      turns.push(seen.turn);
    expect(turns).to.deep.equal(['F2', "L'", "y'"]);
    expect(await learner.does()).to.deep.equal(before);
  });

  it(`credits Sune from either line-up that its words allow on the ${puzzle}, and from no other`, async () => {
    const credited = [];
    for (const lineUp of ['U U U U', 'U', 'U2', "U'"]) {
      const learner = await trying(NO_CORNER, puzzle);
      expect((await learner.does(takeHint())).case).to.equal('sune-from-none');
      const yellowLeft =
        afterAlg(`${NO_CORNER} ${lineUp}`, puzzle).colors[puzzle === '3x3x3' ? 38 : 17] === 'y';
      const midway = await learner.does(` ${lineUp} R U R' U R`);
      const end = await learner.does(" U2 R'");
      if (yellowLeft)
        expect(midway)
          .to.include({ broken: undefined })
          .and.have.property('why')
          .that.includes('Sune');
      else expect(midway.why).to.equal(undefined);
      expect(end.isPraised, lineUp).to.equal(yellowLeft);
      expect(end.why).to.equal(undefined);
      credited.push(end.isPraised);
    }
    expect(credited.filter(Boolean)).to.have.length(2);
  });
}

it('credits other turns that do as much for the step, and not those that only line it up', async () => {
  const stuck = "z2 R U R' U' R U R' U'";
  const learner = await trying(stuck);
  expect((await learner.does()).case).to.equal('righty-to-lift-it-out');
  expect((await learner.does(' U y U2')).isPraised).to.equal(false);
  expect(await learner.does(" y' F' U2 F")).to.include({ isPraised: true, standing: 'on' });

  const dot = await trying(`z2 ${Alg.parse("F R U R' U' F' f R U R' U' f'").invert()}`);
  expect((await dot.does()).case).to.equal('fronty-from-a-dot');
  expect((await dot.does(" F U R U' R' F'")).isPraised).to.equal(true);
});

it('takes a hint down, and offers none, that is no longer true', async () => {
  const learner = await trying(ONE_CORNER);
  expect((await learner.does(takeHint())).why).to.include('Righty');
  expect(await learner.does(' L')).to.include({
    why: undefined,
    hint: undefined,
    broken: 'the-white-cross',
  });
  expect((await learner.does(" L'")).why).to.include('Righty');
});

it('leaves out a stored lesson that is malformed, and ends one whose method is', async () => {
  const learner = await learning(ONE_CORNER);
  const snapshot = writeSnapshot(learner.store.work);
  expect(lessonOf(readSnapshot(snapshot))).to.include({ method: 'beginner', done: 0 });
  expect(lessonOf(readSnapshot(snapshot.replace('"done":0', '"done":-1')))).to.equal(undefined);
  learner.tab.openLink(snapshot.replace('"method":"beginner"', '"method":"#! stage"'));
  await learner.does();
  expect(lessonOf(learner.store.work)).to.equal(undefined);
});

for (const puzzle of ['3x3x3', '2x2x2']) {
  it(`after any action on the ${puzzle}, a reload or a visit to another job changes nothing`, async () => {
    const random = seeded(11);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const learner = await learning(`${NO_CORNER} U R U' R'`, puzzle);
    const commands = [letMeTry, takeHint, showMe, teachFromHere, leaveLesson];
    const actions = [
      ...Array(6).fill('forward'),
      ...['backward', 'takeBack', 'takeBack', 'toEnd', ' R', ' U2', ' y'],
      ...commands.map((command) => command()),
    ];
    const phases = new Set();
    for (let i = 0, seen = await learner.does(); i < 120; i++) {
      learner.time += 700;
      if (seen.phase) seen = await learner.does(pick(actions));
      else seen = await learner.does(startLesson('beginner', random));
      phases.add(seen.standing === 'on' ? seen.phase : seen.standing);
      expect(await (i % 2 ? learner.reloads() : learner.visits()), `action ${i}`).to.deep.equal(
        seen,
      );
    }
    expect([...phases]).to.include.members(['goal', 'look', 'turns', 'try', 'off', 'returning']);
  });
}

const RED_AND_ORANGE = schemeOfNames(['white', 'orange', 'green', 'yellow', 'red', 'blue']);
const exchange = (words) =>
  words.replace(/\b(red|orange)\b/g, (color) => (color === 'red' ? 'orange' : 'red'));

async function learningOnPainted(puzzle, scheme) {
  const learner = new Learner();
  learner.store.puzzle = puzzle;
  const { colors } = afterAlg("D2 F' L2 U B R' F2 D L' B2 U' R F", puzzle);
  const painting = { colors: readPainting(learner.store.journal.puzzle, colors), scheme };
  await learner.does(startPainting(painting), startLesson('beginner'));
  return learner;
}

for (const puzzle of ['3x3x3', '2x2x2']) {
  it(`names the real colours of a ${puzzle} whose red and orange are exchanged, also after a reload`, async () => {
    const usual = await learningOnPainted(puzzle);
    const exchanged = await learningOnPainted(puzzle, RED_AND_ORANGE);
    await exchanged.reloads();
    let told = '';
    for (let step = 0; step < 60; step++) {
      const { look = '' } = await usual.does('forward');
      expect((await exchanged.does('forward')).look ?? '').to.equal(exchange(look));
      told += look;
    }
    expect(told).to.include(' red').and.include(' orange');
  });
}
