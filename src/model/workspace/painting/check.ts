import { best, range } from '../../core/math/numbers.js';
import type { Hold } from '../../core/puzzle/hold.js';
import { orbitsOf } from '../../core/puzzle/orbits.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { isOfAssembly } from '../../diagnosis/problem.js';
import { problemsOf } from '../../diagnosis/problems.js';
import { paintingMessages } from '../../messages/en/painting.js';
import type { Message } from '../../messages/message.js';
import { restoresArrows } from '../../solvers/registry.js';
import { centersOf } from '../../text/facelets/symbols.js';
import { correctionsOf } from './corrections.js';
import { infer } from './infer.js';
import { BLANK, faultOf } from './painting.js';
import type { Colors, Fault, Inference, Painting, StickerQuestion } from './painting.js';
import { printColors } from './read.js';
import { inRealColors } from '../../core/puzzle/real-colors.js';
import { bordersOf } from './face-layout.js';
import { exchangeFor } from './exchange.js';
import { colorOf, describeFamily } from '../../core/puzzle/describe.js';

/** A painting, with what follows from it and what is to be asked of the real cube next. */
export function examined(puzzle: Puzzle, given: Painting, usual: Hold): Painting {
  const painting = withBestOfScan(given);
  const inference = infer(puzzle, painting.colors, usual);
  const isWhole = !inference.colors.includes(BLANK);
  const exchange =
    isWhole && inference.faults.length ? exchangeFor(puzzle, painting, usual) : undefined;
  if (exchange) {
    const [first, second] = exchange.map((color) => colorOf(puzzle, color, painting.scheme));
    const message = paintingMessages.otherScheme({ ...describeFamily(puzzle), first, second });
    const faults = [{ message, facelets: [] }];
    return { ...painting, inference: { colors: inference.colors, faults, exchange } };
  }
  const question = isWhole ? questionFor(puzzle, painting, inference) : undefined;
  const isInSight = (fault: Fault): boolean =>
    !isOfAssembly(fault) && fault.facelets.some((slot) => question?.slots.includes(slot));
  const doubt = { message: paintingMessages.maybeMisread(), facelets: [] };
  const faults =
    question && inference.faults.length
      ? [inference.faults.find(isInSight) ?? doubt]
      : inference.faults;
  const isSound = isWhole && !question && !faults.length;
  const { colors } = inference;
  const forOwner = (fault: Fault): Fault => ({
    ...fault,
    message: inRealColors(fault.message, puzzle, painting.scheme),
  });
  return {
    ...painting,
    inference: {
      colors,
      question,
      faults: (isSound ? arrowFaults(puzzle, colors, painting.arrows) : faults).map(forOwner),
    },
  };
}

/** Why the arrows of an otherwise sound cube can't be solved. */
function arrowFaults(puzzle: Puzzle, colors: Colors, arrows?: readonly number[]): Fault[] {
  if (!arrows || !restoresArrows(puzzle)) return [];
  const letters = [...printColors(puzzle, colors)];
  const byCentre = centersOf(puzzle).map((slot, face) => [letters[slot], arrows[face]] as const);
  return problemsOf(puzzle, letters, Object.fromEntries(byCentre)).map(faultOf);
}

/** Of the cubes that a scan may show, drops those that the user's answers rule out, and shows the first of the rest. */
function withBestOfScan(painting: Painting): Painting {
  const { colors, scan, confirmed = [] } = painting;
  if (!scan || scan.cubes.length < 2) return painting;
  const told = range(colors.length).filter(
    (slot) => confirmed.includes(slot) || colors[slot] !== scan.cubes[0][slot],
  );
  const cubes = scan.cubes.filter((cube) => told.every((slot) => cube[slot] === colors[slot]));
  if (!cubes.length) return painting;
  const doubtful = painting.doubtful.filter(
    (slot) => scan.doubts.includes(slot) || cubes.some((cube) => cube[slot] !== cubes[0][slot]),
  );
  return { ...painting, colors: cubes[0], doubtful, confirmed: told, scan: { ...scan, cubes } };
}

function questionFor(
  puzzle: Puzzle,
  painting: Painting,
  { colors, faults }: Inference,
): StickerQuestion | undefined {
  const { doubtful, scan, confirmed = [] } = painting;
  const all = range(colors.length);
  const about = (suspects: readonly number[], reason?: Message): StickerQuestion | undefined => {
    const open = suspects.filter((slot) => !confirmed.includes(slot));
    const face = puzzle.faceOf(open[0]);
    const slots = [...new Set(open)].filter((slot) => puzzle.faceOf(slot) === face);
    return open.length ? { face, slots, reason } : undefined;
  };
  const aboutFaults = (): StickerQuestion | undefined => {
    const atFault = [...new Set(faults.flatMap(({ facelets }) => facelets))];
    const corrections = correctionsOf(puzzle, colors, atFault, confirmed);
    const suspects = [...corrections.flatMap(({ slots }) => slots), ...atFault];
    const question = about(suspects) ?? about(faults.every(isOfAssembly) ? [] : all);
    const [first] = corrections;
    if (!question || !first) return question;
    // A piece's other sticker lies just beside the face.
    const beside = bordersOf(puzzle, question.face).flat();
    const slots = [...question.slots, ...first.slots.filter((slot) => beside.includes(slot))];
    const answer = inRealColors(first.answer, puzzle, painting.scheme);
    return {
      ...question,
      slots,
      correction: corrections.length === 1 ? { ...first, answer } : undefined,
    };
  };
  // Some swaps of a larger puzzle's stickers make another sound one, which only the user can tell from theirs.
  const hidesSlips = !scan && orbitsOf(puzzle).some(({ isDistinct }) => !isDistinct);
  const filledIn = all.filter(
    (slot) =>
      painting.colors[slot] === BLANK && slot % puzzle.pattern.count !== puzzle.pattern.center,
  );
  return (
    (faults.length ? undefined : questionOnRivals(puzzle, scan?.cubes ?? [], colors)) ??
    about(doubtful, paintingMessages.scanInDoubt()) ??
    about(filledIn, paintingMessages.filledIn()) ??
    (faults.length ? aboutFaults() : about(hidesSlips ? all : [], paintingMessages.lastLook()))
  );
}

/** The sticker that best tells some cubes apart. It lies beside a face that they agree on, which the user can then find. */
function questionOnRivals(
  puzzle: Puzzle,
  cubes: readonly Colors[],
  colors: Colors,
): StickerQuestion | undefined {
  if (cubes.length < 2 || String(cubes[0]) !== String(colors)) return;
  const { count } = puzzle.pattern;
  const options = range(puzzle.solid.faces).flatMap((face) => {
    const own = range(count).map((i) => face * count + i);
    const agree = own.every((slot) => cubes.every((cube) => cube[slot] === colors[slot]));
    const variety = agree ? new Set(own.map((slot) => colors[slot])).size : 0;
    return [...bordersOf(puzzle, face).flat(), ...own].map((slot) => {
      const answers = new Set(cubes.map((cube) => cube[slot])).size;
      return { face, slot, worth: answers > 1 ? 10 * variety + answers : 0 };
    });
  });
  const { face, slot } = best(options, ({ worth }) => worth);
  return { face, slots: [slot], reason: paintingMessages.severalCubes() };
}
