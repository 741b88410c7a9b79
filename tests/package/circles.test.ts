import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { it } from 'node:test';

function check(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'rubik-net-circles-'));
  for (const [name, code] of Object.entries(files)) writeFileSync(join(cwd, `${name}.ts`), code);
  const { status, stderr } = spawnSync(process.execPath, [resolve('scripts/circles.mjs'), '.'], {
    cwd,
    encoding: 'utf8',
  });
  rmSync(cwd, { recursive: true });
  return [status, stderr];
}

it('the check for circles follows every kind of import', () => {
  expect(
    check({
      a: "import type { B } from './b.js';",
      b: "export * from './c.js';",
      c: "type D = typeof import('./d.js');",
      d: "import './a.js';",
    }),
  ).to.deep.equal([1, 'Import circle: a.ts → b.ts → c.ts → d.ts → a.ts\n']);
});

it('the check for circles lets two imports meet', () => {
  expect(
    check({ a: "import './b.js'; import './c.js';", b: "import './c.js';", c: '' }),
  ).to.deep.equal([0, '']);
});
