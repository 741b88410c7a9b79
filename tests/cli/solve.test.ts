import { expect } from 'chai';
import { it } from 'node:test';
import { rubik, rubikJson } from '../support/cli.js';
import { afterAlg, isSolved } from '../support/model.js';

it('solves facelets, and a scramble with its arrows', () => {
  expect(rubik(['solve', ...afterAlg('R U').colors.match(/.{9}/g)]).stdout).to.equal("U' R'\n");
  expect(rubikJson(['solve', '--scramble', 'R2', '--arrows', '--json'])).to.deep.equal({
    moves: 'R2',
    length: 1,
    optimal: true,
  });
});

it('reports a bad line of a batch, and goes on', () => {
  const { stdout, stderr, status } = rubik(
    ['solve'],
    `\ufeff${afterAlg('F').colors}\r\n\nwrong\n${afterAlg('D').colors}`,
  );
  expect([stdout, status]).to.deep.equal(["F'\nD'\n", 1]);
  expect(stderr).to.match(/^<stdin>:3:1: A 3x3x3 has 54 stickers, and this has 5\.[^\n]*\n$/);
});

it('refuses flags that make no sense', () => {
  expect(rubik(['solve', 'x', '--arrows']).stderr).to.include('--arrows needs --scramble');
  expect(rubik(['solve', '--scramble', 'R', '--time', '1s']).stderr).to.include(
    '--time: Expected a whole number',
  );
  expect(rubik(['solve', '--scramble', 'R U', '--max-length', '1']).stderr).to.include(
    'at most 1 turn exists',
  );
});

it('refuses a line over the limit once, and goes on with the next', () => {
  const { stdout, stderr, status } = rubik(
    ['solve'],
    `${'w'.repeat(11e6)}\r\n${afterAlg('D').colors}`,
  );
  expect([stdout, status]).to.deep.equal(["D'\n", 1]);
  expect(stderr).to.match(/^<stdin>:1:1: This line is over the limit of 5 MB\.[^\n]*\n$/);
});

it('solves what rubik run prints, as an argument and several in a row', () => {
  const plain = rubik(['run', '-'], 'sexy: r w -r -w\nr w').stdout;
  const colored = rubik(['run', '-'], 'g', { FORCE_COLOR: '1' }).stdout;
  const bare = plain.split('\n\n')[0] + '\n';
  expect(rubik(['solve', plain])).to.include({ stdout: "U' R'\n", stderr: '' });
  expect(rubik(['solve'], plain + colored + bare + bare + afterAlg('D').colors)).to.include({
    stdout: "U' R'\nF'\nU' R'\nU' R'\nD'\n",
    stderr: '',
    status: 0,
  });
});

it('reports a malformed net once, by its line, and goes on', () => {
  const net = rubik(['run', '-'], 'g').stdout;
  const big = rubik(['run', '-', '--puzzle', '4x4x4'], 'g').stdout;
  const { stdout, stderr, status } = rubik(
    ['solve', '--puzzle', '3x3x3'],
    net + net.replace('g ', '') + big + net,
  );
  expect([stdout, status]).to.deep.equal(["F'\nF'\n", 1]);
  expect(stderr).to.match(/^<stdin>:15:1: Row 4 .* 11 stickers.*\n<stdin>:23:1: .*4x4x4.*\n$/);
});

it('says when it takes the order U L F R B D', () => {
  const faces = afterAlg('R U').colors.match(/.{9}/g);
  expect(rubik(['solve', ...[0, 4, 2, 1, 5, 3].map((face) => faces[face])])).to.include({
    stdout: "U' R'\n",
    stderr: 'rubik: warning: Read in the face order U L F R B D.\n',
    status: 0,
  });
});

it('solves other puzzles, from a scramble, a line or a net', () => {
  const scramble = "Rw U 2F' Dw2 L B'";
  const { moves, stages } = rubikJson([
    'solve',
    '--puzzle',
    '4x4',
    '--scramble',
    scramble,
    '--json',
  ]);
  expect(isSolved(afterAlg(`${scramble} ${moves}`, '4x4x4').colors, '4x4x4')).to.equal(true);
  expect(stages[0].name).to.equal('Centres and edge pairs');
  const net = rubik(['run', '-', '--puzzle', '2x2x2'], 'r w').stdout;
  const batch = rubik(['solve', '--puzzle', '2x2x2'], `${net}\n${afterAlg('F', '2x2x2').colors}`);
  expect([batch.stdout, batch.stderr]).to.deep.equal(["U' R'\nF'\n", '']);
  expect(rubik(['solve', '--puzzle', 'megaminx', '--optimal'], '').stderr).to.include(
    'not on the megaminx',
  );
});

it('solves a Pyraminx and a Skewb, from a scramble or a batch with a bad line', () => {
  const ask = (puzzle, ...args) => ['solve', '--puzzle', puzzle, ...args];
  expect(rubikJson(ask('pyraminx', '--scramble', "r U L'", '--json'))).to.deep.equal({
    moves: "L U' r'",
    length: 3,
    optimal: true,
  });
  expect(rubik(['solve', afterAlg('B', 'pyraminx').colors]).stdout).to.equal("B'\n");
  const lines = [afterAlg('x R U', 'skewb').colors, '', 'U', afterAlg("B'", 'skewb').colors];
  const { stdout, stderr, status } = rubik(ask('skewb', '--optimal'), lines.join('\n'));
  expect([stdout, status]).to.deep.equal(["U' R'\nB\n", 1]);
  expect(stderr).to.match(/^<stdin>:3:1: A skewb has 30 stickers, and this has 1\.[^\n]*\n$/i);
});

it('solves the net that `rubik run` prints of any puzzle', () => {
  for (const puzzle of ['pyraminx', 'skewb', 'fto', 'megaminx']) {
    const net = rubik(['run', '-', '--puzzle', puzzle], '{R U}').stdout;
    const flags = puzzle === 'megaminx' ? ['--puzzle', puzzle] : [];
    expect(rubik(['solve', ...flags], net), puzzle).to.include({ stdout: "U' R'\n", stderr: '' });
  }
});

it('warns where two faces out of order make a sound 2x2x2 in another scheme', () => {
  const [usual, slipped] = ['wgwgrrrrgygyybyboooowbwb', 'ybybrrrrgygywgwgoooowbwb'];
  const pink = usual.replaceAll('o', 'p');
  const { stderr, status } = rubik(['solve'], [usual, slipped, pink].join('\n'));
  expect(status).to.equal(0);
  expect(stderr).to.match(/^<stdin>:2:1: warning: These colours don't lie as[^\n]*\n$/);
});
