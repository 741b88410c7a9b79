import type { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { rbk, withFix } from '../model/dialects/advice.js';
import { apparentHold } from '../model/puzzle/apparent-hold.js';
import { holdName } from '../model/puzzle/hold.js';
import { CubeStore } from '../model/store/cube-store.js';
import { decodeFile } from '../model/text/decode.js';
import { MAX_TEXT } from '../model/text/limits.js';
import { printable } from '../model/text/quote.js';
import { about, print, printJson, sourced, usesColor, warnAbout } from './terminal.js';
import { textNet } from './text-net.js';

/** Reads no further than just past the limit, so an endless input is refused too. */
export async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_TEXT) break;
    }
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw sourced(
      file,
      new Error(`Can't read it: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`),
    );
  }
  return Buffer.concat(chunks);
}

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('run a .rbk file; print the net, and each definition with its generated comment')
    .argument('<file>', 'a .rbk file, or - for standard input')
    .option('--puzzle <name>', 'the puzzle, where the file names none', '3x3x3')
    .option('--json', 'print { colors, arrows, hold, definitions }')
    .action(async (file: string, options: { puzzle: string; json?: boolean }) => {
      const store = about('--puzzle', () => new CubeStore({ puzzle: options.puzzle }));
      const bytes = await readBytes(file);
      const source = file === '-' ? '<stdin>' : file;
      const { text, warning } = about(source, () => decodeFile(bytes));
      if (warning) process.stderr.write(printable(`${source}: warning: ${warning}`) + '\n');
      about(source, () => withFix(rbk(store.journal.puzzle), text, () => store.load(text)));
      warnAbout(source, rbk(store.journal.puzzle), text);
      const { colors, arrows, hold, definitions, journal } = store;
      if (options.json) return printJson({ colors, arrows, hold, definitions });

      const turned = Object.entries(arrows).map(([letter, turns]) => `${letter} ${turns}`);
      print(textNet(journal.puzzle, colors, usesColor()));
      print(
        `\nHeld ${holdName(journal.puzzle, apparentHold(journal))}.${turned.length ? ` Arrows: ${turned.join(', ')}.` : ''}`,
      );
      if (definitions.length) print('');
      for (const { name, source, comment } of definitions) {
        print(`${name}: ${printable(source)}  # ${comment}`);
      }
    });
}
