import fc from 'fast-check';
import { readPattern } from '../../src/formats/read';
import { WRITABLE_FORMATS, writePattern } from '../../src/formats/write';
import { formatRuleAndGrid } from '../../src/life/notation/gridNotation';
import { parseRuleAndGrid } from '../../src/life/notation/ruleAndGrid';
import { worldOf } from '../../src/life/pattern/World';
import { patterns } from '../formats/samples';
import { gollyWorld } from '../support/golly';
import { describeWithGolly } from '../support/programs';

function expectSameAsGolly(text) {
  const { world } = readPattern(text);
  const golly = gollyWorld({ text }, world.generation);
  expect(world.pattern.cells()).toEqual(golly.pattern.cells());
  expect([formatRuleAndGrid(world), world.generation]).toEqual([formatRuleAndGrid(golly), golly.generation]);
}

describeWithGolly('files', () => {
  // Golly takes every digit for a live cell.
  test.each(WRITABLE_FORMATS.map(({ name }) => name).filter((name) => name !== 'csv' && name !== 'json'))(
    'Golly reads the %s that we write as we do',
    (format) => {
      const about = { name: 'Two\nlines', author: '3o!', comments: ['', '*O'.repeat(15_000)] };
      const rules = fc.constantFrom('B3/S23', 'B36/S23', 'B2/S', 'B2-a/S12', 'B3/S23:T700,300');
      const opens = (pattern, rule, generation) =>
        expectSameAsGolly(
          writePattern(format, worldOf({ pattern, generation, ...parseRuleAndGrid(rule) }), about).text,
        );
      fc.assert(fc.property(patterns, rules, fc.bigInt({ min: 0n, max: 10n ** 30n }), opens), {
        seed: 3,
        numRuns: 15,
      });
    },
  );

  test.each([
    'x = 3, y = 3, rule = B3/S23:T10,7\nbo$2bo$3o!',
    'x = 30, y = 3, rule = B3/S23:T10,7\nbo$2bo$3o!',
    'x = 0, y = 0, rule = B3/S23:P9,8\nbo$2bo$3o!',
    'x = 3, y = 3, rule = B3/S23:T0,8\nbo$2bo$3o!',
    'x = 3, y = 30, rule = B3/S23:T0,8\nbo$2bo$3o!',
    'x = 6, y = 6, rule = B3/S23:T4,4\n6o$o$o$o$o$6o!',
    '#CXRLE Pos=1,1\nx = 6, y = 6, rule = B3/S23:T4,4\n6o$o$o$o$o$6o!',
    '#CXRLE Gen=5\n#CXRLE Pos=-7,9\nx = 1, y = 1\no!',
    '#C first\n#CXRLE Pos=5,5\nx = 1, y = 1\no!',
    '#r 23/36\nx = 5, y = 1\n0o2?xy.A!',
    'x = 2, y = 1\n#r B2/S\n2o!',
    'x = 2, y = 1, rule = B36/S23\n#r B2/S\n2o!',
    '!Name: A\n\n.O\n\n!note\n2.3O',
    '\n.*,*\n\n$0 *\n',
    '#Life 1.05\n#R 23/36\n#P -3 -3\n*.*\n\n.\n*\n#P -3 -3\n**',
    '#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L .A$2.A$3A\n',
    '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 20x11\n#WRAP 1\n#L .A$2.A$3AC\n',
    '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 21x10\n#WRAP 0\n#L $3.A$4.A$2.3A\n',
    '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 21x10\n#L .A$2.A$3A\n',
  ])('we read %j as Golly does', expectSameAsGolly);
});
