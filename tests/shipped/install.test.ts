import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { afterRbk, SOLVED } from '../support/model.js';
import { command, find, openPage, press, scratch, shows } from '../support/page.js';
import { serve } from '../support/serve.js';

const run = (cwd, file, ...args) =>
  execFileSync(file, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** A repository with the files of the working tree, and nothing built. */
const repository = join(scratch, 'repository');
for (const file of run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').split(
  '\n',
))
  if (existsSync(file)) cpSync(file, join(repository, file));
run(repository, 'git', 'init');
run(repository, 'git', 'add', '.');
run(
  repository,
  'git',
  '-c',
  'user.name=test',
  '-c',
  'user.email=test@localhost',
  'commit',
  '-m',
  'Test',
);

const SOURCES = {
  'npm pack'() {
    symlinkSync(resolve('node_modules'), join(repository, 'node_modules'), 'junction');
    const tarball = run(repository, 'npm', 'pack', '--silent').split('\n').at(-1);
    rmSync(join(repository, 'node_modules'));
    return join(repository, tarball);
  },
  'a git URL': () => `git+${pathToFileURL(repository)}`,
};

const TAGS =
  '<rubik-net style="width: 200px"></rubik-net><rubik-solver></rubik-solver><rbk-editor></rbk-editor>';
const MAIN = `import 'rubik-net/elements'; import { defaultStore } from 'rubik-net'; import { scanFaces } from 'rubik-net/scan';
  import { find } from 'rubik-net/find';
  import { teach } from 'rubik-net/tutor';
  globalThis.RubikNet = { defaultStore, scanFaces, find, teach };`;
const SCAN_NOTHING =
  'scanFaces(Array(6).fill({ width: 1, height: 1, data: [0, 0, 0, 0] })).catch((error) => error.pictures.length)';

/** The editor and the workers all work, on one store. */
async function expectWorking(url) {
  const page = await openPage(url);
  await find(page, '.cm-content');
  await command(page, 'r w 2g');
  expect(await page.evaluate('RubikNet.defaultStore.colors')).to.equal(afterRbk('r w 2g').colors);
  await press(page, 'Solve');
  await shows(page, 'rubik-solver', '3 turns');
  await press(page, 'Apply all');
  expect(await page.evaluate('RubikNet.defaultStore.colors')).to.equal(SOLVED);
  expect(await page.evaluate(`RubikNet.${SCAN_NOTHING}`)).to.equal(6);
  const { value } = await page.evaluate("RubikNet.find({ setupAlg: 'R U' }).next()");
  expect(value.moves).to.equal("U' R'");
  const { stages } = await page.evaluate(`RubikNet.teach('${afterRbk('w').colors}')`);
  expect(stages[0].steps[0].moves).to.equal("U'");
}

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const folder = join(scratch, name.replace(/\W/g, '-'));
    const dist = join(folder, 'node_modules/rubik-net/dist');
    const write = (file, text) => writeFileSync(join(folder, file), text);

    before(() => {
      mkdirSync(folder);
      write('package.json', '{ "type": "module" }');
      write('main.js', MAIN);
      run(
        folder,
        'npm',
        'install',
        '--prefer-offline',
        '--no-audit',
        '--no-fund',
        source(),
        'vite@8.4.5',
      );
    });

    it('works in Node, and as rubik', () => {
      write(
        'node.js',
        `import { solve } from 'rubik-net/solver'; import { scanFaces } from 'rubik-net/scan'; import { CubeStore } from 'rubik-net';
        const store = new CubeStore(); store.runAlg('R U'); console.log((await solve(store.colors)).moves, String(await ${SCAN_NOTHING}));`,
      );
      expect(run(folder, process.execPath, 'node.js')).to.equal("U' R' 6");
      expect(run(folder, 'npx', '--no', 'rubik', 'solve', '--scramble', 'F2')).to.include('F2');
      expect(run(folder, 'npx', '--no', 'rubik', 'find', '--setup-alg', 'F2')).to.equal('F2');
      expect(run(folder, 'npx', '--no', 'rubik', 'draw', 'R')).to.match(/^<svg/);
    });

    it('works in a Vite build', async () => {
      write('index.html', `<script type="module" src="main.js"></script>${TAGS}`);
      run(folder, 'npx', '--no', 'vite', 'build');
      await expectWorking(await serve(join(folder, 'dist')));
    });

    it('works in an esbuild build', async () => {
      buildSync({
        entryPoints: [join(folder, 'main.js')],
        outdir: join(folder, 'out'),
        bundle: true,
        splitting: true,
        minify: true,
        format: 'esm',
      });
      write('out/index.html', `<script type="module" src="main.js"></script>${TAGS}`);
      await expectWorking(await serve(join(folder, 'out')));
    });

    it('works from another origin', async () => {
      write('far.html', `<script src="${await serve(dist)}rubik-net.global.js"></script>${TAGS}`);
      await expectWorking(`${await serve(folder)}far.html`);
    });

    it('works from a file', async () => {
      write(
        'near.html',
        `<script src="node_modules/rubik-net/dist/rubik-net.global.js"></script>${TAGS}`,
      );
      await expectWorking(pathToFileURL(join(folder, 'near.html')).href);
    });
  });
}
