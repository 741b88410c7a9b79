/** Long work that pauses every millisecond or so, so that it can be dropped or made to take turns. */
export type Task<Result = void> = Generator<undefined, Result>;

/** Work whose result several searches wait for. It goes on from where the last of them left it. */
export class SharedTask<Result> {
  readonly #task: Task<Result>;
  #last?: IteratorResult<undefined, Result>;

  constructor(task: Task<Result>) {
    this.#task = task;
  }

  *result(): Task<Result> {
    for (;;) {
      if (!this.#last?.done) this.#last = this.#task.next();
      if (this.#last.done) return this.#last.value;
      yield;
    }
  }
}
