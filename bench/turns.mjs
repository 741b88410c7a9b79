import * as twister from '@bedard/twister';
import CubeJs from 'cubejs';
import { Move } from 'cubing/alg';
import { puzzles } from 'cubing/puzzles';
import { Cube, Dodecaminx } from '../dist/index.js';
import { inFreshProcess, median, rates, report, rounded, seeded } from './measure.mjs';

const TURNS = 200;

/** The same seeded single-layer turns for everyone. twister misreads layers past the ninth. */
function randomWords(faces, size, suffixes) {
  const random = seeded(size);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const depths = Array.from({ length: Math.min(size >> 1, 9) }, (_, i) => (i ? i + 1 : ''));
  return Array.from({ length: TURNS }, () => pick(depths) + pick(faces) + pick(suffixes));
}

async function rivalsOn(name, Ours, Twister, size, words) {
  const text = words.join(' ');
  const [parsed, fromText] = [{}, {}];
  for (const [rival, Model] of Object.entries({ ours: Ours, twister: Twister })) {
    const model = new Model({ size });
    const turns = words.map((word) => model.parse(word));
    parsed[rival] = () => {
      for (const turn of turns) model.execute(turn);
    };
    fromText[rival] = () => model.turn(text);
  }
  if (puzzles[name]) {
    let pattern = (await puzzles[name].kpuzzle()).defaultPattern();
    const moves = words.map((word) => new Move(word));
    parsed['cubing.js'] = () => {
      for (const move of moves) pattern = pattern.applyMove(move);
    };
    fromText['cubing.js'] = () => (pattern = pattern.applyAlg(text));
  }
  if (name === '3x3x3') {
    const cube = new CubeJs();
    const codes = words.map(
      (word) => 3 * 'URFDLB'.indexOf(word[0]) + " 2'".indexOf(word[1] ?? ' '),
    );
    parsed.cubejs = () => cube.move(codes);
    fromText.cubejs = () => cube.move(text);
  }
  return { parsed, fromText };
}

function row(rivals) {
  const { ours, ...peers } = rates(rivals);
  const perSecond = Object.entries({ ours, ...peers }).map(([name, rate]) => [
    name,
    rounded((rate * TURNS) / 1e6),
  ]);
  return {
    'ours ÷ fastest peer': rounded(ours / Math.max(...Object.values(peers))),
    ...Object.fromEntries(perSecond),
  };
}

const [executed, read] = [{}, {}];
for (const [name, size] of Object.entries({
  '3x3x3': 3,
  '7x7x7': 7,
  megaminx: 3,
  '50x50x50': 50,
})) {
  const { parsed, fromText } = await (name === 'megaminx'
    ? rivalsOn(
        name,
        Dodecaminx,
        twister.Dodecaminx,
        size,
        randomWords('U F R L BL BR D'.split(' '), size, ['', "'", '2']),
      )
    : rivalsOn(name, Cube, twister.Cube, size, randomWords([...'URFDLB'], size, ['', "'", '2'])));
  executed[name] = row(parsed);
  read[name] = row(fromText);
}
report('Parsed turns, millions a second', executed);
report('Turns from text, millions a second', read);

const firstTurn = (entry) =>
  inFreshProcess(`const { Cube } = await import('${entry}'); const start = performance.now();
    new Cube({ size: 50 }).turn('R'); console.log(performance.now() - start);`);
const pairs = Array.from({ length: 15 }, () => [
  firstTurn('../dist/index.js'),
  firstTurn('@bedard/twister'),
]);
const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
report('Making a 50x50x50 and doing R in a new process, ms', [
  { ours: rounded(ours), twister: rounded(theirs), 'ours ÷ twister': rounded(ours / theirs) },
]);

const costs = [10, 50, 200].flatMap((size) =>
  ['R', '2R'].map((word) => {
    const cube = new Cube({ size });
    const [turn, stickers] = [cube.parse(word), cube.stickers(word).length];
    const { rate } = rates(
      {
        rate: () => {
          for (let i = 0; i < 100; i++) cube.execute(turn);
        },
      },
      3,
    );
    return { size, turn: word, stickers, 'ns a sticker': rounded(1e7 / rate / stickers) };
  }),
);
report("A turn's cost against the stickers that it moves", costs);
