// Holds the page weights: what Rollup makes of the built package, minified and gzipped.
// A page's weight is what it fetches before it asks for anything on demand.
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transformSync } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { rollup } from 'rollup';

const PAGES = [
  { tags: ['rubik-net', 'rubik-iso-views', 'rubik-controls'], limit: 44_000 },
  { tags: ['rubik-player'], limit: 40_000 },
];

for (const { tags, limit } of PAGES) {
  const entries = tags.map((tag) =>
    fileURLToPath(import.meta.resolve(`rubik-net/elements/${tag}`)),
  );
  const page = {
    resolveId: (id) => (id === 'page' ? id : null),
    load: (id) =>
      id === 'page' ? entries.map((entry) => `import ${JSON.stringify(entry)};`).join('') : null,
  };
  const bundle = await rollup({
    input: 'page',
    plugins: [page, nodeResolve({ browser: true })],
    preserveEntrySignatures: false,
  });
  const { output } = await bundle.generate({ format: 'esm' });
  const fetched = new Set([output[0].fileName]);
  let bytes = 0;
  for (const name of fetched) {
    const { code, imports } = output.find(({ fileName }) => fileName === name);
    bytes += gzipSync(transformSync(code, { minify: true, format: 'esm' }).code).length;
    for (const imported of imports) fetched.add(imported);
  }
  console.log(`${tags.join(' + ')}: ${bytes} bytes, of at most ${limit}`);
  if (bytes > limit) process.exitCode = 1;
}
