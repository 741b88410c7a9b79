/**
 * Colours, positions, pieces, holds and turns in English. Other catalogues build their sentences with the
 * functions here, and elements use `puzzleMessages`. The short forms that a player needs are in `pose.ts`.
 */
import type {
  HoldDescription,
  PieceDescription,
  PieceKind,
  Position,
  TurnDescription,
} from '../descriptions.js';
import { catalogue } from '../message.js';
import type { Say } from '../message.js';
import { all } from './grammar.js';
import { colorWord, poseMessages, wayWord } from './pose.js';

export { colorWord, wayWord };

type ByFace<Value = string> = Readonly<Record<string, Value>>;

const SIDES: ByFace = { U: 'top', R: 'right', F: 'front', D: 'bottom', L: 'left', B: 'back' };
const FACING: ByFace = { U: 'up', R: 'right', F: 'you', D: 'down', L: 'left', B: 'away' };
const PLACES: Record<Position['shape'], ByFace> = {
  cube: {
    U: 'on top',
    R: 'on the right',
    F: 'in front',
    D: 'underneath',
    L: 'on the left',
    B: 'at the back',
  },
  dodecaminx: {
    U: 'on top',
    F: 'in front',
    R: 'on the upper right',
    BR: 'at the upper back right',
    BL: 'at the upper back left',
    L: 'on the upper left',
    D: 'underneath',
    B: 'at the back',
    DBL: 'at the lower back left',
    DL: 'at the lower front left',
    DR: 'at the lower front right',
    DBR: 'at the lower back right',
  },
};
/** Which side of a cube's face is seen to move, and where to: when it turns clockwise, and when it turns back. */
const SEEN: ByFace<readonly [side: string, clockwise: string, counterclockwise: string]> = {
  U: ['front', 'to the left', 'to the right'],
  R: ['front', 'up', 'down'],
  F: ['top', 'to the right', 'to the left'],
  D: ['front', 'to the right', 'to the left'],
  L: ['front', 'down', 'up'],
  B: ['top', 'to the left', 'to the right'],
};
/** The face that stays where it is when the whole cube turns about another. */
const AXIS_FACES: ByFace = { U: 'U', D: 'U', R: 'R', L: 'R', F: 'F', B: 'F' };
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** "top". A dodecaminx's faces have no plain names, so they keep their own. */
export const sideWord = ({ shape, face }: Position): string =>
  shape === 'cube' ? SIDES[face] : face;

/** "on top", "at the back" */
export const placeWords = ({ shape, face }: Position): string => PLACES[shape][face];

/** "facing up", or on a dodecaminx "on U" */
export const facingWords = ({ shape, face }: Position): string =>
  shape === 'cube' ? `facing ${FACING[face]}` : `on ${face}`;

/** A kind's id is its English name. */
export const kindWord = (kind: PieceKind | 'arrow'): string => kind;

/** "the white and green edge" */
export const pieceWords = ({ kind, colors }: PieceDescription): string =>
  `the ${all(colors.map(colorWord))} ${kindWord(kind)}`;

/** "yellow on top and green facing you" */
export const holdWords = ({ top, front }: HoldDescription, say: Say): string =>
  `${sayColor(top, say)} on top and ${sayColor(front, say)} facing you`;

/** Goes through `say`, so that an element can show the colour's name in that colour. */
const sayColor = (color: string, say: Say): string => say(poseMessages.color({ color }));

/** The layers of a turn, given words for their face. */
function layersFrom({ from, to }: TurnDescription, face: string): string {
  if (to === 0) return face;
  if (from === 0) return `the outer ${to + 1} layers together, from ${face}`;
  if (from === to) return `only the ${ORDINALS[to] ?? `${to + 1}th`} layer, counted from ${face}`;
  return `only layers ${from + 1} ${to > from + 1 ? 'to' : 'and'} ${to + 1}, counted from ${face}`;
}

