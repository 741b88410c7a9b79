import { expect } from 'chai';
import { ESLint } from 'eslint';
import { resolve } from 'node:path';
import { it } from 'node:test';
import ts from 'typescript';

const FILE = resolve('src/components/net/example.ts');

it('the compiler lets no element write to the journal or the workspace', () => {
  const writes = [
    "store.journal.title = 'a';",
    'store.journal.add(store.journal.history.entries[0].moves);',
    'store.journal.history.seek(0n);',
    'store.journal.history.entries.pop();',
    'store.journal.names.clear();',
    'store.journal.notes.pop();',
    'store.journal.stickers[0] = 1;',
    'store.journal.stickers.fill(0);',
    "store.work.mode = 'setup';",
    'store.workspace.appearance.letters = true;',
    'store.work.features.painting = undefined;',
    'store.workspace.replaced = undefined;',
    "store.dispatch(() => 'move');",
    "store.dispatch({ applyTo: () => 'move' });",
  ];
  const first =
    "import { defaultStore as store } from '../../model/workspace/store/cube-store.js'; store.journal.title.trim();";
  const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === FILE ? [first, ...writes].join('\n') : readFile(name));
  const program = ts.createProgram([FILE], options, host);
  const refused = program
    .getSemanticDiagnostics(program.getSourceFile(FILE))
    .map(({ file, start }) => writes[file.getLineAndCharacterOfPosition(start).line - 1]);
  expect([...new Set(refused)]).to.deep.equal(writes);
});

it('ESLint lets no element get round those types', async () => {
  const eslint = new ESLint();
  for (const code of [
    "import { Command } from '../../model/workspace/store/command.js';",
    "import type { Journal } from '../../model/journal/journal.js';",
    "import type { DraftWork } from '../../model/workspace/store/command.js';",
    "Object.assign(store.work, { mode: 'setup' });",
  ]) {
    const [{ messages }] = await eslint.lintText(code, { filePath: FILE });
    expect(messages.map(({ ruleId }) => ruleId).join(), code).to.include('no-restricted');
  }
});

it('ESLint holds the boundaries between the store, its features, words and elements', async () => {
  const eslint = new ESLint();
  for (const [file, code, rule] of [
    ['model/workspace/store/example.ts', "import '../painting/feature.js';", 'project/layers'],
    ['model/workspace/storage/example.ts', "import '../lessons/feature.js';", 'project/layers'],
    [
      'model/search/example.ts',
      'throw new Error(`No answer has ${3} turns.`);',
      'project/no-sentences',
    ],
    [
      'components/net/example.ts',
      'export class A { willUpdate() { this.#keepUp(); } #keepUp() { this.store.dispatch(a); } }',
      'project/no-dispatch-in-render',
    ],
    ['components/net/example.ts', 'other.requestUpdate();', 'no-restricted-syntax'],
  ]) {
    const [{ messages }] = await eslint.lintText(code, { filePath: resolve('src', file) });
    expect(
      messages.map(({ ruleId }) => ruleId),
      code,
    ).to.include(rule);
  }
});
