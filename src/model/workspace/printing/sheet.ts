import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { printingMessages as says } from '../../messages/en/printing.js';
import { inWords } from '../../messages/message.js';
import type { Palette } from '../../pictures/scene/palette.js';
import type { Scene } from '../../pictures/scene/scene.js';
import { drawCase } from '../../teaching/diagrams/diagram.js';
import type { Illustration } from '../../teaching/diagrams/diagram.js';

/** More would stall a browser's preview. */
const MAX_STICKERS = 100_000;

/** @param letters Whether each sticker shows its colour's letter, or those letters face by face. */
export type Drawing = (palette: Palette, letters?: boolean | string) => Scene;

/** A case, a sequence or a move, which stays on one page. */
export interface PrintedEntry {
  readonly title: string;
  readonly picture: Drawing;
  readonly moves?: string;
  readonly words?: string;
  /** Its .rbk, where that says more than its moves. */
  readonly source?: string;
}

export interface PrintedSection {
  readonly heading?: string;
  readonly picture?: Drawing;
  readonly words?: string;
  /** Whether its entries are single moves. */
  readonly isKey?: boolean;
  readonly entries: readonly PrintedEntry[];
}

/** What goes on paper. All its text is plain. */
export interface PrintedSheet {
  readonly title: string;
  readonly about: string;
  readonly sections: readonly PrintedSection[];
}

export const drawingOf =
  ({ pose, diagram }: Illustration): Drawing =>
  (palette, letters) =>
    drawCase(pose, diagram, palette, letters);

/** As many of some things as a sheet can draw. */
export const withinLimit = <T>(puzzle: Puzzle, all: readonly T[]): T[] =>
  all.slice(0, MAX_STICKERS / puzzle.stickerCount);

/** The line under the title of a sheet of names or cases. */
export function contentsOf(
  puzzle: Puzzle,
  noun: 'name' | 'case',
  shown: readonly Illustration[],
  count: number,
): string {
  const contents = inWords(
    says.contents({ puzzle: puzzle.name, noun, shown: shown.length, count }),
  );
  const hasLastLayer = shown.some(({ diagram }) => diagram.view === 'last-layer');
  return hasLastLayer ? `${contents} ${inWords(says.lastTurn())}` : contents;
}

/** Entries under their headings. Each run of one heading is a section. */
export function inSections(
  entries: readonly PrintedEntry[],
  headingOf: (index: number) => string | undefined,
): PrintedSection[] {
  const sections: { heading?: string; entries: PrintedEntry[] }[] = [];
  for (const [index, entry] of entries.entries()) {
    const heading = headingOf(index);
    const last = sections.at(-1);
    if (last && last.heading === heading) last.entries.push(entry);
    else sections.push({ heading, entries: [entry] });
  }
  return sections;
}

/** A sheet with its titles and prose said otherwise. Its moves stay. */
export function reworded(sheet: PrintedSheet, say: (text: string) => string): PrintedSheet {
  const sections = sheet.sections.map((section) => ({
    ...section,
    heading: section.heading && say(section.heading),
    words: section.words && say(section.words),
    entries: section.entries.map((entry) => ({
      ...entry,
      title: say(entry.title),
      words: entry.words && say(entry.words),
    })),
  }));
  return { ...sheet, title: say(sheet.title), sections };
}
