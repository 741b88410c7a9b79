import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The model's folders, lowest first. Each may import from its own row and those above it. */
const LAYERS = [
  ['text', 'math'],
  ['puzzle'],
  ['sequence'],
  ['notation'],
  ['rbk'],
  ['journal', 'store', 'scene', 'puzzle-api', 'worker'],
  ['solver'],
  ['scan', 'paint', 'storage'],
];

const domGlobals = Object.keys(globals.browser).filter(
  (name) =>
    !(name in globals['shared-node-browser']) &&
    !(name in globals.worker) &&
    !(name in globals.es2023),
);

const layerRules = LAYERS.map((folders, index) => ({
  files: folders.map((folder) => `src/model/${folder}/**`),
  rules: {
    'no-restricted-globals': ['error', ...domGlobals],
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: '^(lit|@lit|@codemirror)', message: 'The model has no DOM.' },
          {
            regex: `/(${['components', 'cli', 'classic-script', ...LAYERS.slice(index + 1).flat()].join('|')})/`,
            message: 'Imports point one way. See docs/architecture.md.',
          },
        ],
      },
    ],
  },
}));

export default typescript.config(
  { ignores: ['dist', 'site', '.cache', '**/node_modules', '**/worker-source.js'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  { files: ['src/components/**'], ...lit.configs['flat/recommended'] },
  { files: ['src/components/**'], ...wc.configs['flat/recommended'] },
  layerRules,
  {
    files: ['tests/**', 'bench/**'],
    languageOptions: { globals: { store: 'readonly', RubikNet: 'readonly' } },
  },
);
