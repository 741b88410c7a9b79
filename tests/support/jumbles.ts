const CUBE = 'R R U U F D L B M E r r u l x y Rw Uw 2R 3Rw Rr Fs Z sexy red'.split(' ');
const MINX = 'R U F L BR DL Br FR Dfr u br R++ D-- Uw'.split(' ');
const SUFFIXES = ['', '', '', '', "'", "'", '2', "2'", '²', '-', '3', 'i'];
const GAPS = [
  ' ',
  ' ',
  ' ',
  ' ',
  ' ',
  ' ',
  '',
  ', ',
  ': ',
  '\n',
  ' . ',
  ' // a, b: c\n',
  ' /* r */ ',
  '/',
];
const ENDS = ['', '', '', '2', "'", ' x2', 'x3', '3x', ' 3x', '*2', ' (3)'];
const STRAYS = ['RW', 'Fa', '(4f)', '2', 'T perm', 'y', 'x4', '[r]', '{U}'];
const PUZZLES = ['3x3x3', '3x3x3', '4x4x4', '6x6x6', 'megaminx'];

/** Seeded texts that mix our notation with dialects and slips. `notation-1.json` depends on their order. */
export function* jumbles(count, random) {
  const any = (list) => list[Math.floor(random() * list.length)];
  const run = (moves, depth) =>
    Array.from(
      { length: 1 + Math.floor(random() * 3) },
      (_, i) => (i ? any(GAPS) : '') + part(moves, depth),
    ).join('');
  const part = (moves, depth) => {
    const roll = random();
    if (roll < 0.03) return any(STRAYS);
    if (roll > 0.3 || depth > 1) return any(moves) + any(SUFFIXES);
    const inner = run(moves, depth + 1);
    if (roll < 0.17) return `${any(['', '', '', '2'])}(${inner})${any(ENDS)}`;
    return `[${inner}${any([', ', ': ', ' '])}${run(moves, depth + 1)}]${any(ENDS)}`;
  };
  for (let i = 0; i < count; i++) {
    const puzzle = any(PUZZLES);
    yield [puzzle, run(puzzle === 'megaminx' ? MINX : CUBE, 0)];
  }
}
