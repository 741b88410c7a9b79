/** Someone who knows no notation solves a real puzzle on a phone, by the page's words alone. */
import { expect } from 'chai';
import { it } from 'node:test';
import { seeded } from '../support/model.js';
import {
  choosePuzzle,
  expectAccessible,
  find,
  inSight,
  named,
  openWorkbench,
  origin,
  ready,
  saved,
  shownBy,
  shows,
} from '../support/page.js';
import { NaiveCube } from '../support/naive-cube.js';
import { RealPuzzle } from '../support/real-puzzles.js';

const JOB = 'solve-my-cube';
const PHONE = { width: 360, height: 640, hasTouch: true };

let tapCount = 0;

/** A test taps faster than a person. It takes a button's two ends in turn, so that no two taps are a double tap. */
async function tapOn(page, button) {
  const { x, y, width, height } = await button.boundingBox();
  await page.touchscreen.tap(x + width * (tapCount++ % 2 ? 0.1 : 0.9), y + height / 2);
}

const tap = async (page, name) => tapOn(page, await named(page, name));

/** Where points lie round their middle, with the farthest at 1. */
function normalised(points) {
  const [x, y] = ['x', 'y'].map(
    (key) => points.reduce((sum, point) => sum + point[key], 0) / points.length,
  );
  const reach = Math.max(...points.map((point) => Math.hypot(point.x - x, point.y - y)));
  return points.map((point) => [(point.x - x) / reach, (point.y - y) / reach]);
}

/** In the page: where the drawn stickers are on the screen, and what each is said to be. */
const drawnStickers = (polygons) =>
  polygons.map((polygon) => {
    const corners = [...polygon.points].map((point) =>
      point.matrixTransform(polygon.getScreenCTM()),
    );
    const middle = (key) => corners.reduce((sum, corner) => sum + corner[key], 0) / corners.length;
    return { x: middle('x'), y: middle('y'), label: polygon.ariaLabel };
  });

/** Looks at the real face that the page asks for, and paints each sticker that is drawn otherwise. */
async function copyFace(page, look) {
  const face = () => page.$eval(`${JOB} >>> .stickers svg`, (svg) => svg.ariaLabel);
  const first = await face();
  const seen = look(await shownBy(page, JOB));
  const places = normalised(seen);
  const drawn = async () =>
    (await page.$$eval(`${JOB} >>> polygon`, drawnStickers)).slice(0, seen.length);
  for (const [index, [x, y]] of normalised(await drawn()).entries()) {
    const { color } = seen[places.findIndex(([u, v]) => Math.hypot(u - x, v - y) < 0.1)];
    const sticker = (await drawn())[index];
    if (sticker.label.includes(color)) continue;
    await (await find(page, `${JOB} >>> .brushes [title^=${color}]`)).tap();
    await page.touchscreen.tap(sticker.x, sticker.y);
    expect(await face(), 'the face, after a stroke').to.equal(first);
  }
}

function sideAsked(real, words) {
  const [, corner, top, other] = words.match(
    /Find the (\S+) corner.*with (\w+) on top.*side is (\w+)/,
  );
  return real.sideOf(corner.split('-'), top, other);
}

const BY_PLACES = /Look at the face (.+?), so that the one (.+?) is (above|below) it/;

async function paint(page, real, look = (words) => real.look(...words.match(BY_PLACES).slice(1))) {
  for (let looks = 0; !(await shownBy(page, JOB)).includes('can be solved'); looks++) {
    expect(looks, 'faces looked at').to.be.below(24);
    if ((await shownBy(page, JOB)).includes('On which side is')) {
      await tap(page, `On the ${sideAsked(real, await shownBy(page, JOB))}`);
      continue;
    }
    await copyFace(page, look);
    if ((await shownBy(page, JOB)).includes('On which side is')) continue;
    const answer = await page.$(`${JOB} >>> .answers .primary`);
    if (!answer && (await shownBy(page, JOB)).includes('can be solved')) return;
    if (!answer) await shows(page, JOB, 'press › for the next face');
    await (answer ? tapOn(page, answer) : tap(page, 'Next face'));
  }
}

/** Whether the puzzle is held as some words say. */
function isHeldAs(real, words) {
  const tips = words.match(/the top tip has no (\w+), and the back tip has no (\w+)/);
  if (tips) return !real.tip('top').includes(tips[1]) && !real.tip('back').includes(tips[2]);
  const centres = words.match(/the (\w+) centre is on top and the (\w+) centre faces you/);
  if (centres) return real.centre('top') === centres[1] && real.centre('front') === centres[2];
  const [, above, below] = words.match(
    /the corner that points at you has (\w+) above and (\w+) below/,
  );
  const shown = ['top front', 'bottom front'].map((place) => real.cornerSticker('front', place));
  return shown[0] === above && shown[1] === below;
}

