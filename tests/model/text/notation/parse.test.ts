import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Cube, CubeStore, Dodecaminx, ParseError } from '../../../../src/index.js';
import { parseAlg } from '../../../../src/model/text/notation/parse.js';
import { printAlg } from '../../../../src/model/text/notation/print.js';
import { puzzleNamed } from '../../../../src/model/puzzles/registry.js';
import { isSolved } from '../../../../src/model/core/puzzle/hold.js';
import { countTurns } from '../../../../src/model/core/sequence/count.js';
import { describeEffect } from '../../../../src/model/core/sequence/describe.js';
import { inWords } from '../../../../src/model/messages/message.js';
import { mirrorTurn } from '../../../../src/model/core/puzzle/turns.js';
import { simplify } from '../../../../src/model/core/sequence/simplify.js';
import { afterAlg, afterRbk, fc, fixture, parseErrorOf, snapshot } from '../../../support/model.js';

const cube = puzzleNamed('3x3x3');
const after = (alg, size = 3) => new Cube({ size }).turn(alg).output();

describe('what people type', () => {
  for (const { size, text, means, error } of [
    ...fixture('notation'),
    { size: 3, text: 'D\nF: R U // note\nB', means: "D F R U F' B" },
    { size: 3, text: 'F: R: U', means: "F R U R' F'" },
    { size: 3, text: '(R U)^2 (F) x12 (D)x R4', means: 'R U R U D x' },
    { size: 3, text: "[R, U]'", means: "U R U' R'" },
    { size: 3, text: 'R U (2f)', means: 'R U' },
    { size: 5, text: 'R (2f)', means: 'R Fw' },
    { size: 4, text: "R2x R2'U", means: 'R2 x R2 U' },
    { size: 4, text: 'R2U', error: 'could be R 2U' },
    { size: 3, text: 'R U (20f*)', error: 'a wrong length mark' },
    { size: 3, text: 'R /* U', error: 'an open comment' },
    { size: 3, text: '(R]', error: 'the wrong bracket' },
    { size: 2, text: 'M', error: 'no inner layer' },
    { size: 5, text: '3-2Rw', error: 'a range backwards' },
    { size: 3, text: '2x', error: 'a layer of a rotation' },
  ]) {
    it(`on size ${size}, ${JSON.stringify(text)} is ${error ?? JSON.stringify(means)}`, () => {
      const model = new Cube({ size });
      if (error) parseErrorOf(() => model.turn(text));
      else model.turn(text);
      expect(model.output()).to.deep.equal(after(means ?? '', size));
    });
  }

  it('places a mistake by line and column, and shows both readings of a digit', () => {
    const error = parseErrorOf(() => after('R // one\r\n  U y3Rw', 6));
    expect(error).to.include({
      line: 2,
      column: 5,
      message: 'This could be "y 3Rw" or "y3 Rw". Put in a space.',
    });
  });

  const RARER = [
    ['[U/M]', "U M U2 M' U"],
    ["D2: U'/R E R'\nF", "D2 U' R E R' U2 R E' R' U' D2 F"],
    ['[F: [U2/M]]2', "(F U2 M M' U2 F')2"],
    ["F 2(R U)' 3(D)", "F U' R' U' R' D'"],
    ["RW 3UW'", "Rw 3Uw'"],
    ["y2' R", "u2' R", 'megaminx'],
  ];
  for (const [text, means, puzzle] of RARER) {
    it(`reads ${JSON.stringify(text)}, and saves it`, () => {
      const store = afterAlg(text, puzzle);
      expect(store.colors).to.equal(afterAlg(means, puzzle).colors);
      expect(afterRbk(store.save(), puzzle).colors).to.equal(store.colors);
    });
  }

  it('takes a slash after one move only', () => {
    for (const text of ['[R U/M]', '/R', "R U R' / U R", '(U/M)', '[U/M/E]']) {
      expect(parseErrorOf(() => afterAlg(text)).column).to.equal(text.lastIndexOf('/') + 1);
    }
  });

  it('reads competition scrambles on a megaminx only', () => {
    const output = (alg) => new Dodecaminx().turn(alg).output();
    expect(output("R++ D--\nR-- D++ U'")).to.deep.equal(
      output('dbr2 L2 d2- U2- dbr2- L2- d2 U2 U-'),
    );
    parseErrorOf(() => new Dodecaminx({ size: 5 }).turn('R++'));
  });

  it("solves (R U R' U')6, and no fewer repeats", () => {
    const solved = [1, 2, 3, 4, 5, 6].filter((count) =>
      new Cube().turn(`(R U R' U')${count}`).test(),
    );
    expect(solved).to.deep.equal([6]);
  });

  it('runs a trillion rounds without writing them out', () => {
    expect(after('((((R U)1000)1000)1000)1000')).to.deep.equal(after('R U '.repeat(1e12 % 105)));
  });

  it('takes 1,000 levels of brackets, and refuses more, or too many turns', () => {
    const nested = (levels) => '[R: '.repeat(levels) + 'U' + ']'.repeat(levels);
    expect(after(nested(1000))).to.deep.equal(after('U'));
    expect(new Cube().unturn(nested(1000))).to.equal(nested(1000).replace('U', 'U-'));
    expect(parseErrorOf(() => after(nested(1001))).message).to.include('1,000 levels');
    expect(
      parseErrorOf(() => after('[R, '.repeat(110) + 'U' + ']'.repeat(110))).message,
    ).to.include('10^30');
  });
});

