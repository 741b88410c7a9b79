/** Sticker colours by colour letter. A cube uses the first six. */
export const STICKER_COLORS: Readonly<Record<string, string>> = {
  w: '#ffffff',
  r: '#dc1f2e',
  g: '#14b054',
  y: '#ffdd1f',
  o: '#ff8a14',
  b: '#1760e0',
  v: '#8b35d6',
  a: '#969da8',
  l: '#b0ec4a',
  s: '#6fd3ff',
  c: '#f3e3ad',
  p: '#ff8fcb',
};

export const BODY_COLOR = '#101216';
export const BLANK_COLOR = '#555b66';
export const CURSOR_COLOR = '#5ef0ff';
export const FAULT_COLOR = '#ff3df0';

/** Black or white, whichever reads better on a `#rrggbb` colour. */
export function inkOn(color: string): string {
  const channel = (at: number): number => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) < 0.18 ? '#fff' : '#000';
}
