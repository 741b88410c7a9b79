import { expect } from 'chai';
import { describe, it } from 'node:test';
import { inWords } from '../../src/model/messages/message.js';
import { sampleView } from '../../src/model/scan/outline/sample.js';
import { paintingShown } from '../../src/model/workspace/painting/feature.js';
import { printColors } from '../../src/model/workspace/painting/read.js';
import {
  moveCorner,
  openPhoto,
  switchGrid,
  useGrid,
} from '../../src/model/workspace/scanning/commands.js';
import { scanFeature } from '../../src/model/workspace/scanning/feature.js';
import { IN_SIGHT, statusOf, turnToMissing } from '../../src/model/workspace/scanning/next-view.js';
import {
  addFrame,
  addPhotos,
  isViewWanted,
  readPhotos,
} from '../../src/model/workspace/scanning/read-photos.js';
import { seenScene } from '../../src/model/workspace/scanning/seen-scene.js';
import { schemeIn } from '../../src/model/workspace/store/feature.js';
import { cornerPhoto, cornerSitting, EASY } from '../support/corner-photos.mjs';
import { randomState, seeded } from '../support/model.js';
import { faultsOf, photo, sitting } from '../support/pictures.mjs';
import { randomOf } from '../support/solving.js';
import { Tab } from '../support/tabs.js';

const random = seeded(20202);
const colors = randomState(random);
// A face that is tilted far shows its neighbours, and may be read as a corner.
const setting = { ...cornerSitting(random, EASY), tilt: 0.2 };

const corner = (hold, cube = colors, choices = {}) => ({
  ...cornerPhoto(
    cube,
    hold,
    { ...cornerSitting(seeded(7), { ...EASY, ...choices }), pose: choices.pose },
    random,
  ),
  name: `${hold}.jpg`,
});
const face = (name) => ({
  ...photo(colors, 'URFDLB'.indexOf(name), setting, random),
  name: `${name}.jpg`,
});
const noCube = { ...photo(undefined, 0, sitting(random), random), name: 'wall.jpg' };

const stateOf = ({ store }) => scanFeature.of(store.work);
const saidBy = (tab) =>
  [...stateOf(tab).problems, statusOf(stateOf(tab))].filter(Boolean).map(inWords).join(' ');
const painted = ({ store }) =>
  paintingShown(store.work) && printColors(store.journal.puzzle, paintingShown(store.work).colors);

async function withPhotos(...some) {
  const tab = new Tab();
  await addPhotos(tab.store, some);
  return tab;
}

describe('a cube is read once its views show all six faces:', () => {
  const mixes = {
    'two corners': () => [corner('URF'), corner('DLB')],
    'three corners': () => [corner('URF'), corner('ULB'), corner('DRB')],
    'a corner and three faces': () => [face('D'), corner('URF'), face('L'), face('B')],
  };
  for (const [name, pictures] of Object.entries(mixes))
    it(`${name}, with a reload after each`, async () => {
      let tab = new Tab();
      for (const picture of pictures()) {
        expect(painted(tab)).to.equal(undefined);
        await addPhotos(tab.store, [picture]);
        tab = tab.reloaded();
      }
      expect(painted(tab)).to.equal(colors);
    });

  for (const puzzle of ['2x2x2', '4x4x4'])
    it(`two corners of a ${puzzle}`, async () => {
      const cube = randomOf(puzzle, seeded(44));
      const tab = await withPhotos(corner('URF', cube), corner('DLB', cube));
      expect(faultsOf({ puzzle, colors: painted(tab), uncertain: [] }, cube).wrong).to.equal(0);
    });
});

it('takes a cube into Paint in its own colours, or with the corner that is twisted', async () => {
  const pink = { scheme: 'pink' };
  const tab = await withPhotos(corner('URF', colors, pink), corner('DLB', colors, pink));
  expect(schemeIn(tab.store.work).map(({ name }) => name)).to.include('pink');

  const twisted = [...colors].with(8, colors[9]).with(9, colors[20]).with(20, colors[8]).join('');
  const { store } = (await withPhotos(corner('URF', twisted), corner('DLB', twisted))).reloaded();
  const { asSeen } = paintingShown(store.work).scan;
  expect(printColors(store.journal.puzzle, asSeen)).to.equal(twisted);
});

describe('what is missing', () => {
  it('is blank on a cube that lies as in the last photo, and is what its turn shows', async () => {
    for (const roll of [0, 1.1, 2.1, 3.1, 4.2]) {
      const picture = corner('URF', colors, { pose: { roll } });
      const { seen } = stateOf(await withPhotos(picture));
      const stickersAt = (share) =>
        seenScene(seen, share).polygons.filter(({ slot }) => slot !== undefined);
      expect(stickersAt(0).filter(({ fill }) => seen.colors.includes(fill))).to.have.length(27);
      expect(stickersAt(1).filter(({ fill }) => seen.colors.includes(fill))).to.have.length(0);

      // The face that is furthest to the right in the photo is drawn as R.
      const rightmost = [2, 4, 6].map((at) => picture.outline.corners[at][0]);
      const center = picture.slots[9 * rightmost.indexOf(Math.max(...rightmost)) + 4];
      expect(stickersAt(0).find(({ slot }) => slot === 13).fill).to.equal(seen.colors[center]);
    }
  });

  it('is asked for by where it lies, and is a quarter turn away if it is one face', async () => {
    const tab = await withPhotos(corner('URF'));
    expect(saidBy(tab)).to.equal('Now turn the whole cube over, and show the opposite corner.');
    await addPhotos(tab.store, [corner('ULB')]);
    const { seen } = stateOf(tab);
    const { next, angle } = turnToMissing(seen);
    const shown = IN_SIGHT[seen.angle].map((at) => next.puzzle.solid.rotateFace(next.hold, at));
    expect([seen.missing, shown.includes(3)]).to.deep.equal([[3], true]);
    expect(angle).to.be.closeTo(Math.PI / 2, 1e-6);
    expect(saidBy(tab)).to.match(/^Still missing: 1 face, (underneath|on top|at the back \w+)\./);
  });

  it('is asked for when a face or a corner comes twice, which is told at once', async () => {
    const faces = await withPhotos(face('U'), face('R'), face('U'));
    expect(saidBy(faces.reloaded())).to.match(
      /^Picture 3 shows the same face as picture 1\. Still missing: 4 faces/,
    );
    await addPhotos(faces.store, [face('D'), face('L'), face('B')]);
    expect(stateOf(faces).seen.centers).to.deep.equal(['green']);
    await addPhotos(faces.store, [face('F')]);
    expect(painted(faces)).to.equal(colors);

    const corners = await withPhotos(corner('URF'), corner('RFU'));
    expect(saidBy(corners)).to.match(/^Picture 2 shows the same corner as picture 1\. Now turn/);
  });
});

