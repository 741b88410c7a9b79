/** Pieces in English. */
import type { PieceDescription, PieceKind } from '../descriptions.js';
import { all } from './grammar.js';
import { colorWord } from './colors.js';

/** A kind's id is its English name. */
export const kindWord = (kind: PieceKind | 'arrow'): string => kind;

/** "the white and green edge" */
export const pieceWords = ({ kind, colors }: PieceDescription): string =>
  `the ${all(colors.map(colorWord))} ${kindWord(kind)}`;
