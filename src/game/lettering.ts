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
];

const LINE_HEIGHT = 10;
/** A line is broken at a space once it has so many letters. */
const LINE = /\S.{0,9}(?= |$)|\S+/g;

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
    `${quoted(letter)} cannot be written in cells. Use A to Z, digits, and ! ? . , ' - + = : &.`,
    'word',
  );
}

/** One line's cells, about x = 0. */
function cellsOf(line: string, top: number): Point[] {
  const shapes = [...line].map(shapeOf);
  return shapes[0].flatMap((_, y) => {
    const row = shapes.map((shape) => shape[y]).join('.');
    return [...row].flatMap((cell, x): Point[] => (cell === 'O' ? [[x - (row.length >> 1), top + y]] : []));
  });
}

/** Letters whose marks Unicode does not take apart. */
const PLAIN: Record<string, string> = { Ł: 'L', Ø: 'O', Đ: 'D', Ð: 'D', Æ: 'AE', Œ: 'OE', Þ: 'TH' };

/** In capitals, without accents. */
export function lettered(words: string): Pattern {
  const plain = words
    .toUpperCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/./gu, (letter) => PLAIN[letter] ?? letter);
  const lines = plain.match(LINE) ?? [];
  return patternOf(lines.flatMap((line, at) => cellsOf(line, at * LINE_HEIGHT)));
}
