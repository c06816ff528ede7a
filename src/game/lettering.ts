// Words, written in cells.
import { InputError, quoted } from '../InputError';
import type { Pattern, Point } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';

const FONT = [
  [
    'ABCDEFGHIJKLM',
    `
    .OOO. OOOO. .OOO. OOOO. OOOOO OOOOO .OOO. O...O OOO ..OOO O...O O.... O...O
    O...O O...O O...O O...O O.... O.... O...O O...O .O. ...O. O..O. O.... OO.OO
    O...O O...O O.... O...O O.... O.... O.... O...O .O. ...O. O.O.. O.... O.O.O
    OOOOO OOOO. O.... O...O OOOO. OOOO. O.OOO OOOOO .O. ...O. OO... O.... O.O.O
    O...O O...O O.... O...O O.... O.... O...O O...O .O. ...O. O.O.. O.... O...O
    O...O O...O O...O O...O O.... O.... O...O O...O .O. O..O. O..O. O.... O...O
    O...O OOOO. .OOO. OOOO. OOOOO O.... .OOO. O...O OOO .OO.. O...O OOOOO O...O`,
  ],
  [
    'NOPQRSTUVWXYZ',
    `
    O...O .OOO. OOOO. .OOO. OOOO. .OOOO OOOOO O...O O...O O...O O...O O...O OOOOO
    OO..O O...O O...O O...O O...O O.... ..O.. O...O O...O O...O O...O O...O ....O
    OO..O O...O O...O O...O O...O O.... ..O.. O...O O...O O...O .O.O. .O.O. ...O.
    O.O.O O...O OOOO. O...O OOOO. .OOO. ..O.. O...O O...O O.O.O ..O.. ..O.. ..O..
    O..OO O...O O.... O.O.O O.O.. ....O ..O.. O...O .O.O. O.O.O .O.O. ..O.. .O...
    O..OO O...O O.... O..O. O..O. ....O ..O.. O...O .O.O. OO.OO O...O ..O.. O....
    O...O .OOO. O.... .OO.O O...O OOOO. ..O.. .OOO. ..O.. O...O O...O ..O.. OOOOO`,
  ],
  [
    '0123456789',
    `
    .OO. .O. .OOO. OOOO. O..O. OOOOO .OOO. OOOOO .OOO. .OOO.
    O..O OO. O...O ....O O..O. O.... O.... ....O O...O O...O
    O..O .O. ....O ....O O..O. OOOO. O.... ...O. O...O O...O
    O..O .O. ..OO. .OOO. OOOOO ....O OOOO. ..O.. .OOO. .OOOO
    O..O .O. .O... ....O ...O. ....O O...O ..O.. O...O ....O
    O..O .O. O.... ....O ...O. O...O O...O ..O.. O...O ....O
    .OO. OOO OOOOO OOOO. ...O. .OOO. .OOO. ..O.. .OOO. .OOO.`,
  ],
  [
    "!?.,'’-+=:&♥❤ ",
    `
    O .OOO. . .. O O ... ..... .... . .OO.. .OO.OO. .OO.OO. ..
    O O...O . .. O O ... ..O.. .... . O..O. OOOOOOO OOOOOOO ..
    O ....O . .. . . ... ..O.. OOOO O O.O.. OOOOOOO OOOOOOO ..
    O ...O. . .. . . OOO OOOOO .... . .O... OOOOOOO OOOOOOO ..
    O ..O.. . .. . . ... ..O.. OOOO O O.O.O .OOOOO. .OOOOO. ..
    . ..... . .O . . ... ..O.. .... . O..O. ..OOO.. ..OOO.. ..
    O ..O.. O O. . . ... ..... .... . .OO.O ...O... ...O... ..`,
  ],
  [
    'ŁØĐÐÆŒÞ¡¿',
    `
    .O... .OOO.O .OOO.. .OOO.. .OOOOOO .OOOOOO O.... O ..O..
    .O... O...O. .O..O. .O..O. O..O... O..O... OOOO. . .....
    .O.O. O..OO. .O...O .O...O O..O... O..O... O...O O ..O..
    .OO.. O.O.O. OOOO.O OOOO.O OOOOOO. O..OOO. O...O O .O...
    OO... OO..O. .O...O .O...O O..O... O..O... O...O O O....
    .O... O...O. .O..O. .O..O. O..O... O..O... OOOO. O O...O
    .OOOO OOOO.. .OOO.. .OOO.. O..OOOO .OOOOOO O.... O .OOO.`,
  ],
];