function howFar({ position, amount, isHalf }: TurnDescription): string {
  if (isHalf) return 'half way round';
  if (position.shape === 'cube') return `a quarter turn ${wayWord(amount)}`;
  return `${Math.abs(amount) === 2 ? 'two fifths' : 'a fifth'} of a turn ${wayWord(amount)}`;
}

const turnByPlace = (turn: TurnDescription): string =>
  `${layersFrom(turn, `the face ${placeWords(turn.position)}`)}, ${howFar(turn)}`;

const hasCentres = ({ size }: TurnDescription): boolean => size % 2 === 1;

function layersBySide({ position, from, to, size }: TurnDescription): string {
  const side = sideWord(position);
  if (to === 0) return `the ${side} face`;
  if (from === 0) return `the ${to > 1 ? to + 1 : 'two'} ${side} layers together`;
  if (size === 3) return `the middle layer beside the ${side} face`;
  return from === to
    ? `layer ${to + 1} from the ${side}`
    : `layers ${from + 1} to ${to + 1} from the ${side}`;
}

function cubeTurnBySide(turn: TurnDescription): string {
  const { position, from, to, amount, isHalf, isWhole } = turn;
  const [side, clockwise, counterclockwise] = SEEN[position.face];
  const seen = `${side} goes ${amount > 0 ? clockwise : counterclockwise}`;
  if (isWhole && isHalf) {
    const kept = AXIS_FACES[position.face];
    const how = kept === 'U' ? 'half way round' : 'upside down';
    return `Turn the whole cube ${how}, and keep the same face ${PLACES.cube[kept]}.`;
  }
  if (isWhole) return `Turn the whole cube a quarter turn: its ${seen}.`;
  if (isHalf) return `Turn ${layersBySide(turn)} half way round.`;
  const how = from === 0 ? `a quarter turn ${wayWord(amount)}` : 'a quarter turn';
  return `Turn ${layersBySide(turn)} ${how}: ${to > from ? 'their' : 'its'} ${seen}.`;
}

function dodecaminxTurnBySide(turn: TurnDescription): string {
  const what = turn.isWhole ? 'the whole puzzle' : layersBySide(turn);
  const steps = Math.abs(turn.amount) === 2 ? 'two steps' : 'one step';
  return `Turn ${what} ${steps} ${wayWord(turn.amount)}, as seen from ${sideWord(turn.position)}.`;
}

export const puzzleMessages = catalogue('puzzle', {
  /** "at the back" */
  place: placeWords,
  piece: pieceWords,
  hold: holdWords,
  keepHold: (hold: HoldDescription, say) => `Keep ${holdWords(hold, say)}.`,
  /** An instruction that names the face by its centre. An even size has none, so there it goes by its place. */
  turnByCentre: (turn: TurnDescription, say) => {
    if (!hasCentres(turn)) return `Turn ${turnByPlace(turn)}.`;
    const layers = layersFrom(turn, `the face with the ${sayColor(turn.color, say)} centre`);
    return `Turn ${layers}${turn.to > 0 ? ',' : ''} ${howFar(turn)}.`;
  },
  /** What helps with `turnByCentre`. */
  turnHint: (turn: TurnDescription) => {
    const look = `Look straight at ${turn.to > 0 ? 'that face' : 'it'}, or follow the arrow.`;
    const hint = turn.isHalf ? 'Either way will do.' : look;
    return hasCentres(turn) ? `It is ${placeWords(turn.position)}. ${hint}` : hint;
  },
  /** An instruction for a lesson, in which the hold changes: it names the face by its side. */
  turnBySide: (turn: TurnDescription) =>
    turn.position.shape === 'cube' ? cubeTurnBySide(turn) : dodecaminxTurnBySide(turn),
  /** What stands beside a turn's notation. */
  turnCaption: (turn: TurnDescription, say) =>
    turn.to > 0 || !hasCentres(turn)
      ? `${turnByPlace(turn)}, as you look at that face.`
      : `${say(poseMessages.turn(turn))}, as you look at that face. It is ${placeWords(turn.position)}.`,
});
