/** The file name of work with no title. */
export const UNTITLED = 'untitled';

/** A title as a file name that is safe on every system. */
export function fileName(title: string, extension: string): string {
  const safe = [...title.replace(/[\p{Cc}\p{Bidi_C}<>:"/\\|?*]+/gu, '_')].slice(0, 60).join('');
  const name = safe
    .replace(/^[.\s]+|[.\s]+$/g, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1_');
  return `${name || UNTITLED}.${extension}`;
}

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
