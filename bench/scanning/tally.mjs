// Reads pictures, and counts the outcomes in the rows of some tables.
import { readPicture } from '../../dist/scan.js';
import { verdictOn } from '../../dist/model/scan/scan-faces.js';
import { report, seeded } from '../measure.mjs';
import { faultsOfCube, faultsOfFaces, faultsOfView, questionsUntilRight } from './judge.mjs';

const COLUMNS = {
  'Cubes read': ['right', 'right, with doubts', 'wrong, all in doubt', 'wrong, some in doubt', 'wrong, no doubts', 'refused', 'right, but misnamed'],
  'Single corner views, by wrong stickers': ['none', 'one', 'more', 'not found', 'wrong, no doubts'],
  'Nearly solved cubes, by the questions until they are right': ['none', 'one', 'two or three', 'still wrong', 'refused'],
  'One picture twice, dimmed and a little turned': ['the right two named', 'refused otherwise', 'accepted'],
}; // prettier-ignore
const [CUBES, VIEWS, QUESTIONS, DOUBLED] = Object.keys(COLUMNS);
const tables = {};
const misses = [];

function add(title, name, column) {
  const rows = (tables[title] ??= {});
  (rows[name] ??= Object.fromEntries(COLUMNS[title].map((key) => [key, 0])))[column]++;
}

/** Each row has a seed of its own, so it is the same whichever others are run, and however many cubes. */
export const randomFor = (name) =>
  seeded(
    [...name].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 2147483647, 20261225),
  );

/** Only a refusal has `pictures`. Any other error is a fault, and ends the run. */
function refusal(error) {
  if (!error.pictures) throw error;
  return { error };
}

const verdictOf = (pictures) => verdictOn(pictures).catch(refusal);

const USUAL = { w: 'white', r: 'red', g: 'green', y: 'yellow', o: 'orange', b: 'blue' };

function isMisnamed({ scheme }, namings, names) {
  const nameOf = (letter) => scheme?.['wrgyob'.indexOf(letter)].name ?? USUAL[letter];
  const wanted = Object.entries({ ...USUAL, ...names });
  return !namings.some((naming) =>
    wanted.every(([letter, name]) => nameOf(naming?.[letter] ?? letter) === name),
  );
}

/**
 * Counts one cube, and gives its scan if that is right. The truth is facelets, or each picture's face.
 * `names` has the real names of the truth's letters where they aren't the usual ones, and `set` names real photos.
 */
export async function countCube(row, pictures, truth, { anyLetters, names, set } = {}) {
  const { scan, error } = await verdictOf(pictures);
  const isSize = scan?.colors.length === [truth].flat().join('').length;
  const judge = Array.isArray(truth) ? faultsOfFaces : faultsOfCube;
  const {
    wrong = Infinity,
    unmarked = Infinity,
    namings,
  } = isSize ? judge(scan, truth, anyLetters) : {};
  const doubts = scan?.uncertain.length;
  if (error) add(CUBES, row, 'refused');
  else if (!wrong) add(CUBES, row, doubts ? 'right, with doubts' : 'right');
  else if (!doubts) add(CUBES, row, 'wrong, no doubts');
  else add(CUBES, row, unmarked ? 'wrong, some in doubt' : 'wrong, all in doubt');
  if (!wrong && names && isMisnamed(scan, namings, names)) add(CUBES, row, 'right, but misnamed');
  if (set && wrong) {
    const result =
      error?.message.slice(0, 80) ??
      `${scan.puzzle}: ${wrong} wrong, ${unmarked} unmarked, ${doubts} doubts`;
    misses.push({ row, set, result });
  }
  return wrong ? undefined : scan;
}

export async function countView(row, picture, faces, set) {
  const read = await readPicture(picture).catch(refusal);
  const wrong = faultsOfView(read.faces, faces);
  if (wrong && !read.uncertain.length) add(VIEWS, row, 'wrong, no doubts');
  add(VIEWS, row, wrong === undefined ? 'not found' : (['none', 'one'][wrong] ?? 'more'));
  if (set && wrong !== 0) misses.push({ row, set, result: wrong ? `${wrong} wrong` : 'not found' });
}

export async function countQuestions(row, pictures, truth) {
  const verdict = await verdictOf(pictures);
  if (verdict.error) return add(QUESTIONS, row, 'refused');
  const asked =
    verdict.scan.colors.length === truth.length
      ? questionsUntilRight(verdict, truth, 3)
      : undefined;
  add(
    QUESTIONS,
    row,
    asked === undefined ? 'still wrong' : (['none', 'one'][asked] ?? 'two or three'),
  );
}

export async function countDoubled(row, pictures, pair) {
  const { error } = await verdictOf(pictures);
  const isNamed = String(error?.pictures) === String(pair.toSorted());
  add(DOUBLED, row, !error ? 'accepted' : isNamed ? 'the right two named' : 'refused otherwise');
}

/** Prints what has been counted since the last time. */
export function reportAll() {
  for (const [title, rows] of Object.entries(tables)) {
    report(title, rows);
    delete tables[title];
  }
  if (misses.length) report('Real photos that were not read exactly', misses.splice(0));
}