it('says of pictures with no colours that those are wanting, not that they differ', async () => {
  const tab = new Tab();
  for (let taken = 0; taken < 6; taken++) {
    const { width, height } = setting;
    const picture = { width, height, data: new Uint8ClampedArray(4 * width * height).fill(255) };
    const corners = [
      [20, 20],
      [120, 20],
      [120, 120],
      [20, 120],
    ];
    await addFrame(tab.store, { picture, outline: { size: 3, corners } });
  }
  expect(saidBy(tab)).to.include("colours can't be made out");
});

describe('a new photo takes the place', () => {
  it('of one with no cube', async () => {
    const tab = await withPhotos(...[...'URFDL'].map(face), noCube);
    await addPhotos(tab.store, [face('B')]);
    expect([painted(tab), stateOf(tab).photos.length]).to.deep.equal([colors, 6]);
  });

  it('of one of another cube or size', async () => {
    for (const other of [randomState(seeded(3)), randomOf('4x4x4', seeded(3))]) {
      const tab = await withPhotos(corner('URF'), corner('DLB', other));
      expect([painted(tab), stateOf(tab).blamed.at(-1)]).to.deep.equal([undefined, 1]);
      expect(stateOf(tab).seen.missing, 'only the first is drawn').to.have.length(3);
      await addPhotos(tab.store, [corner('DLB')]);
      expect(painted(tab)).to.equal(colors);
    }
  });

  it('of all, after a whole cube, whose painting stays until the next is whole', async () => {
    const other = randomState(seeded(3));
    const tab = await withPhotos(corner('URF'), corner('DLB'));
    await addPhotos(tab.store, [corner('URF', other)]);
    expect([painted(tab), stateOf(tab).photos.length]).to.deep.equal([colors, 1]);
    await addPhotos(tab.store, [corner('DLB', other)]);
    expect(painted(tab)).to.equal(other);
  });
});

it('reads a grid that is changed from one face to three, and placed by hand', async () => {
  const picture = corner('URF');
  const tab = new Tab();
  const [near, ...outer] = picture.outline.corners;
  const outline = { size: 3, corners: [near, ...outer.slice(0, 3)] };
  await addFrame(tab.store, { picture, outline });
  expect(stateOf(tab).seen.missing).to.have.length(5);
  tab.store.dispatch(openPhoto(stateOf(tab).photos[0].id));
  tab.store.dispatch(switchGrid());
  // A user takes each handle to the nearest corner of its kind, and goes round again where one would fold the grid.
  const { store } = tab.reloaded();
  const lowest = [0, 2, 4].sort((a, b) => outer[b][1] - outer[a][1])[0];
  const targets = [near, ...outer.map((_, i) => outer[(lowest + i) % 6])];
  for (let round = 0; round < 4; round++)
    targets.forEach((target, index) => store.dispatch(moveCorner(index, target)));
  store.dispatch(useGrid());
  await readPhotos(store);
  await addPhotos(store, [corner('DLB')]);
  expect(painted({ store })).to.equal(colors);
});

describe('the camera', () => {
  const frame = (picture) => ({ picture, outline: picture.outline });
  const wanted = ({ store }, picture, chosen) =>
    isViewWanted(store, sampleView(picture, picture.outline), chosen);

  it('is asked for views that show a new face, or that retake one', async () => {
    const tab = new Tab();
    expect(await wanted(tab, corner('URF'))).to.equal(true);
    void addFrame(tab.store, frame(corner('URF')));
    expect(await wanted(tab, corner('FUR'))).to.equal(false);
    expect(await wanted(tab, corner('FUR'), stateOf(tab).photos[0].id)).to.equal(true);
    expect(await wanted(tab, corner('UFL'))).to.equal(true);
    const larger = corner('DLB', randomOf('4x4x4', seeded(3)));
    expect(inWords(await wanted(tab, larger))).to.include('seems to be a 4x4x4');
    await addFrame(tab.store, frame(corner('DLB')));
    expect([painted(tab), await wanted(tab, corner('UFL'))]).to.deep.equal([colors, false]);
  });

  it('raises no question about a mirror, as files do', async () => {
    const pictures = ['URF', 'DLB'].map((hold) => corner(hold, colors, { scheme: 'mirrored' }));
    expect(saidBy(await withPhotos(...pictures))).to.include('as in a mirror');
    const tab = new Tab();
    for (const picture of pictures) await addFrame(tab.store, frame(picture));
    expect(schemeIn(tab.store.work)).to.have.length(6);
  });
});
