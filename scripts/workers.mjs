// Bundles each worker to a string, in a module beside it. See src/model/worker/background.ts for why.
// It does the same for the built-in methods.
// Rollup keeps `const`, which lets V8 fold the tables into the searches; esbuild's bundler makes it `var`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { rollup } from 'rollup';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { asciiOnly } from './ascii-only.mjs';

const folders = readdirSync('src/model', { recursive: true })
  .filter((file) => basename(file) === 'worker.ts')
  .map((file) => join('src/model', dirname(file)));

for (const folder of folders) {
  const bundle = await rollup({
    input: `${folder}/worker.ts`,
    plugins: [esbuild({ target: 'es2022' }), minify({ target: 'es2022' }), asciiOnly],
  });
  const { output } = await bundle.generate({ format: 'iife' });
  const [{ code }] = output;
  writeFileSync(`${folder}/worker-source.js`, `export default ${JSON.stringify(code)};\n`);
}

const methods = readdirSync('samples/methods').map((file) => [
  file.replace('.rbk', ''),
  readFileSync(`samples/methods/${file}`, 'utf8'),
]);
writeFileSync(
  'src/model/teaching/method-sources.js',
  `export default ${JSON.stringify(Object.fromEntries(methods))};\n`,
);
