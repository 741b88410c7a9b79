import { catalogue } from '../message.js';
import { quote } from '../quote.js';

interface Definition {
  readonly name: string;
  readonly moves: string;
}

/** Defining and renaming a name outside the editor. */
export const nameMessages = catalogue('names', {
  inUse: ({ name }: { name: string }) => `${quote(name)} is in use. Pick another name.`,
  inUseInEditor: ({ name }: { name: string }) =>
    `${quote(name)} is in use in the editor. Pick another name.`,
  defined: ({ name, moves }: Definition) => `Defined ${name}: ${moves}`,
  definedAndRemapped: ({ name, moves, mapping }: Definition & { mapping: string }) =>
    `Defined ${name}: ${moves}. The mapping is now ${mapping}, under which it does just that.`,
});
