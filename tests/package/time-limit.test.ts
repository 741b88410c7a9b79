import { expect } from 'chai';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, describe, it } from 'node:test';

const folder = mkdtempSync(join(tmpdir(), 'rubik-net-'));
after(() => rmSync(folder, { recursive: true }));

const HANGING = {
  waits: '() => new Promise(() => setInterval(() => {}, 1000))',
  loops: '() => { for (;;); }',
};

describe('the time limit', { concurrency: true }, () => {
  for (const [name, body] of Object.entries(HANGING))
    it(`fails a test that ${name} for ever, and names it`, async () => {
      const file = join(folder, `${name}.test.mjs`);
      writeFileSync(
        file,
        `import { describe, it } from 'node:test'; describe('suite', () => { it('ends', () => {}); it('${name}', ${body}); });`,
      );
      const run = spawn(
        process.execPath,
        ['--import', './scripts/time-limit.mjs', '--test', file],
        {
          env: { ...process.env, NODE_TEST_CONTEXT: undefined, TEST_SECONDS: '2' },
        },
      );
      const [output, [status]] = await Promise.all([text(run.stdout), once(run, 'close')]);
      expect(output).to.include(`The test "${name}" took over 2 s`);
      expect(status).to.equal(1);
    });
});
