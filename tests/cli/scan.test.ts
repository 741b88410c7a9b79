import { createCanvas, ImageData } from '@napi-rs/canvas';
import { expect } from 'chai';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { rubik, rubikJson } from '../support/cli.js';
import { afterAlg, seeded, SOLVED } from '../support/model.js';
import { withExif, withStatedSize } from '../support/photo-files.mjs';
import {
  cornerPhoto,
  cornerSitting,
  EASY,
  faultsOf,
  photo,
  redrawn,
  sitting,
} from '../support/pictures.mjs';
import { randomOf } from '../support/solving.js';

const folder = mkdtempSync(join(tmpdir(), 'rubik-scan-'));
after(() => rmSync(folder, { recursive: true }));

function file(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** With `matrix`, the picture is drawn through that, on a canvas of `size`. */
function encoded(
  { width, height, data },
  type = 'jpeg',
  matrix = [1, 0, 0, 1, 0, 0],
  size = [width, height],
) {
  const [source, canvas] = [createCanvas(width, height), createCanvas(...size)];
  source.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  const pen = canvas.getContext('2d');
  pen.setTransform(...matrix);
  pen.drawImage(source, 0, 0);
  return canvas.toBuffer(`image/${type}`);
}

function cornersOf(colors, choices = {}) {
  const random = seeded(424242);
  const setting = cornerSitting(random, { ...EASY, width: 512, height: 384, ...choices });
  return ['URF', 'DLB'].map((hold) => cornerPhoto(colors, hold, setting, random));
}
const filesOf = (name, pictures, ...format) =>
  pictures.map((picture, i) => file(`${name}-${i}`, encoded(picture, ...format)));

const SCRAMBLE = "D2 F' L2 B R' U F2 D' L B2 U' R2 F D L' U2 B' R D' F";
const { colors } = afterAlg(SCRAMBLE);
const corners = cornersOf(colors);
const [first, second] = filesOf('plain', corners);

function expectError(files, ...parts) {
  const { status, stdout, stderr } = rubik(['scan', ...files]);
  expect([status, stdout]).to.deep.equal([1, '']);
  for (const part of parts) expect(stderr).to.include(part);
}

it('prints facelets that solve reads, and nothing else', () => {
  const { status, stdout, stderr } = rubik(['scan', second, first]);
  expect([status, stdout, stderr]).to.deep.equal([0, `${colors}\n`, '']);
  expect(afterAlg(`${SCRAMBLE} ${rubik(['solve'], stdout).stdout}`).colors).to.equal(SOLVED);
  expect(rubikJson(['scan', '--json', first, '-'], readFileSync(second))).to.deep.include({
    puzzle: '3x3x3',
    colors,
    uncertain: [],
    mayBeMirrored: false,
  });
});

it('says what the letters stand for on a cube with colours of its own', () => {
  const { stdout, stderr } = rubik([
    'scan',
    ...filesOf('japanese', cornersOf(colors, { scheme: 'japanese' })),
  ]);
  expect(stdout).to.equal(`${colors.replace(/[yb]/g, (one) => (one === 'y' ? 'b' : 'y'))}\n`);
  expect(rubik(['teach'], stdout).stdout).to.include('The blue cross');
  expect(stderr).to.include('blue (b) in place of yellow and yellow (y) in place of blue.');
  expect(stderr).to.include('the white centre on top and the green one in front');
});

it('says how to hold an even cube', () => {
  const even = randomOf('2x2x2', seeded(246802));
  const { stdout, stderr } = rubik(['scan', '--json', ...filesOf('even', cornersOf(even))]);
  const scan = JSON.parse(stdout);
  expect(faultsOf(scan, even).wrong).to.equal(0);
  const [top, front, right] = [3, 9, 4].map((slot) => scan.colors[slot]);
  expect(stderr).to.match(
    new RegExp(`has ${top}\\w+ on top, ${front}\\w+ in front and ${right}\\w+ on the right`),
  );
});

it('warns of mirrored photos, and reads them with --mirrored', () => {
  const files = filesOf('mirrored', corners, 'jpeg', [-1, 0, 0, 1, 512, 0]);
  expect(rubik(['scan', ...files]).stderr).to.match(
    /If the orange centre isn't then on the right.* add --mirrored/,
  );
  const { stdout, stderr } = rubik(['scan', '--mirrored', ...files]);
  expect([stdout, stderr]).to.deep.equal([`${colors}\n`, '']);
  expect(rubikJson(['scan', '--json', '--mirrored', files[0]]).faces).to.have.members(
    corners[0].faces,
  );
});

it('names the doubts of a cube with a flipped edge, and gives it as it looks', () => {
  const flipped = [...colors].with(7, colors[19]).with(19, colors[7]).join('');
  const { status, stderr } = rubik(['scan', ...filesOf('flipped', cornersOf(flipped))]);
  expect(status).to.equal(0);
  expect(stderr).to.match(/stickers are in doubt.*\n {2}\w+ face.*: row \d/);
  expect(stderr).to.include(`rubik solve ${flipped}`);
});

it('says what one photo shows and what is missing, and fails', () => {
  expectError(
    [first],
    'three faces of a 3x3x3',
    'opposite corner',
    corners[0].faces[0].match(/.../g).join(' '),
  );
  expect(rubikJson(['scan', '--json', first]).faces).to.have.members(corners[0].faces);
});

it('reads 8192×6144, EXIF turns, WebP and a clear background, under any name', () => {
  const large = file(
    'große 50 MP.JPG',
    encoded(corners[0], 'jpeg', [16, 0, 0, 16, 0, 0], [8192, 6144]),
  );
  const sideways = file(
    '"1" $&.png',
    withExif(encoded(corners[1], 'jpeg', [0, 1, 1, 0, 0, 0], [384, 512])),
  );
  expect(rubik(['scan', large, sideways]).stdout).to.equal(`${colors}\n`);
  const clear = file('clear.png', encoded(corners[0], 'png', [1, 0, 0, 1, 40, 40], [600, 460]));
  expect(rubik(['scan', clear, file('b.webp', encoded(corners[1], 'webp'))]).stdout).to.equal(
    `${colors}\n`,
  );
});

it('names a photo that has no cube', () => {
  const random = seeded(97531);
  const [table] = filesOf('table $&', [photo(undefined, 0, sitting(random), random)]);
  expectError([first, table], table);
});

it('names a file that is no whole picture, and the cause', () => {
  const half = (bytes) => bytes.subarray(0, bytes.length >> 1);
  const huge = withStatedSize(readFileSync(first), 20000, 20000);
  const grey = redrawn(512, 384, (x, y) => Array(3).fill(corners[0].data[4 * (512 * y + x) + 1]));
  for (const [path, cause] of [
    [join(folder, 'gone.jpg'), 'no such file'],
    [folder, 'folder'],
    [file('empty.jpg', ''), 'empty'],
    [file('text.jpg', 'R U R'), 'no JPEG'],
    [file('IMG_1.jpg', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'HEIC'],
    [file('huge.jpg', huge), '20000×20000, over the limit of 210 megapixels'],
    [file('grey.jpg', encoded(grey)), 'black and white'],
    ...['jpeg', 'png', 'webp'].map((type) => [
      file(`half.${type}`, half(encoded(corners[0], type))),
      'cut short',
    ]),
  ])
    expectError([path], `${path}: `, cause);
});

it('says which package it needs, where that is missing', () => {
  const hook = `export const resolve = (name, context, next) => next(name.replace('@napi-rs/canvas', 'not-installed'));`;
  const url = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
  const register = `import { register } from 'node:module'; register(${JSON.stringify(url(hook))});`;
  const { status, stderr } = rubik(['scan', first, second], '', {
    NODE_OPTIONS: `--import=${url(register)}`,
  });
  expect(status).to.equal(1);
  expect(stderr).to.include('needs the optional package @napi-rs/canvas');
});