/** Picks it up anyhow, and rolls it about until it is as the words say. */
function takeUp(real, words, random) {
  real.tumble(random);
  for (let tries = 0; !isHeldAs(real, words); tries++) {
    expect(tries, words).to.be.below(500);
    real.tumble(random);
  }
}

const PARTS = [
  [/^only the small tip (.+)/, 'corner', 1],
  [/^the (.+) corner, two layers deep/, 'corner', 2],
  [/^the half around the (.+) corner/, 'corner', 1],
  [/^the face (.+)/, 'face', 1],
];

function turnFarHalf(real, words, to) {
  // What is clockwise from the near corner is counterclockwise from the far one.
  const isClockwise = words.includes('counterclockwise, seen from the corner that you hold');
  const haveGone = real.turn({
    about: 'corner',
    place: 'bottom back left',
    layers: 1,
    isClockwise,
  });
  expect(haveGone('top', to), words).to.equal(true);
}

/** Tries one way, and if the row slides otherwise, goes on to where the other way leads. */
function slideRow(real, place, side, way) {
  const turn = () => real.turn({ about: 'face', place, layers: 1, isClockwise: true });
  const towards = { up: 'top', down: 'bottom' }[way] ?? way;
  if (!turn()(`${side} front`, `${towards} back`)) turn();
}

/** Makes the turn that some words ask for. Whatever else they say of it must be true. */
function obey(real, words) {
  const far = words.match(
    /top front right corner still. Turn the far half: its top side goes to the (\w+)/,
  );
  if (far) return turnFarHalf(real, words, far[1]);
  const row = words.match(
    /Turn the face (\D+?), so that the row along the (\w+) slides (?:to the )?(\w+)/,
  );
  if (row) return slideRow(real, ...row.slice(1));
  const near = words.match(/Turn the face (\D+?) (counter)?clockwise, looking straight at it/);
  if (near) return real.turn({ about: 'face', place: near[1], layers: 1, isClockwise: !near[2] });
  const [, part, from, to] = words.match(/Turn (\D+?): its (.+?) side goes to the (.+?)\./);
  const [, way] = words.match(/That is a third of a turn (clockwise|counterclockwise)/);
  const [pattern, about, layers] = PARTS.find(([one]) => one.test(part));
  const [, place] = part.match(pattern);
  const colors = words.match(/Its tip is (\w+), (\w+) and (\w+)/)?.slice(1);
  if (colors) expect(real.tip(place), words).to.have.members(colors);
  const haveGone = real.turn({ about, place, layers, isClockwise: way === 'clockwise' });
  expect(haveGone(from, to), words).to.equal(true);
}

for (const [name, title, seed, exchanged] of [
  ['pyraminx', 'Pyraminx', 20_240_101],
  ['skewb', 'Skewb', 20_240_202],
  ['fto', 'FTO', 20_240_303],
  ['pyraminx', 'Pyraminx', 20_240_404, ['red', 'blue']],
  ['skewb', 'Skewb', 20_240_505, ['yellow', 'blue']],
]) {
  const scheme = exchanged ? ` with ${exchanged.join(' and ')} exchanged` : '';
  it(`leads from a scrambled ${title}${scheme} to a solved one`, async () => {
    const random = seeded(seed);
    const real = new RealPuzzle(name);
    if (exchanged) real.exchange(...exchanged);
    real.scramble(random);
    real.tumble(random);
    expect(real.isSolved).to.equal(false);

    const page = await openWorkbench(PHONE, `${origin}/#solve`);
    await choosePuzzle(page, name);
    expect(await shows(page, JOB, `your scrambled ${title}`)).not.to.match(/photo|camera/i);
    await tap(page, 'Paint it by hand');
    await shows(page, JOB, `Paint your ${title}`);
    await paint(page, real);
    const checking = await shownBy(page, JOB);
    expect(checking).not.to.include('cube');
    expect(checking.includes('learn to solve it yourself')).to.equal(name !== 'fto');
    await tap(page, 'Solve it');

    const [, count] = (await shows(page, JOB, 'Turn 1 of')).match(/Turn 1 of (\d+)/);
    await expectAccessible(page);
    takeUp(real, await shownBy(page, JOB), random);
    const sheet = await page.$$eval(`${JOB} >>> .printed p`, (lines) =>
      lines.map((line) => line.textContent),
    );
    const layouts = new Set();
    for (let number = 1; number <= count; number++) {
      const words = await shows(page, JOB, `Turn ${number} of`);
      if (number === 3) {
        await tap(page, 'Back');
        await shows(page, JOB, 'Turn 2 of');
        await tap(page, 'Next turn');
        await shows(page, JOB, 'Turn 3 of');
        await tap(page, "I'm lost");
        await shows(page, JOB, `Show your ${title} as it is now`);
        await tap(page, 'Back to the steps');
        await saved(page);
        await page.reload();
        await ready(page);
        expect(await shows(page, JOB, 'Turn 3 of')).to.equal(words);
        takeUp(real, words, random);
      }
      expect(isHeldAs(real, words), words).to.equal(true);
      obey(real, words);
      expect(words).to.include(sheet[number - 1].replace(`${number}. `, ''));
      const next = await named(page, 'Next turn');
      const picture = await find(page, `${JOB} >>> canvas`);
      expect(await inSight(next, picture)).to.equal(true);
      layouts.add([(await next.boundingBox()).y, (await picture.boundingBox()).height].join());
      await tapOn(page, next);
    }
    await shows(page, JOB, `Your ${title} is solved!`);
    expect(real.isSolved).to.equal(true);
    expect([...layouts], 'the top of Next turn and the height of the picture').to.have.length(1);
  });
}

