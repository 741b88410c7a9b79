import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, it } from 'node:test';

const folder = mkdtempSync(join(tmpdir(), 'rubik-net-consumer-'));
const run = (file, args, cwd = folder) =>
  execFileSync(file, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const node = (code) => run(process.execPath, ['--input-type=module', '-e', code]).trim();
const { exports, files, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));

before(() => {
  // Packing builds anew, which would pull dist/ from under the other tests. So pack a copy.
  const copy = join(folder, 'copy');
  mkdirSync(copy);
  for (const file of files) cpSync(file, join(copy, file), { recursive: true });
  writeFileSync(
    join(copy, 'package.json'),
    JSON.stringify({ ...manifest, exports, files, scripts: {} }),
  );
  const tarball = run('npm', ['pack', '--silent'], copy).trim();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', join(copy, tarball)]);
});

after(() => rmSync(folder, { recursive: true, force: true }));

it('exports exactly the public names', () => {
  const names = (entry) => node(`console.log(Object.keys(await import('${entry}')).join(' '))`);
  expect(names('rubik-net')).to.equal('Cube CubeStore Dodecaminx ParseError defaultStore');
  expect(names('rubik-net/solver')).to.equal('InvalidCubeError diagnose prepareSolver solve');
  expect(names('rubik-net/scan')).to.equal('scanFaces');
  expect(names('rubik-net/elements')).to.equal(
    'RbkEditor Rubik3d RubikBanner RubikControls RubikIsoViews RubikNet RubikPlayer RubikScanner RubikScope RubikSolver',
  );
});

it('lets Node import every entry', () => {
  const entries = Object.keys(exports).filter((entry) => !/\.js(on)?$/.test(entry));
  const imports = entries.map((entry) => `import 'rubik-net${entry.slice(1)}';`).join('');
  expect(node(`${imports} console.log('imported')`)).to.equal('imported');
});

it('gives a working store and command', () => {
  const code = `import { CubeStore } from 'rubik-net'; const store = new CubeStore(); store.runRbk('r'); console.log(store.colors.slice(0, 3))`;
  expect(node(code)).to.equal('wwg');
  expect(run('npx', ['--no', 'rubik', 'run', resolve('samples/tour.rbk')])).to.include(
    'sexy: r w -r -w  # 0+12 6 6',
  );
});

it('compiles under strict TypeScript', () => {
  writeFileSync(
    join(folder, 'use.ts'),
    `import { Cube, CubeStore, Dodecaminx } from 'rubik-net';
    import 'rubik-net/elements';
    const store = new CubeStore({ puzzle: 'megaminx' });
    store.addEventListener('change', (event) => event.cause.toUpperCase());
    document.createElement('rubik-net').store = store;
    new Cube({ size: 4 }).turn('R').state.u[0].foo = new Dodecaminx().output().u[0][0][0];
    // @ts-expect-error The journal is internal.
    store.journal;`,
  );
  const flags = '--strict --noEmit --target es2022 --module nodenext use.ts'.split(' ');
  expect(run(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags])).to.equal(
    '',
  );
});

it('bundles Cube without the dodecaminx, the store, Lit or the solver', () => {
  const { metafile } = buildSync({
    stdin: {
      contents: `import { Cube } from 'rubik-net'; new Cube().turn('R');`,
      resolveDir: folder,
    },
    bundle: true,
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(Object.values(metafile.outputs)[0].inputs).map((path) =>
    path.replace(/.*node_modules/, ''),
  );
  expect(inputs).to.include('/rubik-net/dist/model/puzzle/cube.js');
  expect(inputs.filter((path) => /dodecaminx|store|lit\b|solver/.test(path))).to.deep.equal([]);
});
