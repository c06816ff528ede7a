import fc from 'fast-check';
import { readPattern } from '../../src/formats/read';
import { patternOf } from '../../src/life/pattern/PatternBuilder';
import { drawn, GLIDER } from '../support/pictures';

export const GLIDER_CELLS = drawn(GLIDER).cells();

/** The same glider at (0, 0) in every format. */
export const SAMPLES = {
  rle: '#N Glider\n#O Richard K. Guy\n#C The smallest spaceship.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n',
  'bare RLE': 'bo$2bo$3o!\n',
  plaintext: '!Name: Glider\n!Author: Richard K. Guy\n!The smallest spaceship.\n.O.\n..O\nOOO\n',
  picture: '.*.\n..*\n***\n',
  life105: '#Life 1.05\n#D The smallest spaceship.\n#N\n#P 0 0\n.*\n..*\n***\n',
  life106: '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n',
  macrocell: '[M2] (sample)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n',
  csv: '0,1,0\n0,0,1\n1,1,1\n',
  json: '[\n[0,1,0],\n[0,0,1],\n[1,1,1]\n]\n',
  dblife: '! The smallest spaceship.\n1k1h@!\n.O\n2.O\n3O\n',
  xlife: '#C The smallest spaceship.\n#R 1 1\n0 -1\n1 0\n-1 1\n0 1\n1 1\n',
  mcell: '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D The smallest spaceship.\n#L .A$2.A$\n#L 3A\n',
};

export const cellsIn = (input) => readPattern(input).world.pattern.cells();
export const noticesOf = (input) => readPattern(input).notices.join('\n');

/** A few clumps of cells and long runs, either side of the origin. */
export const patterns = fc
  .array(
    fc.tuple(
      fc.integer({ min: -120, max: 120 }),
      fc.integer({ min: -100, max: 100 }),
      fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 200 })),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((runs) => patternOf(runs.flatMap(([x, y, length]) => Array.from({ length }, (_, dx) => [x + dx, y]))));
