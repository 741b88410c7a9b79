// Someone who follows turns on a real cube, slips, presses I'm lost and answers truthfully. Their cube is turned by
// geometry of its own, and their slips are drawn here, so that neither shares code with the search.
import { cornerPhotosOf } from './corner-photos.mjs';
import { FACES } from './drawing/space.mjs';

const upTo = (length) => Array.from({ length }, (_, i) => i);
const sizeOf = (cube) => Math.sqrt(cube.length / 6);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const quarters = new Map();

/** The slot that each slot goes to in a clockwise quarter turn. A sticker is 2 wide. */
function quarterOf(size, axis, from, to) {
  const key = [size, axis, from, to].join();
  if (quarters.has(key)) return quarters.get(key);
  const points = FACES.flatMap(([out, right, down]) =>
    upTo(size * size).map((cell) => {
      const [x, y] = [cell % size, Math.floor(cell / size)].map((i) => 2 * i + 1 - size);
      return upTo(3).map((i) => size * out[i] + x * right[i] + y * down[i]);
    }),
  );
  const slots = new Map(points.map((point, slot) => [point.join(), slot]));
  const [a] = FACES[axis];
  const targets = points.map((p, slot) => {
    const layer = Math.min(size - 1, Math.floor((size - dot(a, p)) / 2));
    if (layer < from || layer > to) return slot;
    const cross = (i) => p[(i + 1) % 3] * a[(i + 2) % 3] - p[(i + 2) % 3] * a[(i + 1) % 3];
    return slots.get(
      upTo(3)
        .map((i) => a[i] * dot(a, p) + cross(i))
        .join(),
    );
  });
  quarters.set(key, targets);
  return targets;
}

/** A cube in colour letters, after some turns as it is held. */
export function turned(cube, turns) {
  let letters = [...cube];
  for (const { axis, from, to, amount } of turns) {
    const targets = quarterOf(sizeOf(cube), axis, from, to);
    for (let left = (amount + 4) % 4; left > 0; left--) {
      const next = [];
      letters.forEach((letter, slot) => (next[targets[slot]] = letter));
      letters = next;
    }
  }
  return letters.join('');
}

/** The cube in each of its 24 holds. */
export function holdsOf(cube) {
  const roll = (axis, amount) => ({ axis, from: 0, to: sizeOf(cube) - 1, amount });
  const tops = [roll(1, 0), roll(1, 1), roll(1, 2), roll(1, 3), roll(2, 1), roll(2, 3)];
  return tops.flatMap((top) => upTo(4).map((amount) => turned(cube, [top, roll(0, amount)])));
}

/** The turns that are really made in place of the first `done`, with so many slips anywhere among them. */
export function withSlips(turns, done, count, size, random) {
  const below = (end) => Math.floor(random() * end);
  const roll = (axis) => ({ axis, from: 0, to: size - 1, amount: 1 + below(3) });
  const slips = {
    missed: () => [],
    doubled: (turn) => [turn, turn],
    backwards: (turn) => [{ ...turn, amount: Math.abs(turn.amount) === 2 ? 1 : -turn.amount }],
    face: (turn) => [{ ...turn, axis: (turn.axis + 1 + below(5)) % 6 }],
    held(turn) {
      const axis = below(3);
      return [roll(axis), ...(below(2) ? [roll((axis + 1 + below(2)) % 3)] : []), turn];
    },
    layer(turn) {
      const to = (turn.to + 1 + below(size - 2)) % (size - 1);
      return [{ ...turn, from: turn.from ? to : 0, to }];
    },
  };
  const kinds = [...Object.keys(slips), 'place'].filter((kind) => kind !== 'layer' || size > 3);
  const made = turns.map((turn) => [turn]);
  const free = upTo(done);
  const told = [];
  let end = done;
  while (told.length < count && free.length) {
    const kind = kinds
      .filter((one) => one !== 'place' || end === done)
      .at(below(kinds.length - (end !== done)));
    const [at] = free.splice(below(free.length), 1);
    if (kind === 'place')
      end = Math.max(0, Math.min(turns.length, done + [-2, -1, 1, 2][below(4)]));
    else made[at] = slips[kind](turns[at]);
    told.push(`${kind} ${kind === 'place' ? end - done : at + 1}`);
  }
  return { turns: made.slice(0, end).flat(), told };
}

