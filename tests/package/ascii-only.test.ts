import { expect } from 'chai';
import { rejects } from 'node:assert';
import { it } from 'node:test';
import { rollup } from 'rollup';
import { asciiOnly } from '../../scripts/ascii-only.mjs';

async function built(expression) {
  const source = { resolveId: (id) => id, load: () => `export default ${expression};` };
  const bundle = await rollup({ input: 'main', plugins: [source, asciiOnly] });
  return (await bundle.generate({ format: 'iife', name: 'value' })).output[0].code;
}

it('the ASCII build means what its source means', async () => {
  for (const expression of [
    "'×😀'",
    "'\\× \\\\×'",
    '((strings) => strings[0])`↻ \\\\²`',
    "'a×b²c😀'.split(/[×²]|😀/u)",
    "'a×b\\\\²c'.split(/\\×|\\\\²/)",
    '({ é: 1 }).é',
  ]) {
    const code = await built(expression);
    expect(code).not.to.match(/[\u0080-\uffff]/);
    expect(new Function(`${code} return value;`)()).to.deep.equal(
      new Function(`return ${expression};`)(),
    );
  }
});

it('the ASCII build refuses raw text that it would change', () =>
  rejects(built('String.raw`×`'), /Use a plain string/));
