import { range } from '../../core/math/numbers.js';
import type { Hold } from '../../core/puzzle/hold.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { isOfAssembly } from '../../diagnosis/problem.js';
import { problemsOf } from '../../diagnosis/problems.js';
import { paintingMessages } from '../../messages/en/painting.js';
import type { Message } from '../../messages/message.js';
import { restoresArrows } from '../../solvers/registry.js';
import { centersOf } from '../../text/facelets/symbols.js';
import { centreCorrectionsOf, mendingOf } from './corrections.js';
import { learn } from './learn.js';
import { BLANK, faultOf, placed, placedScheme } from './painting.js';
import type { Colors, Fault, Inference, Painting } from './painting.js';
import { printColors } from './read.js';
import { inRealColors } from '../../core/puzzle/real-colors.js';

import { disputedIn, questionFor } from './questions.js';

/** A painting, with what follows from it and what is to be asked of the real cube next. */
export function examined(puzzle: Puzzle, given: Painting, usual: Hold): Painting {
  const painting = withBestOfScan(withoutRefutedView(given));
  const learnt = learn(puzzle, painting, usual);
  const { placing } = learnt;
  const { scan } = painting;
  // The checks number each colour as its face, and the painting as its brush.
  const byFaces: Painting = {
    ...painting,
    colors: placed(painting.colors, placing),
    scheme: placedScheme(puzzle, painting.scheme, placing),
    scan: scan && {
      ...scan,
      cubes: scan.cubes.map((cube) => placed(cube, placing)),
      asSeen: scan.asSeen && placed(scan.asSeen, placing),
    },
  };
  const brushes = placing?.map((_, face) => placing.indexOf(face));
  const named = (message: Message): Message => inRealColors(message, puzzle, byFaces.scheme);
  const question = questionFor(puzzle, byFaces, learnt, usual);
  const { faults, mending } = verdictOn(puzzle, byFaces, { ...learnt, question }, usual);
  const { correction, reason } = question ?? {};
  return {
    ...painting,
    inference: {
      ...learnt,
      colors: placed(learnt.colors, brushes),
      faults: faults.map((fault) => ({ ...fault, message: named(fault.message) })),
      mending: mending && { ...mending, colors: placed(mending.colors, brushes) },
      question: question && {
        ...question,
        reason: reason && named(reason),
        correction: correction && {
          answer: named(correction.answer),
          colors: placed(correction.colors, brushes),
        },
      },
    },
  };
}

/** What is said to be wrong. Nobody is told to take a puzzle apart while its stickers are still in question. */
function verdictOn(
  puzzle: Puzzle,
  painting: Painting,
  { colors, faults, question }: Inference,
  usual: Hold,
): Pick<Inference, 'faults' | 'mending'> {
  if (colors.includes(BLANK)) return { faults };
  if (!faults.length)
    return { faults: question ? [] : arrowFaults(puzzle, colors, painting.arrows) };
  if (question) {
    const isInSight = (fault: Fault): boolean =>
      !isOfAssembly(fault) && fault.facelets.some((slot) => question.slots.includes(slot));
    const doubt = { message: paintingMessages.maybeMisread(), facelets: [] };
    return { faults: [faults.find(isInSight) ?? doubt] };
  }
  const caps = centreCorrectionsOf(puzzle, colors, usual).find(({ slots }) => slots.length === 2);
  if (caps) {
    const [first, second] = caps.slots.map((slot) => puzzle.shape.colorNames[colors[slot]]);
    return {
      faults: [{ message: paintingMessages.swappedCaps({ first, second }), facelets: caps.slots }],
      mending: { face: puzzle.faceOf(caps.slots[0]), colors: caps.colors },
    };
  }
  const [fault, ...others] = faults;
  const mending = others.length
    ? undefined
    : mendingOf(puzzle, colors, fault, disputedIn(painting)?.at(0));
  if (!mending) return { faults };
  return {
    faults: [{ ...fault, facelets: mending.slots }],
    mending: { face: puzzle.faceOf(Math.min(...mending.slots)), colors: mending.colors },
  };
}

/** Why the arrows of an otherwise sound cube can't be solved. */
function arrowFaults(puzzle: Puzzle, colors: Colors, arrows?: readonly number[]): Fault[] {
  if (!arrows || !restoresArrows(puzzle)) return [];
  const letters = [...printColors(puzzle, colors)];
  const byCentre = centersOf(puzzle).map((slot, face) => [letters[slot], arrows[face]] as const);
  return problemsOf(puzzle, letters, Object.fromEntries(byCentre)).map(faultOf);
}

/** Once the user paints over the cube that a scan plainly showed, its solvable cubes have their turn. */
function withoutRefutedView(painting: Painting): Painting {
  const { colors, scan, confirmed = [] } = painting;
  const asSeen = scan?.asSeen;
  if (!asSeen || disputedIn(painting)) return painting;
  const told = range(colors.length).filter(
    (slot) => confirmed.includes(slot) || colors[slot] !== asSeen[slot],
  );
  const cubes = scan.cubes.filter((cube) => told.every((slot) => cube[slot] === colors[slot]));
  const rest = { ...painting, scan: { cubes, doubts: scan.doubts } };
  if (!cubes.length) return rest;
  const doubtful = range(colors.length).filter(
    (slot) =>
      colors[slot] !== cubes[0][slot] || (scan.doubts.includes(slot) && !told.includes(slot)),
  );
  return { ...rest, colors: cubes[0], doubtful, confirmed: told };
}

/** Of the cubes that a scan may show, drops those that the user's answers rule out, and shows the first of the rest. */
function withBestOfScan(painting: Painting): Painting {
  const { colors, scan, confirmed = [] } = painting;
  if (!scan || scan.asSeen || scan.cubes.length < 2) return painting;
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
