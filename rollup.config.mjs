import { nodeResolve } from '@rollup/plugin-node-resolve';
import { resolve } from 'node:path';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { asciiOnly } from './scripts/ascii-only.mjs';

const compile = () => [nodeResolve({ browser: true }), esbuild({ target: 'es2022' })];

/** The npm entries: a module for each source file, with Lit and the other dependencies left out. */
const modules = {
  input: [
    'src/index.ts',
    'src/elements.ts',
    'src/workbench.ts',
    'src/solver.ts',
    'src/scan.ts',
    'src/find.ts',
    'src/tutor.ts',
    'src/draw.ts',
    'src/cli/rubik.ts',
  ],
  external: (id) => /^[@a-z]/.test(id) && !id.startsWith('src/'),
  plugins: compile(),
  treeshake: false,
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src', sourcemap: true },
};

const classicLoaders = {
  name: 'classic-loaders',
  resolveId: (id) =>
    id.endsWith('/on-demand.js') ? resolve('src/classic-script/on-demand.ts') : null,
};

const classic = (input, name, output) => ({
  input,
  plugins: [classicLoaders, ...compile(), minify({ target: 'es2022' }), asciiOnly],
  output: {
    file: `dist/rubik-net.${name}.js`,
    format: 'iife',
    inlineDynamicImports: true,
    sourcemap: true,
    ...output,
  },
});

/** A part that the classic script fetches on demand. See src/classic-script/on-demand.ts. */
const part = (input, name) =>
  classic(input, name, {
    name: 'part',
    exports: 'named',
    banner: '(() => {',
    footer: 'document.currentScript.exports = part; })();',
  });

export default [
  modules,
  classic('src/classic-script/main.ts', 'global', { name: 'RubikNet' }),
  part('src/components/editor/code-editor.ts', 'editor'),
  part('src/components/solver/solving.ts', 'solver'),
  part('src/model/solvers/cube3/worker-source.js', 'twophase'),
  part('src/model/solvers/near/worker-source.js', 'near'),
  part('src/model/solvers/staged/worker-source.js', 'stages'),
  part('src/model/solvers/cube4/worker-source.js', 'reduction'),
  part('src/model/solvers/large/worker-source.js', 'insertion'),
  part('src/components/finder/finding.ts', 'finder'),
  part('src/components/tutor/teaching.ts', 'tutor'),
  part('src/components/scanner/scanning.ts', 'scanner'),
  part('src/components/import/importing.ts', 'importer'),
];