/** The rows of each mark that Unicode can take off a letter. */
const ABOVE: Record<string, string> = {
  '\u0300': 'O.. .O.', // À
  '\u0301': '..O .O.', // Á
  '\u0302': '.O. O.O', // Â
  '\u0303': '.OO.O O.OO.', // Ã
  '\u0304': 'OOO', // Ā
  '\u0306': 'O...O .OOO.', // Ă
  '\u0307': 'O', // Ż
  '\u0308': 'O.O', // Ä
  '\u030a': '.O. O.O .O.', // Å
  '\u030b': '..O.O .O.O.', // Ő
  '\u030c': 'O.O .O.', // Č
};
const BELOW: Record<string, string> = {
  '\u0323': '. O', // Ạ
  '\u0326': '... .O. O..', // Ș
  '\u0327': '.O. OO.', // Ç
  '\u0328': '...O. ...OO', // Ą
};

const LETTER_HEIGHT = 7;
export const LINE_GAP = 3;
/** A line is broken at a space once it has so many letters. */
const LINE = /\S\p{M}*(?:.\p{M}*){0,9}(?= |$)|\S+/gu;
const LETTER = /\P{M}\p{M}*/gu;

/** Each letter's rows. */
const SHAPES = new Map(
  FONT.flatMap(([letters, picture]) => {
    const rows = picture.trim().split(/\n */);
    return [...letters].map((letter, at) => [letter, rows.map((row) => row.split(' ')[at])]);
  }),
);

function shapeOf(letter: string): string[] {
  const shape = SHAPES.get(letter);
  if (shape) return shape;
  throw new InputError(
    `${quoted(letter)} needs your browser's fonts, which only the live board can use. ` +
      `Here, use A to Z, accents, digits, and ! ? . , ' - + = : &.`,
    'word',
  );
}

/** A letter's cells, from x = 0, with its marks above y = 0 and below its last row. Other marks are left out. */
function drawLetter([letter, ...marks]: Iterable<string>): { cells: Point[]; width: number } {
  const shape = shapeOf(letter);
  const rowsOf = (mark?: string): string[] => mark?.split(' ') ?? [];
  const above = marks.reverse().flatMap((mark) => (ABOVE[mark] ? [...rowsOf(ABOVE[mark]), ''] : []));
  const rows = [...above, ...shape, ...marks.flatMap((mark) => rowsOf(BELOW[mark]))];
  const width = Math.max(...rows.map((row) => row.length));
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x): Point[] =>
      cell === 'O' ? [[x + ((width - row.length) >> 1), y - above.length]] : [],
    ),
  );
  return { cells, width };
}

/** One line's cells, about x = 0. */
function drawLine(line: string): Point[] {
  const cells: Point[] = [];
  let left = 0;
  for (const letter of line.match(LETTER) ?? []) {
    const drawn = drawLetter(letter);
    cells.push(...drawn.cells.map(([x, y]): Point => [left + x, y]));
    left += drawn.width + 1;
  }
  return cells.map(([x, y]) => [x - ((left - 1) >> 1), y]);
}

export function linesOf(words: string, isOneLine: boolean): string[] {
  const spaced = words.replace(/\s+/g, ' ').trim();
  return isOneLine ? [spaced] : (spaced.match(LINE) ?? []);
}

/** Without the selector that asks for a heart in colour. */
const spelt = (words: string): string => words.toUpperCase().normalize('NFKD').replaceAll('\ufe0f', '');

/** Whether `lettered` draws every letter and mark. */
export const isInFont = (words: string): boolean =>
  [...spelt(words).replace(/\s/g, '')].every((sign) => SHAPES.has(sign) || sign in ABOVE || sign in BELOW);

/** In capitals. */
export function lettered(words: string, isOneLine: boolean = false): Pattern {
  const cells: Point[] = [];
  let free: number | undefined;
  for (const line of linesOf(spelt(words), isOneLine).map(drawLine)) {
    const ys = line.map(([, y]) => y);
    const top = free === undefined ? 0 : free - Math.min(0, ...ys);
    cells.push(...line.map(([x, y]): Point => [x, top + y]));
    free = top + Math.max(LETTER_HEIGHT - 1, ...ys) + 1 + LINE_GAP;
  }
  return patternOf(cells);
}
