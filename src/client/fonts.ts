// The entry of the script that draws, in the browser's own fonts, a word that the built-in one cannot.
import { isInFont, linesOf, LINE_GAP } from '../game/lettering';
import { writeDrawnWord } from '../protocol/drawnWord';

/** The cells in an em. Alphabets can be read at the first size; other scripts and emoji have finer strokes. */
const [ALPHABET_SIZE, FINE_SIZE] = [13, 18];
const ALPHABETS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{M}\p{P}\p{N}\s -~]*$/u;
/** Chinese and Japanese have no spaces at which to break a line. */
const UNSPACED_LINE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]{10}/gu;
/** How much of a cell a stroke must cover. */
const LEAST_INK = 0.4;
/** In a coloured emoji, what is this much darker or lighter than the most of it is a feature, such as an eye. */
const FEATURE_CONTRAST = 70;

/** Black strokes are live. So is the body of a coloured emoji, without its features. */
function inkOf({ data, width, height }: ImageData): boolean[][] {
  const isCovered = (at: number): boolean => data[4 * at + 3] >= 255 * LEAST_INK;
  const lightOf = (at: number): number =>
    0.3 * data[4 * at] + 0.6 * data[4 * at + 1] + 0.1 * data[4 * at + 2];
  const rows = Array.from({ length: height }, () => Array<boolean>(width).fill(false));
  // Each run of columns with ink is judged by itself, since emoji differ in colour.
  let covered: number[] = [];
  for (let x = 0; x <= width; x++) {
    const column = x < width ? rows.map((_, y) => y * width + x).filter(isCovered) : [];
    covered.push(...column);
    if (column.length > 0) continue;
    const usual = covered.map(lightOf).sort((a, b) => a - b)[covered.length >> 1];
    for (const at of covered)
      rows[Math.floor(at / width)][at % width] = Math.abs(lightOf(at) - usual) < FEATURE_CONTRAST;
    covered = [];
  }
  return rows;
}

/** A line is drawn whole, so that its letters join and run in their own direction. */
function drawLine(line: string, size: number): boolean[][] {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  const font = `${size}px sans-serif`;
  context.font = font;
  const [width, height] = [2 * Math.ceil(context.measureText(line).width / 2) + 2 * size, 3 * size];
  Object.assign(context.canvas, { width, height });
  const isRightToLeft = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(line);
  Object.assign(context, { font, textAlign: 'left', direction: isRightToLeft ? 'rtl' : 'ltr' });
  context.fillText(line, size, 2 * size);
  const rows = inkOf(context.getImageData(0, 0, width, height));
  const hasInk = (row: boolean[]): boolean => row.includes(true);
  return rows.slice(rows.findIndex(hasInk), rows.findLastIndex(hasInk) + 1);
}

/** Undefined if the built-in font has every letter. */
export function drawWord(word: string, isOneLine: boolean): string | undefined {
  if (isInFont(word)) return undefined;
  const size = ALPHABETS.test(word) ? ALPHABET_SIZE : FINE_SIZE;
  const lines = linesOf(isOneLine ? word : word.replace(UNSPACED_LINE, '$& '), isOneLine).map((line) =>
    drawLine(line, size),
  );
  const width = Math.max(...lines.flat().map((row) => row.length));
  const centred = (row: boolean[]): boolean[] => [...Array((width - row.length) / 2).fill(false), ...row];
  return writeDrawnWord(lines.flatMap((rows) => [...rows.map(centred), ...Array(LINE_GAP).fill([])]));
}
