import { expect } from 'chai';
import { it } from 'node:test';
import { cubeTextsOf } from '../../../src/cli/cube-texts.js';
import { textNet } from '../../../src/cli/text-net.js';
import { diagnose } from '../../../src/model/diagnosis/diagnose.js';
import { puzzleShownBy, readSymbols } from '../../../src/model/diagnosis/read-facelets.js';
import { drawSvg } from '../../../src/model/pictures/export/draw-svg.js';
import { puzzleNamed } from '../../../src/model/puzzles/registry.js';
import { find } from '../../../src/model/search/find.js';
import { teach } from '../../../src/model/teaching/teach.js';
import { enterFacelets, faceletText } from '../../../src/model/workspace/painting/facelet-field.js';
import { solve } from '../../../src/solver.js';
import { afterAlg } from '../../support/model.js';

const SCRAMBLE = "R U L' B R' U";
const ONE_SIZE = ['pyraminx', 'skewb', 'fto'];
const colorsOf = (puzzle, alg = SCRAMBLE) => afterAlg(alg, puzzle).colors;
const netOf = (puzzle, inColor = false) => textNet(puzzleNamed(puzzle), colorsOf(puzzle), inColor);
const read = (puzzle, text) => readSymbols(puzzleNamed(puzzle), text).symbols.join('');
const messages = (text, options = {}) => diagnose(text, options).map(({ message }) => message);

for (const puzzle of [...ONE_SIZE, 'megaminx']) {
  it(`reads the net of the ${puzzle}, also without its line breaks`, () => {
    const net = netOf(puzzle);
    const texts = [net, netOf(puzzle, true), `${net}\n\nHeld wg.`, net.replace(/[A-Z]/g, '')];
    for (const text of [...texts, ...texts.map((one) => one.replace(/\s+/g, ' '))]) {
      expect(read(puzzle, text), text).to.equal(colorsOf(puzzle));
      if (puzzle !== 'megaminx') expect(puzzleShownBy(text)?.name, text).to.equal(puzzle);
    }
    const store = afterAlg('', puzzle);
    store.dispatch(enterFacelets(net));
    expect(faceletText(store.work).replace(/ /g, '')).to.equal(colorsOf(puzzle));
  });

  it(`reads facelets of the ${puzzle} as facelets, in lines of any one length`, () => {
    const colors = colorsOf(puzzle);
    for (let width = 1; width < 25; width++) {
      const text = colors.match(new RegExp(`.{1,${width}}`, 'g')).join('\n');
      expect(read(puzzle, text), text).to.equal(colors);
    }
  });
}

it('says what is wrong with a net', () => {
  expect(messages(netOf('skewb').replace('\n', '\nw'))).to.deep.equal([
    'Line 2: Row 2 of the net has 2 stickers, and should have the 1 of U.',
  ]);
  expect(messages(netOf('fto').replace(/\n.*$/, ''))).to.deep.equal([
    'Line 7: The net ends here, after 5 of its 6 rows.',
  ]);
  expect(messages(netOf('fto'), { puzzle: 'pyraminx' })).to.deep.equal([
    'Line 2: This is the net of an FTO, and not of a Pyraminx.',
  ]);
  expect(messages(`${netOf('skewb')}\n${netOf('skewb')}`)[0]).to.include('Line 10: A second net');
});

it('splits a stream into nets and lines, and gives each as soon as it is whole', async () => {
  const names = ['skewb', 'pyraminx', 'pyraminx', '2x2x2', 'fto', '3x3x3', 'skewb'];
  const texts = [...names.map((name) => netOf(name)), colorsOf('fto')];
  const given = [];
  async function* lines() {
    for (const [index, text] of texts.entries()) {
      yield* text.split('\n');
      expect(given.length).to.equal(index + 1);
      if (index % 2) yield* ['', 'Held wg.'];
    }
  }
  for await (const { text } of cubeTextsOf(puzzleNamed('3x3x3'), lines())) given.push(text);
  expect(given).to.deep.equal(texts);
});

it("reads an FTO's face names without spaces in either class of holds", async () => {
  const turned = ['L', 'R', 'U', 'F', 'BR', 'BL', 'B', 'D'].map((name) => name.repeat(9)).join('');
  expect((await solve(turned)).length).to.equal(0);
  const { colorLetters, faceNames } = puzzleNamed('fto').shape;
  for (const rotation of ['', 'T']) {
    const names = [...colorsOf('fto', `${rotation} ${SCRAMBLE} BR D`)].map(
      (letter) => faceNames[colorLetters.indexOf(letter)],
    );
    const { symbols } = readSymbols(puzzleNamed('fto'), names.join(''));
    expect(symbols.join(' ').toUpperCase()).to.equal(names.join(' '));
  }
});

it('names the puzzle and a symbol that is none of its colours', () => {
  expect(messages(`x${colorsOf('pyraminx').slice(1)}`)).to.deep.equal([
    `"x", at F1, is no colour of a Pyraminx. Use the letters g (green), r (red), b (blue), y (yellow), or else only the faces' names, F L R D.`,
  ]);
  const facelets = colorsOf('fto', '').replaceAll('v', 'x');
  const [problem, ...others] = diagnose(facelets);
  expect([problem.facelets.length, others]).to.deep.equal([9, []]);
  expect(problem.message).to.match(/^"x", at L1, is no colour of an FTO\. .* v \(/);
  expect(() => drawSvg('', { facelets })).to.throw('Sticker 28, "x"');
});

for (const puzzle of ONE_SIZE) {
  it(`draws, searches and teaches the ${puzzle} that facelets show`, async () => {
    const facelets = colorsOf(puzzle, 'R');
    expect(drawSvg('', { facelets })).to.equal(drawSvg('', { facelets, puzzle }));
    const answers = find({ facelets, using: 'R' });
    expect((await answers.next()).value.moves).to.equal("R'");
    await answers.return();
    const error = await teach(facelets, { method: 'cfop' }).catch((error) => error);
    expect(error.params).to.include({ name: 'cfop', puzzle });
  });
}
