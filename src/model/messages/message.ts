/**
 * The model says what, as a `Message`, and a catalogue says it in words. A catalogue holds the whole
 * sentences of one feature in one language; the English ones are in `en/`.
 */

/** Something to tell a person. It is plain data, so it can be kept in state and leave a worker. */
export interface Message {
  /** The catalogue's name and the entry's, such as `limits.textTooLong`. */
  readonly code: string;
  readonly params?: object;
}

/** Puts a message that is a parameter of another into words. */
export type Say = (message: Message) => string;

type Entry = string | ((params: never, say: Say) => string);

/** For each entry of a catalogue, the function that makes its message. */
export type Messages<Entries> = {
  readonly [Key in keyof Entries]: Entries[Key] extends (params: infer Params, say: Say) => string
    ? (params: Params) => Message
    : () => Message;
};

const entries = new Map<string, Entry>();

/**
 * Declares an English catalogue. Its messages can be put into words wherever its module is loaded, so a
 * module that hears from a worker must use the catalogues that the worker uses.
 */
export function catalogue<Entries extends Record<string, Entry>>(
  name: string,
  english: Entries,
): Messages<Entries> {
  const makers = Object.entries(english).map(([key, entry]) => {
    const code = `${name}.${key}`;
    entries.set(code, entry);
    return [key, (params?: object): Message => (params ? { code, params } : { code })];
  });
  return Object.fromEntries(makers) as Messages<Entries>;
}

export function inWords(message: Message): string {
  return inWordsWith(message, inWords);
}

function inWordsWith({ code, params }: Message, say: Say): string {
  const entry = entries.get(code) ?? code;
  return typeof entry === 'string' ? entry : entry(params as never, say);
}

/**
 * A message's words in order, with the messages inside it that have a code left as they are. An element
 * can then mark those up, wherever a language puts them in the sentence.
 */
export function inParts(message: Message, code: string): (string | Message)[] {
  const gap = '\uffff';
  const kept: Message[] = [];
  const say: Say = (inner) =>
    inner.code === code ? gap + (kept.push(inner) - 1) + gap : inWordsWith(inner, say);
  return say(message)
    .split(gap)
    .map((part, index) => (index % 2 ? kept[Number(part)] : part));
}
