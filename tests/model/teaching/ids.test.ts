import { expect } from 'chai';
import { it } from 'node:test';
import sources from '../../../src/model/teaching/method-sources.js';
import { methodFor } from '../../../src/model/teaching/methods.js';

function idsIn(text) {
  const { id, stages } = methodFor(text);
  return [id, ...stages.map(({ id, cases }) => [id, ...cases.map(({ id }) => id)])];
}

it('a built-in method keeps its ids under other titles, and a copy without id lines has them too', () => {
  for (const text of Object.values(sources)) {
    const retitled = text.replace(/^#! (title "|stage |case )/gm, '$&Autre ');
    expect(idsIn(retitled)).to.deep.equal(idsIn(text));
    expect(idsIn(text.replace(/^#! id .*\n/gm, ''))).to.deep.equal(idsIn(text));
  }
});

it('makes ids from titles, and keeps them apart', () => {
  const cases = ['Sune, again = r', 'Sune, again = w', 'R = r', 'r = r', 'Ёлка = r\n#! id R'];
  const text = `#! stage Крест\n#! goal cross\n#! case ${cases.join('\n#! case ')}`;
  expect(idsIn(text)).to.deep.equal([
    'your-method',
    ['крест', 'sune-again', 'sune-again-2', 'R-2', 'r', 'R'],
  ]);
});
