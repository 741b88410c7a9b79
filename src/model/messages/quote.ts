/** Spells out control characters, so that a user's text can't act on a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu,
    (character) => '\\u' + character.charCodeAt(0).toString(16).padStart(4, '0'),
  );
}

export function clip(text: string, length: number): string {
  return text.length > length ? text.slice(0, length) + '…' : text;
}

/** A user's text as it appears inside a message. */
export function quote(text: unknown): string {
  return typeof text === 'string'
    ? `"${printable(clip(text, 40))}"`
    : printable(clip(String(text), 40));
}
