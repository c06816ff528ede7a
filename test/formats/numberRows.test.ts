// Rows of 0 and 1, as CSV and as arrays.
import { readPattern } from '../../src/formats/read';
import { writePattern } from '../../src/formats/write';
import { InputError } from '../../src/InputError';
import { worldOf } from '../../src/life/pattern/World';
import { drawn, GLIDER } from '../support/pictures';
import { cellsIn, GLIDER_CELLS, noticesOf } from './samples';

test.each([
  '010\n001\n111\n',
  '0 1 0\n0 0 1\n1 1 1',
  '  0  1  0\n  0  0  1\n  1  1  1',
  '0,1,0\r\n0,0,1\r\n1,1,1\r\n',
  '0, 1, 0,\n0, 0, 1,\n1, 1, 1,',
  '"0";"1";"0"\n"0";"0";"1"\n"1";"1";"1"',
  '0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0',
  'FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE',
  ',1,\n,,1\n1,1,1',
  ';1\n;;1\n1;1;1',
  '\t1\t\n\t\t1\n1\t1\t1\n',
  ',x,\n,,x\nx,x,x',
  '\tX\t\n\t\tX\nX\tX\tX',
  '[[0,1,0],[0,0,1],[1,1,1]]',
  JSON.stringify(
    [
      [0, 1],
      [0, 0, 1],
      [1, 1, 1],
    ],
    null,
    2,
  ),
  '[\n  [0, 1, 0], // top\n  /* middle */ [0, 0, 1],\n  [1, 1, 1],\n];',
  '[[false, true], [null, null, true], ["1", "1", "1"]]',
  '[0, 1, 0],\n[0, 0, 1],\n[1, 1, 1],',
  '[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]',
])('%j is a glider', (text) => {
  expect([cellsIn(text), noticesOf(text)]).toEqual([GLIDER_CELLS, '']);
});

test.each([
  'A,B,C\n0,1,0\n0,0,1\n1,1,1',
  '0,1,2\n0,1,0\n0,0,1\n1,1,1',
  'sep=;\n0;1;0\n0;0;1\n1;1;1',
  'const board = new Board([[0,1,0],[0,0,1],[1,1,1]]);',
  'x = [[0,1,0],[0,0,1],[1,1,1]]',
  '{"width": 3, "cells": [[0,1,0],[0,0,1],[1,1,1]]}',
])('%j is a glider with words before it', (text) => {
  expect(cellsIn(text)).toEqual(GLIDER_CELLS);
  expect(noticesOf(text)).toMatch(/^Text before the pattern was ignored/);
});

test.each([',,\n,1,\n,,\n1,1,1', '\t\t\n\t1\t\n\t\t\n1\t1\t1', '[[], [0,1,0], [], [1,1,1]]'])(
  'the blank rows of %j are dead cells',
  (text) => expect(cellsIn(text)).toEqual(drawn('... .O. ... OOO').cells()),
);

test('rows may be longer than the part of a line that tells its format', () => {
  const pattern = drawn(`${'O..'.repeat(2000)} ${'.OO'.repeat(2000)}`);
  for (const format of ['csv', 'json']) {
    expect(cellsIn(writePattern(format, worldOf({ pattern })).text)).toEqual(pattern.cells());
  }
});

test.each([
  '.1.\n..1\n111',
  '.0.\n..0\n000',
  ' 1\n  1\n111',
  ',x,\n,,x\nxxx',
  'Found in [[1970]]:\n\n.O.\n..O\nOOO',
  '.O.\n..O\nOOO\n\nIts corners:\n\n1, 0, 1',
  'Try this\n```\nx = 3, y = 3\nbo$2bo$3o!\n```\nor [[0,1],[1,1]]',
])('%j is no table of numbers', (text) => expect(cellsIn(text)).toEqual(GLIDER_CELLS));

test.each([
  ['1 1\n1 1', /not as x and y/],
  ['0 1\n1 0', /as the x and y/],
  ['[[0,0],[0,1],[1,0],[1,1]]', /not as x and y/],
  ['0,1,0\n\n1,1,1', /Empty lines were skipped/],
])('%j says what was guessed', (text, notice) => expect(noticesOf(text)).toMatch(notice));

test.each([
  ['0,1,0\n0,2,1\n1,1,1', /0 or 1, not "2" \(line 2/],
  ['0,7,0\n0,0,1\n1,1,1', /0 or 1, not "7" \(line 1/],
  ['0,1,0\n0,0,1\n1,1,?', /0 or 1, not "\?" \(line 3/],
  ['1,0\n2,1\n0,2\n1,2\n2,2', /0 or 1, not "2" \(line 2/],
  ['[[1,0],\n[2,1]]', /0 or 1, not "2" \(line 2/],
  ['#DIV/0!,1,0\n0,0,1\n1,1,1', /not "#DIV\/0!" \(line 1/],
  ['[[NaN,1,0],[0,0,1],[1,1,1]]', /not "NaN"/],
  ['[[0,1],[1', /cut short/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readPattern(text)).toThrow(InputError);
  expect(() => readPattern(text)).toThrow(cause);
});

test('they are written as a spreadsheet and a program expect', () => {
  const world = worldOf({ pattern: drawn(GLIDER) });
  expect(writePattern('csv', world).text).toBe('0,1,0\n0,0,1\n1,1,1\n');
  expect(JSON.stringify(JSON.parse(writePattern('json', world).text))).toBe('[[0,1,0],[0,0,1],[1,1,1]]');
  expect(JSON.parse(writePattern('json', worldOf()).text)).toEqual([[0]]);
});
