import { expect } from 'chai';
import { describe, it } from 'node:test';
import { readPicture, scanFaces } from '../../src/scan.js';
import { diagnose } from '../../src/solver.js';
import { afterAlg, afterRbk, randomState, seeded, SOLVED } from '../support/model.js';
import {
  BODIES,
  cornerPhoto,
  cornerPhotosOf,
  cornerSitting,
  EASY,
  faultsOf,
  photo,
  photosOf,
  retaken,
  sitting,
} from '../support/pictures.mjs';

const refusal = (pictures) => scanFaces(pictures).then(expect.fail, (error) => error);

const namesIn = ({ scheme }) => [...'wrgyob'].map((letter) => scheme[letter].name).join(' ');

function drawn(width, height, colorAt) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let i = 0; i < width * height; i++)
    data.set([...colorAt(i % width, Math.floor(i / width)), 255], 4 * i);
  return { width, height, data };
}

const RGB = {
  w: [240, 240, 240],
  r: [200, 20, 30],
  g: [20, 170, 70],
  y: [240, 220, 20],
  o: [250, 120, 10],
  b: [20, 70, 200],
};

/** Square tiles with dark seams, `count` to a side, in a margin. */
const tiles = (letters, count = 3, margin = 0) =>
  drawn(40 * count + 2 * margin, 40 * count + 2 * margin, (x, y) => {
    const [u, v] = [x - margin, y - margin];
    if (Math.min(u, v) < 0 || Math.max(u, v) >= 40 * count) return [120, 110, 100];
    if ((u + 2) % 40 < 4 || (v + 2) % 40 < 4) return [15, 15, 15];
    return RGB[letters[(Math.floor(v / 40) * count + Math.floor(u / 40)) % letters.length]];
  });

const cropsOf = (colors) => colors.match(/.{9}/g).map((letters) => tiles(letters));

describe('photos in any order and rotation', () => {
  const conditions = {
    ...Object.fromEntries(BODIES.map((body) => [`a ${body} body`, { body }])),
    lamplight: { warmth: 0.8 },
    'blue shade': { warmth: -0.7 },
    'the dark, with noise': { exposure: 0.08, noise: 4, body: 'black' },
    'too much light': { exposure: 2.2, body: 'black' },
    'glare on every face': { glare: 1 },
    'blur and a logo': { blur: true, logo: true },
    'dense clutter': { clutter: 250 },
    'a tall, larger picture': { width: 600, height: 900 },
  };
  Object.entries(conditions).forEach(([name, choices], index) =>
    it(`are read with ${name}`, async () => {
      const random = seeded(1000003 * (index + 1));
      const colors = randomState(random);
      const scan = await scanFaces(photosOf(colors, random, choices));
      expect(scan.colors).to.equal(colors);
      expect(scan.uncertain.length).to.be.below(10);
    }),
  );

  it('are read on a solved stickerless cube, where only the seams show the grid', async () => {
    const pictures = photosOf(SOLVED, seeded(77777), {
      body: 'stickerless',
      blur: false,
      noise: 2,
    });
    expect((await scanFaces(pictures)).colors).to.equal(SOLVED);
  });
});

it('takes no cube for solved that has just two pieces wrong', async () => {
  const { colors } = afterRbk('#! swap U8 F2\n#! swap U2 B2');
  const scan = await scanFaces(photosOf(colors, seeded(555555), { body: 'black' }));
  expect(scan.colors).not.to.equal(SOLVED);
  expect(faultsOf(scan, colors).unmarked).to.equal(0);
});

it('reads tight crops with no doubt', async () => {
  const colors = randomState(seeded(424242));
  const { scheme, ...scan } = await scanFaces(cropsOf(colors).reverse());
  expect(scan).to.deep.equal({ puzzle: '3x3x3', colors, uncertain: [] });
  expect(Object.keys(scheme).join('')).to.equal('wrgyob');
  expect(namesIn({ scheme })).to.equal('white red green yellow orange blue');
  expect(scheme.w.color).to.equal('#ffffff');
});

it('reads two corners of a cube with pink, and names its colours', async () => {
  const random = seeded(424242);
  const colors = randomState(random);
  const scan = await scanFaces(cornerPhotosOf(colors, random, { ...EASY, scheme: 'pink' }));
  expect(scan.colors).to.equal(colors);
  expect(namesIn(scan)).to.equal('white red green yellow pink blue');
});

it('reads mirror images as they are, or as the real cube if it is told of the mirror', async () => {
  const colors = randomState(seeded(8080));
  const pictures = cropsOf(colors.replace(/(.)(.)(.)/g, '$3$2$1'));
  expect(namesIn(await scanFaces(pictures))).to.equal('white orange green yellow red blue');
  const scan = await scanFaces(pictures, { mirrored: true });
  expect(scan.colors).to.equal(colors);
  expect(namesIn(scan)).to.equal('white red green yellow orange blue');
});