/** The names of a naive cube's colours, with blue opposite white. */
const JAPANESE = { w: 'white', r: 'red', g: 'green', y: 'blue', o: 'orange', b: 'yellow' };
const letterOf = (name) => Object.keys(JAPANESE).find((letter) => JAPANESE[letter] === name);
const BESIDE = { 'above it': 'U', 'on its right': 'R', 'below it': 'D', 'on its left': 'L' };

/** Turns the cube about until its centres lie as some words say, and gives the stickers in front. */
function lookByCentres(cube, words) {
  const [sentence] = words.match(/Look at .+?\./);
  const centres = [...sentence.matchAll(/the (\w+) centre(?: (\w+ it(?:s \w+)?))?/g)];
  const holds = [...'wrgyob'].flatMap((top, i) =>
    [1, 2, 4, 5].map((step) => top + 'wrgyob'[(i + step) % 6]),
  );
  const fitting = holds.filter((hold) => {
    cube.hold(hold);
    return centres.every(([, name, side]) => cube.colorAt(BESIDE[side] ?? 'F') === letterOf(name));
  });
  expect(fitting, sentence).to.have.length(1);
  cube.hold(fitting[0]);
  return [...cube.colors.slice(18, 27)].map((letter, i) => ({
    x: i % 3,
    y: Math.floor(i / 3),
    color: JAPANESE[letter],
  }));
}

it('leads from a scrambled cube with blue opposite white to a solved one', async () => {
  const random = seeded(20_260_606);
  const cube = new NaiveCube();
  for (let turn = 0; turn < 40; turn++)
    cube.take({ turns: [['wrgyob'[Math.floor(6 * random())], 1]] });

  const page = await openWorkbench(PHONE, `${origin}/#solve`);
  await tap(page, 'Paint it by hand');
  await shows(page, JOB, 'Paint your cube');
  await paint(page, cube, (words) => lookByCentres(cube, words));
  await expectAccessible(page);
  await tap(page, 'Solve it');

  const [, count] = (await shows(page, JOB, 'Turn 1 of')).match(/Turn 1 of (\d+)/);
  for (let number = 1; number <= count; number++) {
    const words = await shows(page, JOB, `Turn ${number} of`);
    cube.hold(
      words
        .match(/Keep (\w+) on top and (\w+) facing you/)
        .slice(1)
        .map(letterOf),
    );
    const [, name, way] = words.match(/Turn the face with the (\w+) centre (.+?)\./);
    const place = words.match(/It is .*?(top|right|front|underneath|left|back)/)[1];
    const face = { top: 'U', right: 'R', front: 'F', underneath: 'D', left: 'L', back: 'B' }[place];
    expect(cube.colorAt(face), words).to.equal(letterOf(name));
    const amount = way.includes('half') ? 2 : way.includes('counterclockwise') ? -1 : 1;
    cube.take({ turns: [[letterOf(name), amount]] });
    await tap(page, 'Next turn');
  }
  await shows(page, JOB, 'Your cube is solved!');
  expect(cube.colors).to.match(/^(?:(.)\1{8}){6}$/);
});
