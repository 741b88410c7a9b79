import { expect } from 'chai';
import { describe, it } from 'node:test';
import { inWords } from '../../src/model/messages/message.js';
import { schemeOfNames } from '../../src/model/core/puzzle/scheme.js';
import { CUBE } from '../../src/model/puzzles/cube/cube.js';
import { followTo } from '../../src/model/workspace/following/commands.js';
import { guideOf, progressOf } from '../../src/model/workspace/following/feature.js';
import { follow } from '../../src/model/workspace/following/follow.js';
import { startLesson } from '../../src/model/workspace/lessons/commands.js';
import { courseOf, lessonPathOf } from '../../src/model/workspace/lessons/feature.js';
import { openTutor } from '../../src/model/workspace/lessons/open-tutor.js';
import { candidatesFor } from '../../src/model/workspace/lost/candidates.js';
import { answerFace, leaveLost } from '../../src/model/workspace/lost/commands.js';
import { lostFeature, lostIn } from '../../src/model/workspace/lost/feature.js';
import { addLostPhotos, findCube } from '../../src/model/workspace/lost/find-cube.js';
import { getLostInLesson, goOnWithLesson } from '../../src/model/workspace/lost/in-lesson.js';
import { getLostInSolution, goOnWithSolution } from '../../src/model/workspace/lost/in-solution.js';
import { conclude } from '../../src/model/workspace/lost/question.js';
import { routeOf } from '../../src/model/workspace/lost/route.js';
import { stepOf } from '../../src/model/workspace/lost/state.js';
import { storyOf } from '../../src/model/workspace/lost/story.js';
import { applyPainting, startPainting } from '../../src/model/workspace/painting/commands.js';
import { readPainting } from '../../src/model/workspace/painting/read.js';
import { solveShown } from '../../src/model/workspace/searching/solve.js';
import { solveStepOf } from '../../src/model/workspace/solve-my-cube/feature.js';
import { writeSnapshot } from '../../src/model/workspace/storage/snapshot.js';
import { schemeIn } from '../../src/model/workspace/store/feature.js';
import { CubeStore } from '../../src/index.js';
import { cornerPhotosOf, EASY } from '../support/corner-photos.mjs';
import { holdsOf, lostTrials, turned } from '../support/lost-user.mjs';
import { afterAlg, seeded } from '../support/model.js';
import { photosOf } from '../support/pictures.mjs';
import { Tab } from '../support/tabs.js';

const SCRAMBLE = "R B2 U' F L D2";
/** The first four turns of its solution. */
const PLANNED = "D2 L' F' U";

const photoOf = (cube, choices?) => ({
  ...cornerPhotosOf(cube, seeded(424242), { ...EASY, ...choices })[0],
  name: 'a.jpg',
});
const stepIn = ({ work }) => stepOf(lostIn(work));

async function lostAfterFour(enter = (store) => store.runAlg(SCRAMBLE)) {
  const tab = new Tab();
  enter(tab.store);
  await solveShown(tab.store);
  tab.store.dispatch(followTo(4));
  tab.store.dispatch(getLostInSolution());
  return tab;
}

/** Says yes to every side, and returns the story. */
async function confirm(store) {
  expect(stepIn(store)).to.equal('question');
  while (stepIn(store) === 'question') {
    store.dispatch(answerFace(true));
    await findCube(store);
  }
  const lost = lostIn(store.work);
  return inWords(storyOf(lost, lost.guess, progressOf(store.work)));
}

