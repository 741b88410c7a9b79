import { transformSync } from 'esbuild';
import { resolve } from 'node:path';

/**
 * Property names that only the package's own code uses. A consumer's minifier must leave property names
 * alone, so the build shortens these, which saves a page over 1 kB. None may be public, belong to the
 * DOM or to a dependency, be looked up by a string, be stored, or go to or from a worker. A test checks that.
 *
 * The commonest get one letter. No member of an element may be among those: Lit has such names too.
 */
const COMMONEST = `
  across amount angle basis bracket byHand colorLetters drift face faceNames faceOf faces fail
  frame front history holdName invert journal lastLayer layers motion normals notes numbered
  parts pattern pitch place points progress rotateFace rotateSlot rotations sequence shape shared
  sides slot slotMap solid stickerCount yaw
`.match(/\w+/g);
const OTHERS = `
  StickerDrag about afresh attempt away axis begun canPaint canSolve carriesCore carrying catchUp
  center colorBlind colorNames compose count cut definition dimmed distance draft draw drawn dress
  dressFor driftAt duration easel emit ends faulty firstHold follow fromOpposite frozen
  handleShortcut high highlighted hover isBusy isWhole joined joining jump known layerSlots locked
  low marks maxDrawn maxSize minSize moveNames names neighbor nextBorder nextEdge numberable
  onBeat onChange onEnd onError onFrame onMove onWarning opposite ownStore pace picked pieces
  playing polygons power preview previousBorder prime program renderProblems renderStage replaced
  review rewind ring rotates route row rows scene seen settings shaded shortest shorthands
  slotCount slots span spin startFrom startsGroup statements steps stickersIn still storeChanged
  strokeWidth suggest textSize timeline transfers viewpoint watch
`.match(/\w+/g);

export const INTERNAL_NAMES = [...COMMONEST, ...OTHERS];

/** All but the names of faces and coordinates. */
const LETTERS = 'aceghijkmnopqstvwzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Pairs of common letters, which compress best. None is a word that the source uses. */
const PAIRS = [...'tsenrchl'].flatMap((first) =>
  [...'tsenrchlfupdmgiy'].map((second) => first + second),
);
const mangleCache = Object.fromEntries([
  ...COMMONEST.map((name, i) => [name, LETTERS[i]]),
  ...OTHERS.map((name, i) => [name, PAIRS[i]]),
]);

/** A Rollup plugin that gives each of those names the same short one in every module. */
export function shortenNames() {
  const mangleProps = new RegExp(`^(${INTERNAL_NAMES.join('|')})$`);
  if (Object.values(mangleCache).includes(undefined)) {
    throw new Error('There are more internal names than short ones.');
  }
  return {
    name: 'shorten-names',
    transform(code, id) {
      if (!id.startsWith(resolve('src'))) return null;
      return {
        code: transformSync(code, { mangleProps, mangleQuoted: true, mangleCache }).code,
        map: null,
      };
    },
  };
}
