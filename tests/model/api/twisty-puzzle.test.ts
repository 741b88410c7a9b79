import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Cube, Dodecaminx } from '../../../src/index.js';
import { fixture, parseErrorOf, seeded } from '../../support/model.js';

it('gives every recorded turn, sticker count and state', () => {
  for (const { puzzle, size, alg, turns, stickers, output, numbered } of fixture('puzzle-turns')) {
    const model = new { cube: Cube, dodecaminx: Dodecaminx }[puzzle]({ size });
    const label = `${puzzle} ${size}: ${alg}`;
    expect(model.parseAlgorithm(alg).slice(0, turns.length), label).to.deep.equal(turns);
    expect(model.stickers(alg.split(' ')[0]), label).to.have.length(stickers);
    expect(model.turn(alg).output(), label).to.deep.equal(output);
    let next = 0;
    const number = (_, value) => (typeof value === 'number' ? next++ : value);
    model.apply(JSON.parse(JSON.stringify(output), number));
    expect(model.turn(alg).output(), label).to.deep.equal(numbered);
  }
});

describe('turns', () => {
  it('returns the inverse that it ran', () => {
    expect(new Cube().unturn('R U R-')).to.equal('R U- R-');
    expect(new Cube().unturn('(M U2)3 [R, U] r')).to.equal('r- [U, R] (U2 M-)3');
    expect(new Dodecaminx().unturn('u2 BL-')).to.equal('BL u2-');
  });

  it('reverses each parsed turn and leaves the order', () => {
    const turns = new Cube().parseAlgorithm("R U2 x'", true);
    expect(turns.map(({ target, rotation }) => target + rotation)).to.deep.equal([
      'r-1',
      'u2',
      'x1',
    ]);
  });

  it('gives a range of layers its start', () => {
    const cube = new Cube({ size: 5 });
    const turn = { depth: 3, from: 2, rotation: -1, target: 'r', whole: false, wide: true };
    expect(cube.parse("2-3Rw'")).to.deep.equal(turn);
    expect(cube.notation(turn)).to.equal('2-3Rw-');
  });

  it('refuses wrong turns and moves nothing', () => {
    const cube = new Cube();
    const turn = cube.parse('R');
    parseErrorOf(() => cube.parse('R U'));
    parseErrorOf(() => cube.parse(''));
    parseErrorOf(() => cube.unturn('R Q'));
    expect(() => cube.parseAlgorithm('(R)1000001')).to.throw('1,000,000');
    expect(() => cube.execute({ ...turn, target: 'q' })).to.throw('its target is "q"');
    expect(() => cube.execute({ ...turn, rotation: 3 })).to.throw('its rotation is 3');
    expect(() => cube.execute({ ...turn, depth: 4 })).to.throw('from 1 to 3');
    expect(() => cube.execute(undefined)).to.throw('no turn of a 3x3x3');
    expect(cube.output()).to.deep.equal(new Cube().output());
  });
});

describe('state', () => {
  it('carries what is set on a sticker along with it', () => {
    const cube = new Cube();
    const { state } = cube;
    Object.assign(state.u[0], { foo: 1, value: 'mine' });
    cube.turn('U');
    expect(state.u[2]).to.deep.equal({ value: 'mine', meta: {}, foo: 1 });
    expect(cube.output().u[2]).to.equal('mine');
    expect(cube.reset().state.u[0]).to.deep.equal({ value: 0, meta: {} });
  });

  it('is solved in any orientation, ignoring null', () => {
    expect(new Cube().turn('x y').test()).to.equal(true);
    const cube = new Cube({ size: 2 }).turn('U');
    expect(cube.test()).to.equal(false);
    for (const sticker of cube.stickers('U')) sticker.value = null;
    expect(cube.test()).to.equal(true);
    expect([cube.test({ d: [5, 5, 5, 5] }), cube.test({ d: [5, 5, 5, 4] })]).to.deep.equal([
      true,
      false,
    ]);
  });

  it('clones into an independent puzzle with the same randomness', () => {
    const random = seeded(1);
    const original = new Dodecaminx({ size: 4, random }).turn('R');
    original.state.u[0][0][0].meta.mark = 1;
    const copy = original.clone();
    expect(copy.state).to.deep.equal(original.state);
    copy.turn('R-').state.u[0][0][0].meta.mark = 2;
    expect([copy.test(), original.test(), copy.options.random]).to.deep.equal([
      true,
      false,
      random,
    ]);
    expect(original.state.u[0][0][0].meta.mark).to.equal(1);
  });

  it('refuses a wrong size or state, and changes nothing', () => {
    for (const size of [0, 201, 2.5, '3', NaN])
      expect(() => new Cube({ size })).to.throw('from 1 to 200');
    for (const size of [1, 22]) expect(() => new Dodecaminx({ size })).to.throw('from 2 to 21');
    const cube = new Cube({ size: 2 });
    expect(() => cube.apply({ u: [9, 9, 9, 9], f: [1] })).to.throw('f must be an array of 4');
    expect(() => cube.apply({ top: [] })).to.throw('no face "top"');
    expect(() => new Dodecaminx({ size: 2 }).apply({ u: [[[1], [1], [1], 1, [1]]] })).to.throw(
      'u[0][3]',
    );
    expect(cube.output().u).to.deep.equal([0, 0, 0, 0]);
  });

  it('turns the smallest and the largest cube', () => {
    expect(new Cube({ size: 1 }).turn('R').output()).to.deep.equal(
      new Cube({ size: 1 }).turn('x').output(),
    );
    const large = new Cube({ size: 200 }).turn('100R');
    expect(large.output().f.slice(99, 102)).to.deep.equal([2, 5, 2]);
  });
});

describe('scrambles', () => {
  it('has size cubed turns, and at least 20 or 30', () => {
    const models = [
      new Cube({ size: 2 }),
      new Cube({ size: 4 }),
      new Dodecaminx(),
      new Dodecaminx({ size: 5 }),
    ];
    expect(models.map((model) => model.generateScramble().split(' ').length)).to.deep.equal([
      20, 64, 30, 125,
    ]);
  });

  it('runs what it returns, and is the same for the same randomness', () => {
    const model = new Dodecaminx({ size: 5, random: seeded(7) });
    const scramble = model.scramble();
    expect(model.output()).to.deep.equal(new Dodecaminx({ size: 5 }).turn(scramble).output());
    expect(new Dodecaminx({ size: 5, random: seeded(7) }).generateScramble()).to.equal(scramble);
  });

  it('never turns about the axis of the turn before', () => {
    const cube = new Cube({ size: 4, random: seeded(3) });
    for (let i = 0; i < 20; i++) {
      expect('R ' + cube.generateScramble(40, 'R')).not.to.match(
        /[RL]\S* [RL]|[UD]\S* [UD]|[FB]\S* [FB]/,
      );
    }
    expect(() => cube.scramble(-1)).to.throw('0 to 1,000,000');
  });
});
