import { patternOf } from '../../src/life/pattern/PatternBuilder';

/** Rows of 0 and 1 from a picture such as '.O. ..O OOO', whose rows are parted by any white space. */
export const cellsOf = (picture) =>
  picture
    .trim()
    .split(/\s+/)
    .map((row) => [...row].map((cell) => (cell === 'O' ? 1 : 0)));

/** The picture as a Pattern with its top-left corner at (x, y). */
export const drawn = (picture, x = 0, y = 0) =>
  patternOf(
    cellsOf(picture).flatMap((row, dy) => row.flatMap((cell, dx) => (cell ? [[x + dx, y + dy]] : []))),
  );

export const GLIDER = '.O. ..O OOO';
