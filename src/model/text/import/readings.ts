import { fixOf, isValid, questionsOf, reread, standard } from '../dialects/advice.js';
import type { Language, Question } from '../dialects/advice.js';
import { DOUBTS } from '../dialects/doubts.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Imported } from './imported.js';

export const MENDED = 'The likely fix of a mistake';

/** The other readings that a sheet's algorithms have. One that is taken holds for the whole sheet. */
export class Readings {
  readonly #language: Language;
  readonly #taken: readonly string[];
  readonly #lines = new Map<string, number[]>();

  constructor(puzzle: Puzzle, taken: readonly string[]) {
    this.#language = standard(puzzle);
    this.#taken = taken;
  }

  get offered(): NonNullable<Imported['readings']> {
    return Array.from(this.#lines, ([label, lines]) => ({ label, lines }));
  }

  /** The first question of each kind on each line of a valid text. */
  questionsOf(alg: string): Question[] {
    const all = questionsOf(this.#language, alg);
    return all.filter((one, i) => one.doubt !== all[i - 1]?.doubt || one.line !== all[i - 1].line);
  }

  /** What a faulty algorithm most likely means, and whether to go by that. */
  mend(line: number, alg: string): { fix?: string; isTaken: boolean } {
    const fix = fixOf(this.#language, alg);
    if (fix) this.#offer(MENDED, line);
    return { fix, isTaken: this.#taken.includes(MENDED) };
  }

  /** A valid algorithm in the readings that are taken, and the questions that remain. */
  settle(line: number, alg: string): [alg: string, open: Question[]] {
    const questions = this.questionsOf(alg);
    for (const { doubt } of questions) this.#offer(doubt.readings[1], line);
    if (!this.#taken.length) return [alg, questions];
    const forms = DOUBTS.filter(({ readings }) => this.#taken.includes(readings[1]));
    const other = reread(
      this.#language,
      alg,
      forms.map(({ only, find, findAll }) => ({ only, find: findAll ?? find })),
    );
    if (other === alg || !isValid(this.#language, other)) return [alg, questions];
    const open = this.questionsOf(other);
    for (const { doubt } of open) this.#offer(doubt.readings[1], line);
    return [other, open];
  }

  #offer(label: string, line: number): void {
    const lines = this.#lines.get(label) ?? [];
    if (lines.at(-1) !== line) lines.push(line);
    this.#lines.set(label, lines);
  }
}
