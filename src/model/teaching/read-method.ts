import { goalOf, rotatedGoal, showing } from '../search/goals/goal.js';
import { outerTurns } from '../core/puzzle/turns.js';
import { readGoal } from '../search/goals/read-goal.js';
import { readTurns } from '../search/moves/read-moves.js';
import { requireSearchable } from '../search/moves/allowed-moves.js';
import { range } from '../core/math/numbers.js';
import { printAlg } from '../text/notation/print.js';
import { holdNamed } from '../core/puzzle/hold.js';
import type { Hold } from '../core/puzzle/hold.js';
import { isCenter } from '../core/puzzle/pieces.js';
import { orbitsOf, placeName } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import type { Turn } from '../core/puzzle/shape.js';
import { nearestName } from '../text/rbk/nearest.js';
import { parseRbk } from '../text/rbk/parse.js';
import { applyNote } from '../text/rbk/program.js';
import type { NamedSequence } from '../text/rbk/program.js';
import { isStageWord, STAGE_WORDS, stageLine } from '../text/rbk/stage-lines.js';
import type { StageWord } from '../text/rbk/stage-lines.js';
import { INVISIBLE, readLine } from '../text/rbk/tokens.js';
import { LINE_BREAK, ParseError } from '../core/errors/parse-error.js';
import { readCondition } from './conditions.js';
import { bothTargets } from './method.js';
import type { Case, Method, MethodStage, Target } from './method.js';
import { Motion } from './motion.js';
import { errorOf, messageOf } from '../messages/errors.js';
import { unknownName } from '../text/rbk/names.js';
import { inWords } from '../messages/message.js';
import { stageWordMessages } from '../messages/en/stage-words.js';
import { methodMessages } from '../messages/en/method.js';
import type { Message } from '../messages/message.js';

const MAX_STAGES = 100;
const MAX_LINES = 3000;
const MAX_CASE_TURNS = 200;
/** Every way to combine them is tried before every case. */
const MAX_LINING_UP = 3;

/** Some text of a line, and where it stands. */
interface Text {
  readonly text: string;
  readonly line: number;
  readonly at: number;
}

interface Line extends Text {
  readonly word: StageWord;
  /** For a line that uses names, those that are defined above it. */
  readonly names: ReadonlyMap<string, NamedSequence>;
}

const mistake = ({ text, line, at }: Text, message: Message): ParseError =>
  new ParseError(message, line, at + 1, Math.max(1, text.length));

/** Reads some text, and gives any error its place. */
function reading<T>(place: Text, read: (text: string) => T): T {
  try {
    return read(place.text);
  } catch (error) {
    const message = messageOf(error);
    if (!(error instanceof ParseError)) throw mistake(place, message);
    throw new ParseError(message, place.line, place.at + error.column, error.span);
  }
}

const wordsIn = ({ text, line, at }: Text): Text[] =>
  Array.from(text.matchAll(/[^\s,]+/g), ({ 0: text, index }) => ({ text, line, at: at + index }));

const said = (lines: readonly Line[]): string =>
  lines.flatMap(({ word, text }) => (word === 'say' ? text : [])).join(' ');

/** Each line with a word, and the lines after it up to the next. */
function groupsOf(lines: readonly Line[], word: StageWord): Line[][] {
  const starts = lines.flatMap((line, index) => (line.word === word ? index : []));
  return starts.map((start, i) => lines.slice(start, starts[i + 1]));
}

/**
 * Reads a method, or throws a `ParseError` at its first mistake.
 *
 * @param usual The puzzle, where the text names none.
 */