/**
 * The trials, on the code in a folder.
 *
 * @param root The URL of src/ or dist/.
 */
export async function lostTrials(root) {
  const paths = [
    'store/commands', 'store/cube-store', 'store/hand-commands', 'following/commands', 'following/feature', 'searching/solve',
    'lessons/commands', 'lessons/feature', 'lessons/open-tutor', 'lost/commands', 'lost/feature', 'lost/find-cube',
    'lost/in-lesson', 'lost/in-solution', 'lost/route', 'lost/state', '../text/notation/scramble',
  ]; // prettier-ignore
  const modules = paths.map((path) => import(new URL(`model/workspace/${path}.js`, root)));
  const model = Object.assign({}, ...(await Promise.all(modules)));

  /** Gives photos and answers until a cube is confirmed, or two photos have led to none. */
  async function beFound(store, cube, photos) {
    const faces = new Set(holdsOf(cube).map((held) => held.slice(0, cube.length / 6)));
    const result = { photos: 0, questions: 0, milliseconds: 0 };
    for (;;) {
      const lost = model.lostIn(store.work);
      const step = model.stepOf(lost);
      if (step === 'found') return { ...result, isFound: true };
      if (step === 'question') {
        const shown = model.faceAsked(lost, store.journal).map((color) => 'wrgyob'[color]);
        store.dispatch(model.answerFace(faces.has(shown.join(''))));
        result.questions++;
        await model.findCube(store);
      } else if (result.photos < photos.length) {
        const start = process.cpuUsage();
        await model.addLostPhotos(store, [{ ...photos[result.photos++], name: 'photo.jpg' }]);
        const { user, system } = process.cpuUsage(start);
        result.milliseconds ||= (user + system) / 1000;
      } else return result;
    }
  }

  function scrambled(puzzle, random) {
    const store = new model.CubeStore({ puzzle });
    store.runAlg(model.turnScramble(store.journal.puzzle, random));
    return store;
  }

  /** Each gives turns, a function that follows some of them and is then lost, and one that goes on. */
  const ways = {
    async solution(store) {
      await model.solveShown(store);
      const guide = model.guideOf(store.work);
      return {
        turns: guide.turns,
        getLost(done) {
          store.dispatch(model.followTo(done));
          store.dispatch(model.getLostInSolution());
        },
        // The search for new steps isn't part of the trial.
        goOn: () => store.dispatch(model.takeFoundCube()),
        reset: () => store.dispatch(model.offerSolution(guide)),
      };
    },
    async lesson(store, signal) {
      const tutor = model.openTutor(store, signal);
      store.dispatch(model.startLesson('beginner'));
      await tutor.planned();
      const { lesson, plan } = model.courseOf(store.work);
      const turns = plan.turns.map(({ turn }) => turn);
      return {
        turns,
        getLost(done) {
          for (const turn of turns.slice(0, done)) store.dispatch(model.turnByHand(turn));
          store.dispatch(model.getLostInLesson());
        },
        goOn: () => store.dispatch(model.goOnWithLesson()),
        reset: () => (store.dispatch(model.takeLesson(lesson)), tutor.planned()),
      };
    },
  };

  /** So many trials along one solution or lesson. `outcome` is `right`, `wrong`, or `unknown` where the scan takes over. */
  return async function* trials({ puzzle, way = 'solution', count, slips, choices, random }) {
    const store = scrambled(puzzle, random);
    const running = new AbortController();
    const { turns, getLost, goOn, reset } = await ways[way](store, running.signal);
    const [first, { hold, history }] = [store.colors, store.journal];
    const start = history.position;
    for (let trial = 0; trial < count; trial++) {
      const done = 1 + Math.floor(random() * (turns.length - 1));
      const made = withSlips(turns, done, slips ?? 1 + (trial % 2), sizeOf(first), random);
      const cube = turned(first, made.turns);
      getLost(done);
      const result = await beFound(store, cube, cornerPhotosOf(cube, random, choices));
      goOn();
      const verdict = holdsOf(cube).includes(store.colors) ? 'right' : 'wrong';
      yield { ...result, outcome: result.isFound ? verdict : 'unknown', done, slips: made.told };
      store.dispatch(model.leaveLost());
      store.dispatch(model.seek(start));
      store.dispatch(model.assign('hold', hold));
      await reset();
    }
    running.abort();
  };
}
