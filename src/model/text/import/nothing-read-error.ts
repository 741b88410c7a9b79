import type { Imported } from './imported.js';

/** A text in which no algorithm could be read. Its message tells of the first problem. */
export class NothingReadError extends Error {
  override name = 'NothingReadError';

  constructor(readonly problems: Imported['problems']) {
    const [first] = problems;
    super(
      first
        ? `Nothing could be read. Line ${first.line}: ${first.message}`
        : 'There are no moves in this. Expected algorithms, scrambles or a link, in standard notation.',
    );
  }
}
