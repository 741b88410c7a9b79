import { expect } from 'chai';
import { describe, it } from 'node:test';
import type { Point } from '../../src/model/core/math/vector.js';
import { findViews, followView } from '../../src/model/scan/outline/find-views.js';
import { facesOf } from '../../src/model/scan/outline/grid.js';
import type { Outline } from '../../src/model/scan/outline/grid.js';
import type { Picture } from '../../src/model/scan/picture.js';
import { sampleView } from '../../src/model/scan/outline/sample.js';
import { seeded } from '../support/model.js';
import { cornerPhoto, cornerSitting, EASY, photo, redrawn, sitting } from '../support/pictures.mjs';

type Photo = Picture & { outline: Outline; covered: number[]; faces: string[] };

/** Any stickers at all: the finder doesn't ask whether they make a cube. */
const stickers = (size: number, random: () => number, isSolved = false): string =>
  Array.from(
    { length: 6 * size * size },
    (_, i) => 'wrgyob'[Math.floor(isSolved ? i / size / size : 6 * random())],
  ).join('');

function corner(seed: number, size: number, choices: object = {}, isSolved = false): Photo {
  const random = seeded(seed);
  return cornerPhoto(
    stickers(size, random, isSolved),
    'URF',
    cornerSitting(random, choices),
    random,
  );
}

/** Each corner must be within a third of a sticker, and in its place in the order, from any of the three faces. */
function expectOutline(found: Outline | undefined, { size, corners }: Outline): void {
  expect([found?.size, found?.corners.length]).to.deep.equal([size, corners.length]);
  const apart = ([x, y]: Point, [u, v]: Point): number => Math.hypot(u - x, v - y);
  const pitch = Math.max(...[1, 3, 5].map((i) => apart(corners[0], corners[i]))) / size;
  const errors = [0, 2, 4].map((turn) =>
    Math.max(...found!.corners.map((at, i) => apart(at, corners[i && ((i - 1 + turn) % 6) + 1]))),
  );
  expect(Math.min(...errors) / pitch).to.be.below(1 / 3);
}

const expectFound = (picture: Photo): void =>
  expectOutline(findViews({ picture })[0], picture.outline);

describe('a corner view', () => {
  for (const size of [2, 3, 4, 5, 6, 7])
    it(`is found at size ${size}`, () => expectFound(corner(size, size)));

  for (const body of ['black', 'white', 'stickerless'])
    it(`is found on a solved ${body} cube among tiles, under a thumb`, () =>
      expectFound(corner(11, 3, { body, ground: 'tiles', hand: true, fingers: 1 }, true)));

  it('is found where it is small, and where it is very near', () => {
    expectFound(corner(12, 3, { spans: [0.2, 0.2], clutter: 30 }));
    expectFound(corner(13, 3, { ...EASY, pose: { distance: 5 } }));
  });

  it('is found in a stretched picture', () => {
    const { width, height, data, outline, ...rest } = corner(14, 3);
    const picture = redrawn(0.75 * width, height, (x: number, y: number) =>
      [0, 1, 2].map((channel) => data[4 * (y * width + Math.floor((x + 0.5) / 0.75)) + channel]),
    );
    const corners = outline.corners.map(([x, y]): Point => [0.75 * x, y]);
    expectFound({ ...rest, ...picture, outline: { size: 3, corners } });
  });

  it('has three faces that begin at the near corner and share their edges', () => {
    const corners = [0, 1, 2, 3, 4, 5, 6].map((i): Point => [i, 0]);
    const faces = facesOf({ size: 3, corners }).map((face) =>
      face.corners.map(([i]) => i).join(''),
    );
    expect(faces).to.deep.equal(['0123', '0345', '0561']);
  });
});

it('takes no clutter round a face for its sides', () => {
  const random = seeded(15);
  for (const size of [2, 2, 2, 2, 3, 4]) {
    const picture = photo(
      stickers(size, random),
      0,
      sitting(random, { tilt: 0.15, clutter: 120 }),
      random,
    );
    const [found] = findViews({ picture });
    expect([found.size, found.corners.length]).to.deep.equal([size, 4]);
  }
});

it('finds nothing in clutter, or in a picture of a few pixels', () => {
  const random = seeded(16);
  const tiny = [
    [1, 1],
    [300, 1],
    [2, 300],
  ].map(([width, height]) => redrawn(width, height, () => [200, 30, 30]));
  const cluttered = [0, 1, 2, 3].map(() => photo(undefined, 0, sitting(random, {}), random));
  for (const picture of [...tiny, ...cluttered]) expect(findViews({ picture })).to.deep.equal([]);
});

it('follows a cube that moves and turns, until it is gone', () => {
  const frames = [0, 1, 2, 3].map((i) =>
    corner(17, 3, { ...EASY, pose: { roll: 0.1 * i, x: 0.4 + 0.06 * i, y: 0.5, span: 0.5 } }),
  );
  let { outline } = frames[0];
  for (const picture of frames.slice(1)) {
    outline = followView({ picture, outline })!;
    expectOutline(outline, picture.outline);
  }
  const random = seeded(18);
  expect(
    followView({ picture: photo(undefined, 0, sitting(random, {}), random), outline }),
  ).to.equal(undefined);
});

describe('the samples of a view', () => {
  it('are alike for one colour on one face, with a logo too', () => {
    const picture = corner(19, 3, { ...EASY, logo: true }, true);
    const { colors } = sampleView(picture, picture.outline);
    colors.forEach((color, i) =>
      color.forEach((value, c) => expect(value).to.be.closeTo(colors[i - (i % 9)][c], 20)),
    );
  });

  it('are doubted under most thumbs, and seldom elsewhere', () => {
    const all = Array.from({ length: 16 }, (_, seed) =>
      corner(seed, 3, { hand: true, fingers: 2 }),
    ).flatMap((picture) =>
      sampleView(picture, picture.outline).covered.map((chance, i) => ({
        chance,
        share: picture.covered[i],
      })),
    );
    const doubted = (some: typeof all): number =>
      some.filter(({ chance }) => chance > 0.3).length / some.length;
    expect(doubted(all.filter(({ share }) => share > 0.7))).to.be.above(0.6);
    expect(doubted(all.filter(({ share }) => share === 0))).to.be.below(0.03);
  });

  it('are marked where they lie outside the picture', () => {
    const picture = corner(20, 3, { ...EASY, pose: { x: 0.08 } });
    const { covered } = sampleView(picture, picture.outline);
    expect(picture.covered).to.include(1);
    picture.covered.forEach((share, i) => {
      if (share === 1 || share === 0) expect(covered[i]).to.be.closeTo(share, 0.1);
    });
  });
});
