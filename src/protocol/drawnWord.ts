// A word that a browser has drawn in its own fonts: rows of . and O, with a slash between them.
import { InputError } from '../InputError';
import type { Pattern, Point } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';

/** Enough for the longest word in the widest script. */
const MOST_CELLS = 40_000;

export const writeDrawnWord = (rows: boolean[][]): string =>
  rows
    .map((row) =>
      row
        .map((isLive) => (isLive ? 'O' : '.'))
        .join('')
        .replace(/\.+$/, ''),
    )
    .join('/');

/** Its cells, about x = 0. */
export function readDrawnWord(text: string): Pattern {
  if (/[^.O/]/.test(text))
    throw new InputError('The drawn word must be rows of . and O, with / between them.', 'drawn');
  const rows = text.split('/');
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  if (width * rows.length > MOST_CELLS)
    throw new InputError('That is too much to write in cells. Try fewer letters.', 'word');
  return patternOf(
    rows.flatMap((row, y) =>
      [...row].flatMap((cell, x): Point[] => (cell === 'O' ? [[x - (width >> 1), y]] : [])),
    ),
  );
}
