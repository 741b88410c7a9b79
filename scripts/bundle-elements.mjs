import { nodeResolve } from '@rollup/plugin-node-resolve';
import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { minify } from 'rollup-plugin-esbuild';

/** The chunks that a user's Rollup makes of some elements of the built package. The entry is `page.js`. */
export async function bundleElements(...tags) {
  const imports = tags.map((tag) => {
    const entry = fileURLToPath(import.meta.resolve(`rubik-net/elements/${tag}`));
    return `import ${JSON.stringify(entry)};`;
  });
  const page = {
    name: 'page',
    resolveId: (id) => (id === 'page' ? id : null),
    load: (id) => (id === 'page' ? imports.join('') : null),
  };
  const bundle = await rollup({
    input: 'page',
    plugins: [page, nodeResolve({ browser: true }), minify()],
    preserveEntrySignatures: false,
  });
  return (await bundle.generate({ format: 'esm' })).output;
}
