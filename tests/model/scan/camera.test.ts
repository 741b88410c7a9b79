import { expect } from 'chai';
import { describe, it } from 'node:test';
import { range } from '../../../src/model/core/math/numbers.js';
import { spinPoint } from '../../../src/model/core/math/vector.js';
import { distanceBetween } from '../../../src/model/scan/camera/movement.js';
import { isSameView } from '../../../src/model/scan/camera/same-view.js';
import { sharpnessOf } from '../../../src/model/scan/camera/sharpness.js';
import {
  FORGET_FRAMES,
  STEADY_FRAMES,
  TAKEN_FRAMES,
} from '../../../src/model/scan/camera/shutter.js';
import { Viewfinder } from '../../../src/model/scan/camera/viewfinder.js';
import { facesOf } from '../../../src/model/scan/outline/grid.js';
import { cornerPhoto, cornerSitting, EASY } from '../../support/corner-photos.mjs';
import { randomState, seeded } from '../../support/model.js';

const RGB = {
  w: [236, 232, 220],
  r: [224, 64, 60],
  g: [76, 184, 90],
  y: [242, 207, 58],
  o: [245, 130, 58],
  b: [47, 98, 196],
};
const LETTERS = randomState(seeded(26));
const [NEAR, FAR] = [LETTERS.slice(0, 27), LETTERS.slice(27)];

const viewOf = (letters, { light = 1, hidden = 0 } = {}) => ({
  size: 3,
  colors: [...letters].map((letter) => RGB[letter].map((value) => value * light)),
  covered: [...letters].map((_, sample) => (sample < hidden ? 0.9 : 0)),
});

/** A corner view with edges of 100 pixels. `lean` moves its near corner, as turning the cube does. */
function cornerAt({ x = 250, lean = 0, roll = 0 } = {}) {
  const ring = range(6).map((i) => spinPoint([100, 0], roll + (i * Math.PI) / 3));
  return { size: 3, corners: [[lean, 0], ...ring].map(([dx, dy]) => [x + dx, 200 + dy]) };
}

const faceAt = (left = 200, width = 100) => ({
  size: 3,
  corners: [[left, 150], [left + width, 150], [left + width, 250], [left, 250]], // prettier-ignore
});

/** What the camera sees in one frame. */
const corner = (letters = NEAR, { sharpness = 0.8, ...rest } = {}) => ({
  outline: cornerAt(rest),
  view: viewOf(letters, rest),
  sharpness,
});
const face = (outline = faceAt()) => ({ outline, view: viewOf(NEAR.slice(0, 9)), sharpness: 0.8 });
const frames = (count, sceneAt = () => undefined) => range(count).map(sceneAt);
const held = (count, scene = corner()) => frames(count, () => scene);

/**
 * Plays a film to a viewfinder. An outline is followed where it is near the scene's, or one of its `decoys`. A
 * search takes some frames, and finds the scene's outline unless `finds` says otherwise.
 */
async function play(film, choices = {}) {
  const { searchFrames = 2, finds = (scene) => scene?.outline, isWanted, taps = [] } = choices;
  const stop = new AbortController();
  const log = { captures: [], overlays: [], searches: 0 };
  let [now, search] = [-1, undefined];
  const source = {
    async nextFrame(last) {
      if (taps.includes(now)) viewfinder.takeByHand();
      if (++now === (choices.closesAt ?? film.length)) stop.abort();
      if (search?.due === now) search.end();
      await new Promise(setImmediate);
      const cube = [film[now], ...(film[now]?.decoys ?? [])].find(
        (one) => one && last && distanceBetween(last, one.outline) < 0.3,
      );
      return { picture: { width: 512, height: 384, number: now }, cube };
    },
    search({ number }) {
      expect(search, 'a search under way').to.equal(undefined);
      const outline = finds(film[number], log.searches++);
      const found = outline && { ...outline, score: film[number].score ?? 1 };
      return new Promise((resolve) => {
        search = { due: now + searchFrames, end: () => resolve(((search = undefined), found)) };
      });
    },
  };
  const owner = {
    expected: () => undefined,
    isWanted: async (view) => isWanted?.(view, now) ?? true,
    show: (overlay) => log.overlays.push(overlay),
    take: (capture) => log.captures.push({ ...capture, at: now }),
  };
  const viewfinder = new Viewfinder(source, owner, stop.signal);
  await viewfinder.run();
  viewfinder.takeByHand();
  const kinds = log.overlays.map(({ status }) => status.kind);
  return { ...log, said: kinds.filter((kind, i) => kind !== kinds[i - 1]) };
}

