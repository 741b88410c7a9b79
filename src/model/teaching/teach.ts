import { originOf } from '../core/sequence/origin.js';
import { started } from '../journal/first-state.js';
import { puzzleNamed } from '../puzzles/registry.js';
import type { Pose } from '../core/puzzle/hold.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { diagnose } from '../diagnosis/diagnose.js';
import { InvalidCubeError, reworded } from '../diagnosis/problem.js';
import { puzzleShownBy, readSymbols } from '../diagnosis/read-facelets.js';
import { requireOptions, requireText } from '../core/errors/options.js';
import { lessonFor } from './lesson.js';
import { methodFor } from './methods.js';
import type { TaughtStep } from './step.js';
import { piecesOf, describePiece } from './words.js';
import { inWords } from '../messages/message.js';
import { teachingMessages } from '../messages/en/teaching.js';
import { puzzleMessages } from '../messages/en/puzzle.js';
import { describeTurn } from '../core/puzzle/describe.js';
import { confirmed } from '../text/dialects/advice.js';
import type { Scheme } from '../core/puzzle/scheme.js';
import { inRealColors, inRealWords } from '../core/puzzle/real-colors.js';
import { inUsualLetters } from '../text/facelets/own-colors.js';
import { readSchemeOption } from '../text/facelets/scheme-option.js';
import type { SchemeOption } from '../text/facelets/scheme-option.js';
import type { Message } from '../messages/message.js';
import { colorWord } from '../messages/en/colors.js';

export interface TeachOptions {
  /** By default the Pyraminx, Skewb or FTO that the facelets show, or the method's own, or else `3x3x3`. */
  puzzle?: string;
  /** `beginner`, which is the default, `two-look`, `cfop`, `roux`, or the text of a method. */
  method?: string;
  /** The real colours of the usual letters: as `scanFaces` gives them, `japanese`, or a colour for each face. */
  scheme?: SchemeOption;
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface LessonStep {
  /** Standard notation, rotations included. */
  moves: string;
  /** What to look for, and why these moves. */
  text: string;
  /** The pieces in hand, by their colours: `white-green`. */
  pieces: string[];
  /** The case's title, where the step has one. */
  case?: string;
  /** Each move as a sentence that needs no notation. */
  turns: string[];
}

export interface Lesson {
  /** All the method's stages. One that is done already has no steps. */
  stages: { name: string; steps: LessonStep[] }[];
}

/** @internal Throws an `InvalidCubeError` for a puzzle that can't be solved. */
export function poseShowing(puzzle: Puzzle, facelets: string): Pose & { readonly scheme?: Scheme } {
  const problems = diagnose(facelets, { puzzle: puzzle.name });
  if (problems.length) throw new InvalidCubeError(problems);
  const { symbols, scheme } = inUsualLetters(puzzle, readSymbols(puzzle, facelets).symbols);
  const { stickers, hold } = started(originOf(puzzle, symbols.join(' ')));
  return { puzzle, stickers, hold, ...(scheme && { scheme }) };
}

/** The same, with the option's colours. A problem is told in those too. */
function realPoseOf(
  puzzle: Puzzle,
  facelets: string,
  option?: SchemeOption,
): ReturnType<typeof poseShowing> {
  try {
    const pose = poseShowing(puzzle, facelets);
    return { ...pose, scheme: readSchemeOption(puzzle, option, pose.scheme) };
  } catch (error) {
    if (!(error instanceof InvalidCubeError) || !option) throw error;
    const isUsual =
      !error.problems.some(({ kind }) => kind === 'wrong-length') &&
      !inUsualLetters(puzzle, readSymbols(puzzle, facelets).symbols).scheme;
    const scheme = isUsual ? readSchemeOption(puzzle, option) : undefined;
    const renamed = (message: Message): Message => inRealColors(message, puzzle, scheme);
    throw new InvalidCubeError(error.problems.map((problem) => reworded(problem, renamed)));
  }
}

function written(
  { stage, start, inHand, look, why, instructions = [], parts, case: one }: TaughtStep,
  isFirst: boolean,
  scheme?: Scheme,
): LessonStep {
  const { puzzle } = start;
  const real = (text: string): string => inRealWords(text, puzzle, scheme);
  const say = (message: Message): string => inWords(inRealColors(message, puzzle, scheme));
  const told = [
    ...look,
    ...(one ? [teachingMessages.isCase({ title: one.title })] : []),
    why,
    ...instructions.map(teachingMessages.instruction),
  ];
  return {
    moves: confirmed(puzzle, parts.map(({ motion }) => motion).join(' ')),
    text: [isFirst && real(stage.say), ...told.map(say)].filter(Boolean).join(' '),
    pieces: piecesOf(puzzle, inHand).map((piece) =>
      real(describePiece(puzzle, piece).colors.map(colorWord).join('-')),
    ),
    ...(one && { case: real(one.title) }),
    turns: parts.flatMap(({ motion }) =>
      motion.turns.map((turn) => say(puzzleMessages.turnBySide(describeTurn(puzzle, turn)))),
    ),
  };
}

/**
 * A lesson that solves a puzzle by a method. Throws a `ParseError` for a mistake in the method, and a
 * `StuckError` for a gap in it.
 */
export async function teach(facelets: string, options: TeachOptions = {}): Promise<Lesson> {
  requireText(facelets);
  requireOptions(options, ['puzzle', 'method', 'scheme', 'signal']);
  const { puzzle, method: name = 'beginner', signal } = options ?? {};
  const method = methodFor(
    name,
    puzzle === undefined ? puzzleShownBy(facelets) : puzzleNamed(puzzle),
  );
  const { scheme, ...pose } = realPoseOf(method.puzzle, facelets, options?.scheme);
  const stages = method.stages.map(({ name }) => ({
    name: inRealWords(name, method.puzzle, scheme),
    steps: [] as LessonStep[],
  }));
  for await (const step of lessonFor(method, pose, signal)) {
    const { steps } = stages[method.stages.indexOf(step.stage)];
    steps.push(written(step, !steps.length, scheme));
  }
  return { stages };
}
