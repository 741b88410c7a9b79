// The worst texts that we know of, each in a new process. Words after the suite's name pick rows.
import { inFreshProcess, rounded } from './measure.mjs';

/** Each makes a text of at most `size` characters. They run in the new process, beside `filled` and `lines`. */
const STANDARD = {
  commutators: (size) => filled(size - 5, '[R,U]'),
  'turns with no spaces': (size) => filled(size, 'RU'),
  rotations: (size) => filled(size, 'xy'),
  'repeats that rotate': (size) => filled(size, '(Rw x)7'),
  conjugates: (size) => filled(size, 'R:'.repeat(20) + '\n'),
  'conjugates of pairs': (size) => filled(size, 'RU:'.repeat(20) + '\n'),
  'nested commutators': (size) => filled(size, '['.repeat(60) + 'R' + ',U]'.repeat(60)),
  '1,000 brackets deep': (size) => filled(size, '('.repeat(1000) + "R)'".repeat(1000)),
};
const RBK = {
  'a turn a line': (size) => filled(size, 'r\nw\n'),
  'a name a line': (size) => filled(size, 'a\n', 'a: {(R U 2F 3Rw 2D)9}\n'),
  'a repeat a line': (size) => filled(size, '9a\n', 'a: {(R U 2F 3Rw 2D)9}\n'),
  'a block a line': (size) => filled(size, '{R}\n'),
  mappings: (size) => filled(size, '-a(gr) ', 'a: {(R U 2F 3Rw 2D)9}\n'),
  definitions: (size) => lines(size, (i) => `n${i}:9a a\nn${i} n${i}`, 'a: {(R U)9}\n'),
  '1,000 definitions deep': (size) =>
    filled(size, 'a:{R}\n' + 'a:-a c\n'.repeat(998) + 'a a\n', 'c:{U}\n'),
  'names of repeats': (size) =>
    lines(size, (i) => `n${i + 1}:9n${i % 25 ? i : 0} c`, 'c:{U}\nn0:{R 2F}\n'),
  doublings: (size) => filled(size, 'a:{R U}\n' + 'a:a a\n'.repeat(60) + 'a\n'),
  swaps: (size) => filled(size, '#!swap U1 R1\n'),
  pieces: (size, store) => filled(size, `#!pieces ${(store.runAlg('(R U F D)9'), store.colors)}\n`),
  starts: (size, store) => filled(size, `#!start ${store.hold} "R"\n`),
  'cuts of one line': (size) => lines(size, (i) => `#!keep ${1e7 - i}`, 'a:{R U}\n9999999a\n'),
  'cuts of a long name': (size) =>
    lines(size, (i) => `-a\n#!keep ${9999 - (i % 999)}`, `a:{${'RU'.repeat(5000)}}\n`),
  'cuts of a deep name': (size) =>
    filled(size, 'a\n#!keep 998\n', 'c:{R}\na:c\n' + 'a:c a\n'.repeat(998)),
};

const filled = (size, unit, head = '') => head + unit.repeat((size - head.length) / unit.length);
function lines(size, line, text = '') {
  for (let i = 0; text.length + line(i).length < size; i++) text += line(i) + '\n';
  return text;
}

/** The peak of the process's resident memory. A small text's comments are all read too. */
function measure(name, puzzle, size) {
  const { seconds, MB, refused } =
    inFreshProcess(`const { CubeStore } = await import('../dist/index.js');
    const filled = ${filled};
    ${lines}
    const store = new CubeStore({ puzzle: '${puzzle}' });
    const text = (${STANDARD[name] ?? RBK[name]})(${size}, store);
    const start = process.cpuUsage();
    let refused = false;
    try {
      store.${name in STANDARD ? 'runAlg' : 'load'}(text);
    } catch (error) {
      if (!error.message.includes('sticker moves')) throw error;
      refused = true;
    }
    const { user, system } = process.cpuUsage(start);
    const seconds = (user + system) / 1e6;
    if (${size} <= 1e5) for (const { comment } of store.definitions) if (!comment) process.exit(1);
    store.seek(store.length / 2n);
    try {
      store.save();
    } catch (error) {
      // The saved form of a text at the limit is a little longer.
      if (!error.message.includes('could not be opened again')) throw error;
    }
    console.log(JSON.stringify({ seconds, refused, MB: (process.resourceUsage().maxRSS * 1024) / 1e6 }));`);
  return `${refused ? 'refused in ' : ''}${rounded(seconds)} s, ${Math.round(MB)} MB`;
}

console.log('\nProcessor time to run a text, or to refuse it, and the peak memory of the process');
const words = process.argv.slice(2);
const CUBES_ONLY = ['rotations', 'repeats that rotate', 'a turn a line', 'mappings'];
for (const [title, size] of [
  ['100 kB', 1e5],
  ['5 MB', 5e6],
]) {
  for (const name of Object.keys({ ...STANDARD, ...RBK })) {
    for (const puzzle of ['3x3x3', '21x21x21', 'dodecaminx-9']) {
      if (!words.every((word) => `${title} ${name} ${puzzle}`.includes(word))) continue;
      if (puzzle === 'dodecaminx-9' && CUBES_ONLY.includes(name)) continue;
      console.log(`${title}, ${puzzle}, ${name}:`.padEnd(50), measure(name, puzzle, size));
    }
  }
}