describe('the camera', () => {
  it('takes the sharpest frame of a view that a shaking hand holds, once', async () => {
    const { captures, said, overlays } = await play(
      frames(150, (i) =>
        corner(NEAR, { x: 250 + 2 * Math.sin(i), sharpness: i === 7 ? 0.9 : 0.6 }),
      ),
    );
    expect(captures.map(({ picture }) => picture.number)).to.deep.equal([7]);
    expect(captures[0]).to.deep.include({
      outline: cornerAt({ x: 250 + 2 * Math.sin(7) }),
      isByHand: false,
    });
    expect(captures[0].at).to.be.within(STEADY_FRAMES.corner, STEADY_FRAMES.corner + 5);
    expect(said).to.deep.equal(['looking', 'steadying', 'taken', 'seen']);
    const progress = overlays.slice(0, captures[0].at).map(({ status }) => status.progress);
    expect(progress).to.deep.equal(progress.toSorted());
    expect(new Set(progress).size).to.be.above(8);
  });

  it('takes the next view, but not the last one rolled round or in other light', async () => {
    const rolled = corner(NEAR.slice(9) + NEAR.slice(0, 9), { light: 0.6, roll: 1 });
    const { captures } = await play([
      ...held(30),
      ...frames(10),
      ...held(50, rolled),
      ...held(30, corner(FAR)),
    ]);
    expect(captures.map(({ picture }) => picture.number < 90)).to.deep.equal([true, false]);
  });

  for (const [name, sceneAt, kind] of [
    ['moves', (i) => corner(NEAR, { x: 250 + 8 * (i % 2) }), 'steadying'],
    ['turns slowly', (i) => corner(NEAR, { roll: i / 80 }), 'steadying'],
    ['changes its colours', (i) => corner(i % 12 < 6 ? NEAR : FAR), 'steadying'],
    ['is blurred', () => corner(NEAR, { sharpness: 0.25 }), 'blurred'],
    ['is under a hand', () => corner(NEAR, { hidden: 9 }), 'covered'],
    ['shows a sliver of a face', () => corner(NEAR, { lean: -85 }), 'halfTurned'],
    ['shows one face at a slant', () => face(faceAt(200, 70)), 'halfTurned'],
  ])
    it(`takes nothing while the cube ${name}`, async () => {
      const { captures, said } = await play(frames(80, sceneAt));
      expect(captures).to.deep.equal([]);
      expect(said).to.deep.equal(['looking', kind]);
    });

  it('takes one face that is held, but not one on its way to a corner view', async () => {
    expect((await play(held(30, face()))).captures).to.have.length(1);
    const { captures } = await play([
      ...held(STEADY_FRAMES.corner + 2, face()),
      ...frames(30, (i) => face(faceAt(200, 100 - 1.5 * i))),
      ...held(30),
    ]);
    expect(captures.map(({ outline }) => outline)).to.deep.equal([cornerAt()]);
  });

  it('goes on through a missed or blurred frame, with no flicker', async () => {
    const flawed = { 6: undefined, 8: corner(NEAR, { sharpness: 0.1 }) };
    const { said, overlays } = await play(frames(20, (i) => (i in flawed ? flawed[i] : corner())));
    expect(said).to.deep.equal(['looking', 'steadying', 'taken']);
    expect(overlays.slice(3).every(({ outline }) => outline)).to.equal(true);
  });

  it('drops the outline when the cube has gone', async () => {
    const { overlays } = await play([...held(8), ...frames(6)]);
    expect(overlays[7].outline).to.deep.equal(cornerAt());
    expect(overlays.at(-1)).to.deep.include({ outline: undefined });
    expect(overlays.at(-1).status.kind).to.equal('looking');
  });

  it('leaves a wrong outline that it could follow for ever, and takes nothing of it', async () => {
    const tiles = face(faceAt(10));
    for (const [scene, taken] of [
      [corner(), [cornerAt()]],
      [face(), [faceAt()]],
      [{ ...tiles, isNoCube: true }, []],
    ]) {
      const finds = ({ outline, isNoCube }, count) =>
        count ? (isNoCube ? undefined : outline) : tiles.outline;
      const { captures, overlays } = await play(held(80, { ...scene, decoys: [tiles] }), { finds });
      expect(captures.map(({ outline }) => outline)).to.deep.equal(taken);
      expect(overlays.at(-1).outline).to.deep.equal(taken[0]);
    }
  });

  it('neither outlines nor takes clutter that looks a little like a cube', async () => {
    const { captures, overlays } = await play(held(40, { ...face(), score: 0.5 }));
    expect(captures).to.deep.equal([]);
    expect(overlays.filter(({ outline }) => outline)).to.deep.equal([]);
  });

  it('keeps a corner view of which some searches find only one face', async () => {
    const finds = ({ outline }, count) => (count % 3 ? facesOf(outline)[1] : outline);
    const { captures } = await play(held(20), { finds });
    expect(captures.map(({ outline }) => outline)).to.deep.equal([cornerAt()]);
  });

  it('follows every frame while a slow search is under way, and waits for its word', async () => {
    const film = frames(70, (i) => corner(NEAR, { x: 250 + i / 2 }));
    const { overlays, captures } = await play(film, { searchFrames: 25 });
    expect(overlays.slice(26).map(({ outline }) => outline)).to.deep.equal(
      film.slice(26).map(({ outline }) => outline),
    );
    expect(captures.map(({ at }) => at > 50)).to.deep.equal([true]);
  });

  it('keeps the word of a slow search through a jolt', async () => {
    const film = frames(70, (i) => corner(NEAR, { x: i % 30 < 15 ? 250 : 260 }));
    expect((await play(film, { searchFrames: 25 })).captures).to.have.length(1);
  });

  it('says why a view is not wanted, and takes it once it is', async () => {
    const reason = { code: 'test.reason' };
    const isWanted = (_, now) => (now < 30 ? false : now < 60 ? reason : true);
    const { captures, said, overlays } = await play(held(80), { isWanted });
    expect(said).to.deep.equal(['looking', 'steadying', 'seen', 'taken']);
    expect([25, 55].map((at) => overlays[at].status.reason)).to.deep.equal([undefined, reason]);
    expect(captures.map(({ at }) => at >= 60)).to.deep.equal([true]);
  });

  it('leaves it to its owner whether a view is wanted again after the cube was put away', async () => {
    const film = [...held(20), ...frames(FORGET_FRAMES), ...held(20)];
    expect((await play(film)).captures).to.have.length(2);
    expect((await play(film, { isWanted: (_, now) => now < 20 })).captures).to.have.length(1);
  });

  it('takes by hand what it would not take by itself, and a double tap once', async () => {
    const blurred = held(60, corner(NEAR, { sharpness: 0.2 }));
    const { captures } = await play(blurred, { taps: [10, 13, 10 + TAKEN_FRAMES] });
    expect(captures.map(({ picture }) => picture.number)).to.deep.equal([10, 10 + TAKEN_FRAMES]);
    expect(captures[0]).to.deep.include({ outline: cornerAt(), isByHand: true });
    const empty = await play(frames(20), { taps: [5, 7] });
    expect(empty.captures.map(({ outline }) => outline)).to.deep.equal([undefined]);
    expect(empty.said).to.deep.equal(['looking']);
  });

  it('takes a view once, whenever a tap comes', async () => {
    for (let tap = 4; tap < 20; tap++)
      expect((await play(held(50), { taps: [tap] })).captures, `at ${tap}`).to.have.length(1);
  });

  it('takes and shows nothing once it is closed', async () => {
    const [{ at }] = (await play(held(30))).captures;
    const { captures, overlays } = await play(held(30), { closesAt: at });
    expect(captures).to.deep.equal([]);
    expect(overlays).to.have.length(at);
  });

  it("fails with its owner's failure", async () => {
    const isWanted = () => Promise.reject(new Error('No worker.'));
    expect(await play(held(30), { isWanted }).catch(String)).to.equal('Error: No worker.');
  });
});

