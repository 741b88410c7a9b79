import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Cube, CubeStore } from '../../../../src/index.js';
import { loadable } from '../../../../src/model/journal/loadable.js';
import { runningWorkOf } from '../../../../src/model/journal/running-work.js';
import { parseAlg } from '../../../../src/model/text/notation/parse.js';
import { puzzleNamed } from '../../../../src/model/puzzles/registry.js';
import { parseRbk } from '../../../../src/model/text/rbk/parse.js';
import { WorkEstimate } from '../../../../src/model/core/sequence/work.js';
import { parseErrorOf } from '../../../support/model.js';

const LIMIT = '18 billion sticker moves';
const HUGE = puzzleNamed('200x200x200');
/** Each turns half of the largest cube: 120,000 stickers. */
const halves = (count: number): string => '100Rw 100Uw '.repeat(count / 2);

describe('the limit of work', () => {
  it('refuses an algorithm, and moves nothing', () => {
    const cube = new Cube({ size: 200 });
    expect(parseErrorOf(() => cube.turn(halves(160_000))).message).to.include(LIMIT);
    expect(cube.test()).to.equal(true);
    expect(cube.parseAlgorithm(halves(160_000))).to.have.length(160_000);
  });

  it('lets the same pass when it is shorter, a repeat, or for a smaller puzzle', () => {
    expect(parseAlg(HUGE, halves(130_000)).length).to.equal(130_000n);
    expect(parseAlg(HUGE, `(${halves(1000)})1000000`).length).to.equal(10n ** 9n);
    expect(parseAlg(puzzleNamed('21x21x21'), 'RU'.repeat(100_000)).length).to.equal(200_000n);
  });

  it('names the line of .rbk that passes it, and changes nothing', () => {
    const store = new CubeStore();
    store.runAlg('R U');
    const before = store.save();
    const text = '#! puzzle 200x200x200\na: {(R U)99}\n' + '9a\n'.repeat(20_000);
    const { message, line } = parseErrorOf(() => store.load(text));
    expect(message).to.include(LIMIT);
    expect(line).to.be.within(14_000, 16_000);
    expect(store.save()).to.equal(before);
    const within = text.split('\n').slice(0, line - 100);
    expect(parseRbk(HUGE, within.join('\n')).statements).to.have.length(line - 101);
  });

  it('counts nothing for a definition that is not used', () => {
    expect(parseRbk(HUGE, `a: {${halves(160_000)}}`).statements).to.have.length(1);
  });

  it('counts a first state', () => {
    const text = `#! start wg "${halves(80_000)}"\n`.repeat(2);
    expect(parseErrorOf(() => parseRbk(HUGE, text, { afresh: true })).message).to.include(LIMIT);
  });

  it('counts what a cut keeps, from the end of an inverse', () => {
    const name = `a: {R U ${halves(160_000)}}\n`;
    expect(parseRbk(HUGE, `${name}a\n#! keep 2`).statements).to.have.length(2);
    const uneven = `a: {${'2R 2U '.repeat(80_000)}${halves(160_000)}}\n`;
    expect(parseRbk(HUGE, `${uneven}a\n#! keep 160000`).statements).to.have.length(2);
    expect(parseErrorOf(() => parseRbk(HUGE, `${uneven}-a\n#! keep 160000`)).message).to.include(
      LIMIT,
    );
  });

  it('counts the levels that a cut goes through', () => {
    const cube = puzzleNamed('3x3x3');
    const { statements } = parseRbk(cube, 'a: r w\n' + 'a: a\n'.repeat(998) + 'a');
    const line = statements[statements.length - 1];
    const { sequence } = 'sequence' in line ? line : expect.fail('The last line has moves.');
    const [whole, cut] = [new WorkEstimate(cube), new WorkEstimate(cube)];
    for (let i = 0; i < 13_000; i++) {
      whole.add(sequence);
      cut.add(sequence, 1n);
    }
    expect([whole.isOverLimit(5e6), cut.isOverLimit(5e6)]).to.eql([false, true]);
  });

  it('stops the saving of texts that pass it together, until some are dropped', () => {
    // The journal is given its entries directly, since running them would take half a minute.
    const entries = [];
    const journal = { id: {}, puzzle: HUGE, history: { entries } };
    const enter = (alg: string): void => {
      const moves = { text: alg, sequence: parseAlg(HUGE, alg) };
      entries.push({ moves, sequence: moves.sequence, notes: 0, start: 0n, drift: 0 });
    };
    enter(halves(80_000));
    expect(loadable('text', journal, runningWorkOf)).to.equal('text');
    enter(halves(80_000));
    expect(() => loadable('text', journal, runningWorkOf)).to.throw(RangeError, LIMIT);
    entries.pop();
    enter('R');
    expect(loadable('text', journal, runningWorkOf)).to.equal('text');
  });
});
