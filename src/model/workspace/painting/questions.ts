import { best, range } from '../../core/math/numbers.js';
import type { Hold } from '../../core/puzzle/hold.js';
import { orbitsOf } from '../../core/puzzle/orbits.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { JAPANESE } from '../../core/puzzle/scheme-text.js';
import { isOfAssembly } from '../../diagnosis/problem.js';
import { paintingMessages } from '../../messages/en/painting.js';
import type { Message } from '../../messages/message.js';
import { centreCorrectionsOf, correctionsOf } from './corrections.js';
import { BLANK } from './painting.js';
import type { Inference, Painting, StickerQuestion } from './painting.js';
import { bordersOf } from './face-layout.js';
import { describeFamily } from '../../core/puzzle/describe.js';

import { mirrorSlots } from '../../search/batch/mirror-slots.js';
import type { Placing } from '../../core/puzzle/placings.js';
import { questionOnRivals } from './rivals.js';

/**
 * While a painting is the unsolvable cube that a scan plainly showed: the stickers in which the
 * nearest solvable one differs.
 */
export function disputedIn({ colors, scan }: Painting): number[] | undefined {
  if (!scan?.asSeen || String(scan.asSeen) !== String(colors)) return;
  const [solvable = colors] = scan.cubes;
  return range(colors.length).filter((slot) => solvable[slot] !== colors[slot]);
}

/** What to ask next. Here, each colour is numbered as its face. */
export function questionFor(
  puzzle: Puzzle,
  painting: Painting,
  inference: Inference,
  usual: Hold,
): StickerQuestion | undefined {
  const { colors, faults, placing } = inference;
  const { doubtful, scan, confirmed = [] } = painting;
  const all = range(colors.length);
  const inHand = painting.face ?? puzzle.faceOf(painting.cursor);
  const isOpen = (slot: number): boolean => !confirmed.includes(slot);
  const about = (suspects: readonly number[], reason?: Message): StickerQuestion | undefined => {
    const open = suspects.filter(isOpen);
    // Where all must be looked at anyway, the face in hand comes first.
    const isHere = reason && open.some((slot) => puzzle.faceOf(slot) === inHand);
    const face = isHere ? inHand : puzzle.faceOf(open[0]);
    const slots = [...new Set(open)].filter((slot) => puzzle.faceOf(slot) === face);
    return open.length ? { face, slots, reason } : undefined;
  };
  if (colors.includes(BLANK)) {
    const blanks = scan ? all.filter((slot) => colors[slot] === BLANK) : [];
    const question = about(blanks, paintingMessages.scanInDoubt());
    return question && { ...question, kind: 'hidden' };
  }
  const disputed = faults.length ? disputedIn(painting) : undefined;
  if (disputed?.length) return questionOnDispute(puzzle, disputed.filter(isOpen));

  const aboutFaults = (): StickerQuestion | undefined => {
    const ofCentres = centreCorrectionsOf(puzzle, colors, usual);
    const correction = ofCentres.find(({ slots }) => slots.every(isOpen));
    if (correction) {
      const [slot] = correction.slots;
      return { face: puzzle.faceOf(slot), slots: [slot], kind: 'centres', correction };
    }
    if (ofCentres.some(({ slots }) => slots.length === 2)) return;
    const atFault = [...new Set(faults.flatMap(({ facelets }) => facelets))];
    const corrections = correctionsOf(puzzle, colors, atFault, confirmed);
    const suspects = [...corrections.flatMap(({ slots }) => slots), ...atFault];
    const question = about(suspects) ?? about(faults.every(isOfAssembly) ? [] : all);
    const [first] = corrections;
    if (!question || !first) return question;
    // A piece's other sticker lies just beside the face.
    const beside = bordersOf(puzzle, question.face).flat();
    const slots = [...question.slots, ...first.slots.filter((slot) => beside.includes(slot))];
    return { ...question, slots, correction: corrections.length === 1 ? first : undefined };
  };
  // Some swaps of a larger puzzle's stickers make another sound one, which only the user can tell from theirs.
  const hidesSlips = !scan && orbitsOf(puzzle).some(({ isDistinct }) => !isDistinct);
  // A centre was there to be held by from the start, unless the colours have turned out to lie otherwise.
  const isHeldBy = (slot: number): boolean =>
    slot % puzzle.pattern.count === puzzle.pattern.center &&
    (!placing || colors[slot] === placing[puzzle.solid.rotateFace(usual, puzzle.faceOf(slot))]);
  const filledIn = all.filter((slot) => painting.colors[slot] === BLANK && !isHeldBy(slot));
  return (
    (faults.length ? undefined : questionOnRivals(puzzle, scan?.cubes ?? [], colors)) ??
    about(doubtful, paintingMessages.scanInDoubt()) ??
    about(filledIn, paintingMessages.filledIn()) ??
    (faults.length
      ? aboutFaults()
      : (questionOnMirror(puzzle, painting, inference) ??
        about(hidesSlips ? all : [], paintingMessages.lastLook())))
  );
}

/** Asks about as many of some stickers as lie on and beside one face. */
function questionOnDispute(puzzle: Puzzle, open: readonly number[]): StickerQuestion | undefined {
  if (!open.length) return;
  const options = open.map((slot) => {
    const face = puzzle.faceOf(slot);
    const beside = bordersOf(puzzle, face).flat();
    const slots = open.filter((other) => puzzle.faceOf(other) === face || beside.includes(other));
    return { face, slots };
  });
  return best(options, ({ slots }) => slots.length);
}

/** Whether a placing keeps all neighbours together, but in the opposite order. */
const isReflection = ({ solid }: Puzzle, placing: Placing): boolean =>
  !solid.allRotations.some((turn) =>
    placing.every((face, color) => face === solid.rotateFace(turn, color)),
  ) &&
  placing.every((face, color) =>
    range(solid.sides).every((side) =>
      range(solid.sides).some(
        (other) => solid.neighbor(face, other) === placing[solid.neighbor(color, side)],
      ),
    ),
  );

/** Whether the colours lie as the usual ones do in a mirror, or on six faces as the Japanese ones do. */
function mirrorsCommonScheme(puzzle: Puzzle, placing: Placing): boolean {
  const japanese = [...JAPANESE].map((letter) => puzzle.shape.colorLetters.indexOf(letter));
  const hasJapanese = japanese.length === placing.length && !japanese.includes(-1);
  const others = hasJapanese ? [japanese.map((color) => placing[color])] : [];
  return [placing, ...others].some((one) => isReflection(puzzle, one));
}

/**
 * A common puzzle that was painted in mirror image looks like one whose colours lie as in a mirror, but needs other
 * turns, unless it is solved. One corner tells them apart.
 */
function questionOnMirror(
  puzzle: Puzzle,
  { scheme, isMirrorScheme }: Painting,
  { colors, placing }: Inference,
): StickerQuestion | undefined {
  if (!placing || !scheme || isMirrorScheme || !mirrorsCommonScheme(puzzle, placing)) return;
  const { count } = puzzle.pattern;
  if (colors.every((color, slot) => color === colors[slot - (slot % count)])) return;
  const corner = orbitsOf(puzzle)[0].shown[0].map((face) => puzzle.shape.colorNames[face]);
  const images = mirrorSlots(puzzle);
  return {
    face: 0,
    slots: [],
    kind: 'mirror',
    reason: paintingMessages.whichSide({ ...describeFamily(puzzle), corner }),
    correction: {
      answer: paintingMessages.onTheLeft(),
      colors: colors.map((_, slot) => colors[images[slot]]),
    },
  };
}
