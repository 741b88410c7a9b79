// Holds the page weights: what a consumer's bundler makes of the built package, minified and gzipped.
import { build } from 'esbuild';
import { gzipSync } from 'node:zlib';

const PAGES = [
  { tags: ['rubik-net', 'rubik-iso-views', 'rubik-controls'], limit: 44_000 },
  { tags: ['rubik-player'], limit: 40_000 },
];

for (const { tags, limit } of PAGES) {
  const { outputFiles } = await build({
    stdin: {
      contents: tags.map((tag) => `import 'rubik-net/elements/${tag}';`).join(''),
      resolveDir: '.',
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const bytes = gzipSync(outputFiles[0].contents).length;
  console.log(`${tags.join(' + ')}: ${bytes} bytes, of at most ${limit}`);
  if (bytes > limit) process.exitCode = 1;
}
