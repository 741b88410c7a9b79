import { catalogue } from '../message.js';
import { quote } from '../quote.js';

/** Mistakes in a mask, a highlight or labels. */
export const markMessages = catalogue('marks', {
  namesNothing: ({
    word,
    puzzle,
    stages,
  }: {
    word: string;
    puzzle: string;
    stages: readonly string[];
  }) =>
    `${quote(word)} names nothing on a ${puzzle}. Use a stage (${stages.join(', ')}), a sticker such as U1, or a piece such as U-F-R.`,
  notALabel: ({ word }: { word: string }) => `${quote(word)} is no label. Write U1=A or U1="a b".`,
});