describe('tools', () => {
  const simplified = (alg) => printAlg(cube, simplify(cube, parseAlg(cube, alg)));

  it('simplifies', () => {
    expect(simplified("R L R' U U U r r F B2 B2 F' M 2R")).to.equal("L U' r2");
    expect(simplified("(R U)3 (U' R')3")).to.equal('');
    expect(() => simplified('(R U)500001')).to.throw('1,000,000 turns');
  });

  it('mirrors', () => {
    const mirrored = (puzzle, alg) =>
      printAlg(puzzle, parseAlg(puzzle, alg), { transform: (turn) => mirrorTurn(puzzle, turn) });
    expect(mirrored(cube, "[R, U]3 r M x y F'")).to.equal("[L', U']3 Lw' M x y' F");
    expect(mirrored(puzzleNamed('megaminx'), 'R BL2 DBR F')).to.equal("L' BR2' DBL' F'");
  });

  it('counts face, quarter and slice turns', () => {
    expect(countTurns(cube, parseAlg(cube, "(R2 x M U')1000000"))).to.deep.equal({
      faceTurns: 4_000_000n,
      quarterTurns: 5_000_000n,
      sliceTurns: 3_000_000n,
    });
  });

  it('says in words what a sequence does', () => {
    const effectOf = (alg) => inWords(describeEffect(cube, parseAlg(cube, alg)));
    expect(effectOf("M2 U M U2 M' U M2")).to.match(
      /^It cycles 3 edges \((wg → wr → wo|wr → wo → wg|wo → wg → wr)\)/,
    );
    expect(effectOf('(R U)420')).to.equal('It changes nothing.');
  });

  it('prints a named sequence so that standard notation does the same', () => {
    const store = afterRbk("a: {M' U y} r\nb1: -2a(gr) w\nb1");
    const copy = afterAlg(printAlg(cube, store.journal.names.get('b1').sequence));
    expect([copy.colors, copy.arrows]).to.deep.equal([store.colors, store.arrows]);
  });
});

for (const [name, Model, size, words] of [
  ['2x2x2', Cube, 2, 'R U F L x y Rw'],
  ['3x3x3', Cube, 3, 'R U F D L B M E S r u x z'],
  ['4x4x4', Cube, 4, 'R U B Rw 2F 3D 3Lw M y'],
  ['7x7x7', Cube, 7, 'R D 4F 2-3Rw 6Uw m S z'],
  ['dodecaminx-2', Dodecaminx, 2, 'R U BL DBR f'],
  ['megaminx', Dodecaminx, 3, 'R U F BL DBR D dl u'],
  ['dodecaminx-6', Dodecaminx, 6, 'R 2U Fw 3BLw 2-3DRw dbl'],
]) {
  describe(`any algorithm on a ${name}`, () => {
    const move = fc.tuple(
      fc.constantFrom(...words.split(' ')),
      fc.constantFrom('', "'", '2', '2-'),
    );
    const { alg } = fc.letrec((tie) => ({
      alg: fc.array(tie('part'), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' ')),
      part: fc.oneof(
        { maxDepth: 3, depthSize: 'small' },
        move.map((parts) => parts.join('')),
        fc
          .tuple(tie('alg'), fc.constantFrom('', '2', "3'", "'"))
          .map(([body, count]) => `(${body})${count}`),
        fc
          .tuple(tie('alg'), fc.constantFrom(',', ':'), tie('alg'))
          .map((parts) => `[${parts.join(' ')}]`),
      ),
    }));
    const always = (check) => () => fc.assert(fc.property(alg, check), { numRuns: 30 });
    const model = () => new Model({ size });

    it(
      'is cancelled by its inverse',
      always((text) => {
        const inverse = model().unturn(text);
        expect(model().turn(text).turn(inverse).output()).to.deep.equal(model().output());
      }),
    );

    it(
      'parses back to the same turns when printed',
      always((text) => {
        const puzzle = puzzleNamed(name);
        const turns = model().parseAlgorithm(text);
        expect(model().parseAlgorithm(printAlg(puzzle, parseAlg(puzzle, text)))).to.deep.equal(
          turns,
        );
        expect(turns.map((turn) => model().parse(model().notation(turn)))).to.deep.equal(turns);
      }),
    );

    it(
      'does the same turn by turn, and simplified',
      always((text) => {
        const puzzle = puzzleNamed(name);
        const [whole, stepped] = [model().turn(text), model()];
        for (const turn of whole.parseAlgorithm(text)) stepped.execute(turn);
        expect(stepped.output()).to.deep.equal(whole.output());
        const simple = printAlg(puzzle, simplify(puzzle, parseAlg(puzzle, text)));
        expect(model().turn(simple).output()).to.deep.equal(whole.output());
      }),
    );

    it(
      'changes nothing when repeated its order',
      always((text) => {
        const store = afterRbk(`a: {${text}}`, name);
        const { colors, arrows } = store;
        const [, order, withArrows] = store.definitions[0].comment.split(' ');
        store.runRbk(`${order}a`);
        // An even size has no arrows, and may be solved lying another way.
        if (store.journal.puzzle.size % 2 === 0)
          return void expect(isSolved(store.journal)).to.equal(true);
        expect(store.colors).to.equal(colors);
        store.undoAll();
        store.runRbk(`${withArrows}a`);
        expect([store.colors, store.arrows]).to.deep.equal([colors, arrows]);
      }),
    );

    it('gives a result or a ParseError for random text', () => {
      const unit = fc.constantFrom(...words.split(' '), ...`023'-+w ()[],:x*/#.\n²😀`, '(1f)');
      const property = fc.property(fc.string({ unit }), (text) => {
        const store = new CubeStore({ puzzle: name });
        const before = snapshot(store);
        try {
          store.runAlg(text);
          store.undoAll();
        } catch (error) {
          expect(error).to.be.instanceOf(ParseError);
        }
        expect(snapshot(store)).to.include({ colors: before.colors, hold: before.hold });
      });
      fc.assert(property, { numRuns: 400 });
    });
  });
}
