// Fails if the imports in a folder (src by default) run in a circle. Imports of types and on demand count too.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const folder = process.argv[2] ?? 'src';
const files = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => join(folder, file))
  .sort();

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')));

const unvisited = new Set(files);

function visit(file, path) {
  if (path.includes(file)) {
    console.error(`Import circle: ${[...path.slice(path.indexOf(file)), file].join(' → ')}`);
    process.exitCode = 1;
  } else if (unvisited.delete(file)) {
    for (const imported of new Set(importsOf(file))) visit(imported, [...path, file]);
  }
}

for (const file of files) visit(file, []);
