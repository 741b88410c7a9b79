// With the folder of real photos as its argument, this also reads those. PARTS=corners,real-corners runs only some
// parts. CUBES is the number of drawn cubes in the largest rows, and ROUNDS that of the orders of real photos.
import { DRAWN } from './scanning/drawn.mjs';
import { REAL } from './scanning/real.mjs';
import { reportAll } from './scanning/tally.mjs';

const [folder] = process.argv.slice(2);
const { PARTS, CUBES = 100, ROUNDS = 5 } = process.env;
const known = Object.keys({ ...DRAWN, ...(folder && REAL) });
const parts = PARTS?.split(',') ?? known;
const unknown = parts.find((part) => !known.includes(part));
if (unknown) {
  console.error(
    unknown in REAL
      ? `The part ${unknown} needs the folder of real photos as an argument.`
      : `There is no part "${unknown}". Choose from ${Object.keys({ ...DRAWN, ...REAL }).join(', ')}.`,
  );
  process.exit(1);
}

for (const part of parts) {
  const start = performance.now();
  await (part in DRAWN ? DRAWN[part](Number(CUBES)) : REAL[part](folder, Number(ROUNDS)));
  reportAll();
  console.log(`The part ${part} took ${Math.round((performance.now() - start) / 1000)} s.`);
}
