// Holds the page weights: what a consumer's bundler makes of the built package, minified and gzipped.
// A page's weight is what it fetches before it asks for anything on demand.
import { build } from 'esbuild';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';

const PAGES = [
  { tags: ['rubik-net', 'rubik-iso-views', 'rubik-controls'], limit: 44_000 },
  { tags: ['rubik-player'], limit: 40_000 },
];

for (const { tags, limit } of PAGES) {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: tags.map((tag) => `import 'rubik-net/elements/${tag}';`).join(''),
      resolveDir: '.',
    },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    outdir: 'page',
    write: false,
    metafile: true,
  });
  const fetched = new Set(['page/stdin.js']);
  let bytes = 0;
  for (const file of fetched) {
    bytes += gzipSync(outputFiles.find(({ path }) => path === resolve(file)).contents).length;
    for (const { path, kind } of metafile.outputs[file].imports)
      if (kind === 'import-statement') fetched.add(path);
  }
  console.log(`${tags.join(' + ')}: ${bytes} bytes, of at most ${limit}`);
  if (bytes > limit) process.exitCode = 1;
}