describe("I'm lost", () => {
  for (const [made, story, done] of [
    [PLANNED, 'Nothing has gone wrong.', 4],
    [`${PLANNED} B2`, 'Your cube is 1 turn ahead', 5],
    ["D2 L'", 'Your cube is 2 turns behind', 2],
    ["D2 F' U", 'Turn 2 was left out.'],
    ["D L' F2 U", 'Turn 1 went only half of the way. Turn 3 was made twice.'],
    ["D2 z L' F' U", 'From turn 2 on, the cube was held another way.'],
  ]) {
    it(`says "${story}", and goes on from that cube`, async () => {
      const { store } = await lostAfterFour();
      const [guide, cube] = [guideOf(store.work), afterAlg(`${SCRAMBLE} ${made}`).colors];
      await addLostPhotos(store, [photoOf(cube)]);
      expect(await confirm(store)).to.include(story);
      await goOnWithSolution(store);
      expect(holdsOf(cube)).to.include(store.colors);
      expect([guideOf(store.work) === guide, progressOf(store.work)]).to.deep.equal([
        !!done,
        done ?? 0,
      ]);
    });
  }

  it('changes nothing until a side is confirmed, and is in no link', async () => {
    const { store } = await lostAfterFour();
    const before = [store.save(), guideOf(store.work)];
    await addLostPhotos(store, [photoOf(afterAlg(`${SCRAMBLE} D2 F' U`).colors)]);
    await goOnWithSolution(store);
    const link = writeSnapshot(store.work, 'link');
    store.dispatch(answerFace(false));
    await findCube(store);
    await goOnWithSolution(store);
    expect(stepIn(store)).to.be.oneOf(['photo', 'question']);
    store.dispatch(leaveLost());
    expect([store.save(), guideOf(store.work)]).to.deep.equal(before);
    expect(writeSnapshot(store.work, 'link')).to.equal(link);
  });

  it('goes on after a reload in the middle of a search, and ends when the cube is turned', async () => {
    const tab = await lostAfterFour();
    const search = addLostPhotos(tab.store, [photoOf(afterAlg(`${SCRAMBLE} D2 F' U`).colors)]);
    const { store } = tab.reloaded();
    await Promise.all([search, findCube(store)]);
    expect(await confirm(store)).to.include('Turn 2 was left out.');
    store.runAlg('U');
    expect(lostIn(store.work)).to.equal(undefined);
  });

  it('finds a cube that was denied by mistake, from the next photo', async () => {
    const { store } = await lostAfterFour();
    const photo = photoOf(afterAlg(`${SCRAMBLE} D2 F' U`).colors);
    await addLostPhotos(store, [photo]);
    while (stepIn(store) === 'question') {
      store.dispatch(answerFace(false));
      await findCube(store);
    }
    await addLostPhotos(store, [photo]);
    expect(await confirm(store)).to.include('Turn 2 was left out.');
  });

  it('counts neither a cube of another size nor the same corner again', async () => {
    const tab = await lostAfterFour();
    await addLostPhotos(tab.store, [photoOf(afterAlg('R U F', '4x4x4').colors)]);
    expect(inWords(lostIn(tab.store.work).problem)).to.include("doesn't look like a 3x3x3");
    const photo = photoOf(afterAlg("D2 F' L U2 B R' D F2 U' L2 B' D R2 F").colors);
    await addLostPhotos(tab.store, [photo, photo]);
    expect([stepIn(tab.store), stepIn(tab.reloaded().store)]).to.deep.equal(['photo', 'photo']);
  });

  it('takes a photo of one side, and then has more sides confirmed', async () => {
    const { store } = await lostAfterFour();
    const cube = afterAlg(`${SCRAMBLE} D2 L F' U`).colors;
    const [face] = photosOf(cube, seeded(12), { body: 'black', glare: 0, blur: false });
    await addLostPhotos(store, [{ ...face, name: 'a.jpg' }]);
    expect(await confirm(store)).to.include('Turn 2 went the wrong way.');
    expect(lostIn(store.work).answers).to.have.length.above(1);
  });

  it("reads and keeps the user's colours and arrows", async () => {
    const scheme = schemeOfNames(['white', 'red', 'green', 'blue', 'orange', 'yellow']);
    const model = new CubeStore();
    model.runAlg(SCRAMBLE);
    const { store } = await lostAfterFour((store) => {
      const arrows = [...'wrgyob'].map((color) => model.arrows[color] ?? 0);
      store.dispatch(startPainting({ colors: readPainting(CUBE, model.colors), scheme, arrows }));
      store.dispatch(applyPainting());
    });
    model.runAlg("D2 L F' U");
    await addLostPhotos(store, [photoOf(model.colors, { scheme: 'japanese' })]);
    await confirm(store);
    await goOnWithSolution(store);
    expect([store.colors, store.arrows, schemeIn(store.work)]).to.deep.equal([
      model.colors,
      model.arrows,
      scheme,
    ]);
  });

  it('lets no confirmation carry a cube while a live rival has the same sides', () => {
    const store = new CubeStore({ puzzle: '2x2x2' });
    const { puzzle } = store.journal;
    const turns = [0, 1, 2, 1, 0, 2].map((axis) => ({ axis, from: 0, to: 0, amount: 1 }));
    // Half of the photo is covered, so that many cubes fit it.
    const [{ faces }] = cornerPhotosOf(store.colors, seeded(424242), EASY);
    const costs = [...faces.join('')].map((seen) =>
      [...'wrgyob'].map((one) => (one === seen ? 0 : 9)),
    );
    const photo = { costs, covered: costs.map((_, sample) => sample % 2) };
    const search = candidatesFor(routeOf({ turns, done: 6 }, store.journal), [photo]);
    let step = search.next();
    while (!step.done) step = search.next();
    const candidates = step.value;
    const [best] = candidates.cubes;
    const answers = [];
    for (let found; (found = conclude(puzzle, candidates, answers)).face !== undefined;)
      answers.push({ look: best.faces[found.face], matches: true });
    const fitting = candidates.cubes.filter(({ misfit }) => misfit <= best.misfit);
    expect(fitting).to.have.length.above(1);
    const left = fitting.filter((cube) => answers.every(({ look }) => cube.faces.includes(look)));
    expect(left).to.deep.equal([best]);
  });

  it('has other puzzles entered again, and opens nothing of a malformed state', async () => {
    const store = new CubeStore({ puzzle: 'pyraminx' });
    store.runAlg('R U');
    await solveShown(store);
    store.dispatch(getLostInSolution());
    expect([lostIn(store.work), solveStepOf(store.work)]).to.deep.equal([undefined, 'enter']);
    const { work } = new CubeStore();
    for (const stored of [null, 7, { path: 'guide', done: 1, turns: [[9, 0, 0, 1]] }])
      expect(lostFeature.rules.storage.read(stored, work).lost).to.equal(undefined);
  });

  for (const ahead of [-3, 0, 2]) {
    it(`keeps a lesson whose cube is ${ahead} turns ahead`, async () => {
      const { store } = new Tab();
      const running = new AbortController();
      const tutor = openTutor(store, running.signal);
      store.dispatch(startLesson('beginner', seeded(424242)));
      await tutor.planned();
      const [first, { plan }] = [store.colors, courseOf(store.work)];
      while (courseOf(store.work).lesson.done < 9) store.dispatch(follow(lessonPathOf, 'forward'));
      const cube = turned(
        first,
        plan.turns.slice(0, 9 + ahead).map(({ turn }) => turn),
      );
      store.dispatch(getLostInLesson());
      await addLostPhotos(store, [photoOf(cube)]);
      await confirm(store);
      store.dispatch(goOnWithLesson());
      const course = courseOf(store.work);
      expect([course.plan === plan, course.isOnPath]).to.deep.equal([true, true]);
      expect(holdsOf(cube)).to.include(store.colors);
      running.abort();
    });
  }

  it('recovers 95 in 100 cubes after random slips, and none wrongly', async () => {
    const trials = await lostTrials(new URL('../../src/', import.meta.url));
    const random = seeded(20270102);
    const outcomes = [];
    for (const row of [
      { puzzle: '2x2x2', count: 5 },
      { puzzle: '3x3x3', count: 8 },
      { puzzle: '5x5x5', count: 3 },
      { puzzle: '3x3x3', count: 4, way: 'lesson' },
    ])
      for await (const { outcome } of trials({ ...row, random })) outcomes.push(outcome);
    expect(outcomes).not.to.include('wrong');
    expect(outcomes.filter((outcome) => outcome === 'right')).to.have.length.of.at.least(19);
  });
});