describe('one picture', () => {
  it('gives its three faces, clockwise from any of them', async () => {
    const random = seeded(5150);
    const picture = cornerPhoto(randomState(random), 'URF', cornerSitting(random, EASY), random);
    const { puzzle, faces } = await readPicture(picture);
    expect([puzzle, faces.length]).to.deep.equal(['3x3x3', 3]);
    expect(String([...picture.faces, ...picture.faces])).to.include(String(faces));
  });

  it('gives its one face', async () => {
    expect((await readPicture(tiles('wrgyobrgw'))).faces).to.deep.equal(['wrgyobrgw']);
  });

  it('is refused if it has no cube', async () => {
    const error = await readPicture(drawn(99, 99, () => [9, 90, 9])).catch((error) => error);
    expect(error).to.be.instanceOf(RangeError).and.have.deep.property('pictures', [0]);
  });
});

it('lists the stickers that differ where several cubes fit, and goes by the order of the net', async () => {
  const { colors } = afterAlg('U');
  const scan = await scanFaces(cropsOf(colors));
  expect(scan.colors).to.equal(colors);
  const other = afterAlg("U'").colors;
  expect(scan.uncertain).to.include.members(
    [...colors].flatMap((color, slot) => (color === other[slot] ? [] : [slot])),
  );
});

it('gives a solvable cube and its doubts for one with a flipped edge', async () => {
  const { colors } = afterRbk("{R U2 F' L D B2 R' U F2 D' L2 B}\n#! swap U8 F2");
  const scan = await scanFaces(cropsOf(colors));
  expect(diagnose(scan.colors)).to.deep.equal([]);
  const changed = [...colors].flatMap((color, slot) => (color === scan.colors[slot] ? [] : [slot]));
  expect(changed).to.have.length(2);
  expect(scan.uncertain).to.include.members(changed);
});

describe('an error', () => {
  const random = seeded(31337);
  const colors = randomState(random);
  const setting = sitting(random, { body: 'black' });
  const good = [0, 1, 2, 3, 4, 5].map((face) => photo(colors, face, setting, random));

  it('names each picture with no face of a cube in it', async () => {
    const error = await refusal([
      good[0],
      photo(undefined, 0, setting, random),
      drawn(200, 200, () => [200, 20, 30]),
      drawn(1, 1, () => [0, 0, 0]),
      good[4],
      tiles('w', 9),
    ]);
    expect(error.pictures).to.deep.equal([1, 2, 3, 5]);
    expect(error.message).to.include('found in picture 2 or picture 3');
  });

  it('names a face that is given twice, in another light and rotation', async () => {
    const error = await refusal(good.with(4, photo(colors, 1, setting, random)));
    expect(error.pictures).to.deep.equal([1, 4]);
    expect(error.message).to.include('Picture 5 shows the same face as picture 2');
  });

  it('names a picture that is dimmed and turned from another, and the face that is missing', async () => {
    const error = await refusal(good.with(0, retaken(good[3], random)));
    expect(error.pictures).to.deep.equal([0, 3]);
    expect(error.message).to.include('the one with the white centre');
  });

  it('names a face of another cube, and of another size', async () => {
    const other = await refusal(good.with(2, photo(randomState(random), 2, setting, random)));
    expect([other.pictures, other.message]).to.satisfy(
      ([pictures, message]) => String(pictures) === '2' && message.includes("don't make one cube"),
    );
    const larger = await refusal(good.with(5, tiles('wrgyobrgw', 4, 30)));
    expect(larger.message).to.equal('Picture 6 seems to show a 4x4x4, and not a 3x3x3.');
  });

  it('takes a face with faint seams and glare where the other pictures show its size', async () => {
    const faint = drawn(240, 240, (x, y) => {
      if (Math.max(Math.abs(x - 119.5), Math.abs(y - 119.5)) > 80) return [90, 70, 60];
      const isSeam = (x - 40) % 32 === 0 || (y - 40) % 32 === 0;
      const glare = 230 * Math.exp(-((x - 110) ** 2 + (y - 125) ** 2) / 2 / 26 ** 2);
      return RGB.b.map((value) => Math.hypot(value * (isSeam ? 0.87 : 1), glare));
    });
    expect(await readPicture(faint).catch((error) => error)).not.to.include({ puzzle: '5x5x5' });
    const others = [...'wrgyo'].map((letter) => tiles(letter, 5));
    const { colors } = await scanFaces([...others, faint]);
    expect(colors).to.equal([...'wrgyob'].map((letter) => letter.repeat(25)).join(''));
  });

  it('refuses six pictures of one plain face', async () => {
    expect((await refusal(Array(6).fill(tiles('r')))).message).to.include('the same face');
  });

  it('says which faces too few pictures leave out', async () => {
    const error = await refusal(good.slice(2));
    expect(error).to.be.instanceOf(RangeError).and.have.deep.property('pictures', []);
    expect(error.message).to.match(/2 faces are in no picture.* white and red/);
  });

  it('says what is wrong with the arguments', async () => {
    const messageOf = async (pictures) => (await refusal(pictures)).message;
    expect(await messageOf(undefined)).to.include('an array of pictures');
    expect(await messageOf([])).to.include('all six faces');
    expect(await scanFaces(good, { mirrored: 'no' }).catch(String)).to.match(/TypeError.*mirrored/);
    expect(await messageOf(good.with(2, null))).to.include('Picture 3 is not { width');
    expect(await messageOf(good.with(0, { ...good[0], width: 9 }))).to.include(
      'Picture 1 has 480000 bytes',
    );
    expect(await messageOf(good.with(5, { width: 20000, height: 10501, data: [] }))).to.include(
      'limit of 210 megapixels',
    );
  });
});