describe('the same view', () => {
  it('is the same any way up, and but for a sticker or what is covered', () => {
    expect(isSameView(viewOf('wrgyobwrg'), viewOf('wywrorgbg'))).to.equal(true);
    expect(isSameView(viewOf('wrgyobwrg'), viewOf('wrgyobwrb'))).to.equal(true);
    expect(isSameView(viewOf('wrgyobwrg'), viewOf('oooyobwrg', { hidden: 3 }))).to.equal(true);
  });

  it('is another after a turn, or with orange for red or yellow for white', () => {
    expect(isSameView(viewOf('wrgyobwrg'), viewOf('bbyyobwrg'))).to.equal(false);
    for (const [a, b] of ['ro', 'wy', 'oy'])
      expect(isSameView(viewOf(a.repeat(9)), viewOf(b.repeat(9))), a + b).to.equal(false);
  });
});

it('measures blur in either direction, and not the light', () => {
  const drawn = (exposure) => {
    const setting = cornerSitting(seeded(3), { ...EASY, width: 256, height: 192, exposure });
    return cornerPhoto(LETTERS, 'URF', setting, seeded(4));
  };
  const sharp = drawn(0.9);
  for (const picture of [sharp, drawn(0.2)])
    expect(sharpnessOf(picture, picture.outline)).to.be.above(0.7);
  for (const step of [4, 4 * sharp.width]) {
    const offsets = range(11).map((k) => step * (k - 5));
    const data = sharp.data.map(
      (_, at) => offsets.reduce((sum, offset) => sum + (sharp.data[at + offset] ?? 0), 0) / 11,
    );
    expect(sharpnessOf({ ...sharp, data }, sharp.outline)).to.be.below(0.35);
  }
});
