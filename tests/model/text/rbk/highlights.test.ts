import { expect } from 'chai';
import { describe, it } from 'node:test';
import { highlightsOf } from '../../../../src/model/text/rbk/highlights.js';
import { fc } from '../../../support/model.js';

const highlights = (line) =>
  Array.from(highlightsOf(line), ({ kind, from, to }) => `${kind} ${line.slice(from, to)}`);

describe('the colours of a line', () => {
  it('follow its grammar', () => {
    expect(highlights(' a: -2r w2 sexy (yb) 3{R U} # r')).to.deep.equal([
      'name a',
      'count -2',
      'turn r',
      'mapping (yb)',
      'count 3',
      'block {R U}',
      'comment # r',
    ]);
  });

  it('show brackets, and take no conjugate for a definition', () => {
    expect(highlights('2[a: r](yb)')).to.deep.equal([
      'count 2',
      'bracket [',
      'bracket :',
      'turn r',
      'bracket ]',
      'mapping (yb)',
    ]);
  });

  it('pass over invisible characters and take any dash, as the parser does', () => {
    expect(highlights('r\u200bw \u200b—\u200bg')).to.deep.equal(['count —', 'turn g']);
  });

  it('are in order and inside the line, whatever it holds', () => {
    const line = fc.string({ unit: fc.constantFrom(...'ra2- :(){}[],#!\u200b'), maxLength: 16 });
    const property = fc.property(line, (text) => {
      let end = 0;
      for (const { from, to } of highlightsOf(text)) {
        expect(from).to.be.within(end, to - 1);
        end = to;
      }
      expect(end).to.be.at.most(text.length);
    });
    fc.assert(property, { numRuns: 2000 });
  });
});
