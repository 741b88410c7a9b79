import { algLines } from '../rbk/alg-lines.js';
import type { ListLine } from './list-line.js';
import { mistakeIn } from './read-alg.js';
import { readAsSetup } from './read-list.js';
import type { Sheet } from './sheet.js';

/** Reads a text that is one algorithm. A heading, or a line with a mistake, becomes a comment in it. */
export function readMoves(sheet: Sheet, lines: readonly ListLine[]): void {
  const { puzzle } = sheet;
  const source = lines.map(({ kind, text }) => (kind === 'heading' ? `// ${text}` : text));
  // A bracket may span lines, so they are judged one by one only where the whole is at fault.
  const faulty = mistakeIn(puzzle, source.join('\n'));
  let hasMoves = false;
  lines.forEach((item, index) => {
    const { line, text } = item;
    if (item.kind === 'heading' && item.doubt) sheet.warn(line, item.doubt);
    if (faulty && item.kind === 'comment') source[index] = `// ${item.words}`;
    if (item.kind !== 'alg') return;
    const mistake = faulty && mistakeIn(puzzle, item.body);
    if (mistake) {
      source[index] = `// ${sheet.report(line, text, mistake.message)}`;
      return;
    }
    if (faulty) source[index] = item.body;
    if (item.split?.doubt === 'setup') sheet.warn(line, readAsSetup(item.split));
    hasMoves = true;
  });
  if (!hasMoves) return;
  const alg = source.join('\n');
  sheet.warnOf(1, alg);
  for (const { text } of algLines(puzzle, alg, 0)) sheet.moves(text);
}