export function readMethod(usual: Puzzle, text: string): Method {
  const {
    puzzle,
    title = inWords(methodMessages.untitled()),
    statements,
  } = parseRbk(usual, text, { afresh: true });
  const notes = new Map(
    statements.flatMap((note) => ('sequence' in note ? [] : [[note.line, note]])),
  );
  const names = new Map<string, NamedSequence>();
  let above: Line['names'] | undefined;
  const lines: Line[] = [];
  for (const [index, written] of text.split(LINE_BREAK).entries()) {
    const line = index + 1;
    const raw = written.replace(INVISIBLE, '');
    const note = notes.get(line);
    if (note?.definition || note?.forgets) {
      applyNote(names, note);
      above = undefined;
    }
    const { word = '', wordAt = 0, rest = '', restAt = 0 } = stageLine(raw) ?? {};
    if (!word || readLine(raw).directive) continue;
    const fail = (message: Message): ParseError =>
      mistake({ text: word, line, at: wordAt }, message);
    if (!isStageWord(word)) {
      const nearest = nearestName(word, STAGE_WORDS);
      throw fail(
        nearest
          ? methodMessages.misspeltWord({ word, nearest })
          : methodMessages.unknownWord({ word, known: STAGE_WORDS }),
      );
    }
    const text = word === 'say' || word === 'stage' ? rest : rest.replace(/\s+#\s.*/, '');
    if (!text) throw fail(methodMessages.emptyLine({ word, wanted: stageWordMessages[word]() }));
    if (!lines.length && word !== 'stage') throw fail(methodMessages.outsideStage({ word }));
    if (lines.length === MAX_LINES) throw fail(methodMessages.tooManyLines({ most: MAX_LINES }));
    const usesNames = word === 'names' || word === 'case';
    lines.push({
      word,
      text,
      line,
      at: restAt,
      names: usesNames ? (above ??= new Map(names)) : names,
    });
  }
  if (!lines.length) throw new ParseError(methodMessages.noStages(), 1, 1);
  reading(lines[0], () => requireSearchable(puzzle));

  const stages: MethodStage[] = [];
  for (const group of groupsOf(lines, 'stage')) {
    if (stages.length === MAX_STAGES)
      throw mistake(group[0], methodMessages.tooManyStages({ most: MAX_STAGES }));
    const { after = centresOf(puzzle), hold = 0 } = stages.at(-1) ?? {};
    stages.push(readStage(puzzle, group, after, hold));
  }
  return { title, puzzle, stages };
}

/** Every goal has the fixed centres, since slices could move them. */
function centresOf(puzzle: Puzzle): Target {
  const slots = range(puzzle.stickerCount);
  const faces = slots.map((slot) => (isCenter(puzzle, slot) ? puzzle.faceOf(slot) : -1));
  return {
    goal: goalOf(puzzle, [showing(faces)]),
    stickers: slots.filter((slot) => faces[slot] >= 0),
  };
}

function readStage(
  puzzle: Puzzle,
  lines: readonly Line[],
  before: Target,
  lastHold: Hold,
): MethodStage {
  const one = (...words: StageWord[]): Line | undefined => {
    const [first, second] = lines.filter(({ word }) => words.includes(word));
    if (second)
      throw mistake(second, methodMessages.repeatedLine({ word: first.word, line: first.line }));
    return first;
  };
  const [held, goal, order, allowed, names] = [
    one('held'),
    one('goal'),
    one('order', 'any'),
    one('turns'),
    one('names'),
  ];
  if (!goal && !order) throw mistake(lines[0], methodMessages.noGoal());
  const hold = held ? reading(held, (text) => holdNamed(puzzle, text)) : lastHold;
  const readTarget = (text: string): Target => {
    const { goal, slots } = readGoal(puzzle, text, hold);
    if (/\barrows\b/i.test(text)) throw errorOf(RangeError, methodMessages.goalWithArrows());
    return {
      goal: rotatedGoal(puzzle, goal, hold),
      stickers: Array.from(slots, (slot) => puzzle.rotateSlot(hold, slot)),
    };
  };
  const readPieces = (text: string): Target => {
    try {
      return readTarget(text);
    } catch {
      const piece = placeName(puzzle, orbitsOf(puzzle)[0], 0);
      throw errorOf(
        RangeError,
        methodMessages.noPiece({ text, puzzle: puzzle.name, example: piece }),
      );
    }
  };
  const pieces = (order ? wordsIn(order) : []).map((word) => reading(word, readPieces));
  const isPattern = goal && /^[^:\d]*\./.test(goal.text);
  const wanted = (isPattern ? [goal] : goal ? wordsIn(goal) : []).map((word) =>
    reading(word, readTarget),
  );

  const groups = groupsOf(lines, 'case');
  const head = groups.length ? lines.slice(0, lines.indexOf(groups[0][0])) : lines;
  const stray = head.find(({ word }) => word === 'when');
  if (stray) throw mistake(stray, methodMessages.outsideCase());
  if (groups.length && names) throw mistake(names, methodMessages.casesAndNames());
  const turns: Turn[] = allowed
    ? reading(allowed, (text) => readTurns(puzzle, text))
    : groups.length || names
      ? []
      : outerTurns(puzzle);
  if (allowed && groups.length && turns.length > MAX_LINING_UP)
    throw mistake(allowed, methodMessages.tooMuchLiningUp({ most: MAX_LINING_UP }));
  const spins = turns.filter((turn) => puzzle.isWhole(turn));
  if (allowed && (spins.length > 1 || (!groups.length && !names && spins.length === turns.length)))
    throw mistake(allowed, methodMessages.badTurns());
  return {
    name: lines[0].text,
    say: said(head),
    hold,
    before,
    after: [...pieces, ...wanted].reduce(bothTargets, before),
    order: pieces,
    isEasiestFirst: order?.word === 'any',
    turns: turns.filter((turn) => !spins.includes(turn)),
    spins,
    names: names ? wordsIn(names).map((word) => reading(word, (name) => nameIn(names, name))) : [],
    cases: groups.map((group) => readCase(puzzle, group)),
  };
}

function nameIn({ names }: Line, name: string): NamedSequence {
  const named = names.get(name);
  if (named) return named;
  throw errorOf(RangeError, unknownName(name, names.keys()));
}

function readCase(puzzle: Puzzle, lines: readonly Line[]): Case {
  const [first] = lines;
  const start = first.text.lastIndexOf('=') + 1;
  const moves = { text: first.text.slice(start), line: first.line, at: first.at + start };
  const motion = reading(moves, (text) => {
    const [statement] = parseRbk(puzzle, text, first).statements;
    if (!statement || !('sequence' in statement) || !statement.sequence.length)
      throw errorOf(RangeError, methodMessages.emptyCase());
    if (statement.sequence.length > MAX_CASE_TURNS)
      throw errorOf(RangeError, methodMessages.longCase({ most: MAX_CASE_TURNS }));
    return Motion.of(puzzle, printAlg(puzzle, statement.sequence));
  });
  const conditions = lines
    .filter(({ word }) => word === 'when')
    .flatMap(wordsIn)
    .map((word) => reading(word, (text) => readCondition(puzzle, text)));
  return {
    title: first.text.slice(0, Math.max(0, start - 1)).trim() || moves.text.trim(),
    motion,
    when: conditions.length
      ? (pose, inHand) => conditions.every((holds) => holds(pose, inHand))
      : undefined,
    say: said(lines),
  };
}
