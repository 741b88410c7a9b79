#!/usr/bin/env node
import { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { complain, printableLines } from './terminal.js';

const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['run', async () => (await import('./run.js')).addRunCommand],
  ['import', async () => (await import('./import.js')).addImportCommand],
  ['scan', async () => (await import('./scan.js')).addScanCommand],
  ['solve', async () => (await import('./solve.js')).addSolveCommand],
  ['find', async () => (await import('./find.js')).addFindCommand],
  ['cases', async () => (await import('./cases.js')).addCasesCommand],
  ['teach', async () => (await import('./teach.js')).addTeachCommand],
  ['review', async () => (await import('./review.js')).addReviewCommand],
  ['draw', async () => (await import('./draw.js')).addDrawCommand],
  // With it come the commands for the families of puzzles.
  ['scramble', async () => (await import('./puzzle-commands.js')).addPuzzleCommands],
]);

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
const { version } = JSON.parse(manifest) as { version: string };

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader of a pipe may stop early, as `head` does.
  if (error.code !== 'EPIPE') complain(error);
  process.exit();
});

const program = new Command('rubik')
  .description("Turn, scramble and study Rubik's cubes and other twisty puzzles.")
  .version(version)
  .configureOutput({ outputError: (message, write) => write(printableLines(message)) });
// Loading modules is most of a short run, so a command is loaded alone where it is named.
const named = COMMANDS.get(process.argv[2]);
for (const load of named ? [named] : COMMANDS.values()) (await load())(program);

await program.parseAsync().catch(complain);
