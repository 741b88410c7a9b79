// Bundles each worker to a string, in a module beside it. See src/model/worker/background.ts for why.
// Rollup keeps `const`, which lets V8 fold the tables into the searches; esbuild's bundler makes it `var`.
import { transformSync } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { rollup } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';

for (const folder of ['src/model/solver', 'src/model/scan']) {
  const bundle = await rollup({
    input: `${folder}/worker.ts`,
    plugins: [esbuild({ target: 'es2022' })],
  });
  const { output } = await bundle.generate({ format: 'iife' });
  const { code } = transformSync(output[0].code, { minify: true, target: 'es2022' });
  writeFileSync(`${folder}/worker-source.js`, `export default ${JSON.stringify(code)};\n`);
}
