import { census } from '../../../src/analysis/census';
import { xOf, yOf, stateOf } from '../../../src/analysis/cells';
import { stepperFor, whyNoObjects } from '../../../src/analysis/stepperFor';
import { advance } from '../../../src/engine/Simulation';
import { readPattern } from '../../../src/formats/read';
import { Names } from '../../../src/library/Names';
import { objectAt } from '../../../src/library/objectAt';
import { reportIdentity } from '../../../src/library/reports';
import { resolvePattern } from '../../../src/library/resolve';
import { parseAnyRule } from '../../../src/life/notation/ruleAndGrid';
import { stateCountOf } from '../../../src/life/pattern/World';
import { searchBatch } from '../../../src/search/batch';
import { parsePlan } from '../../../src/search/plan';
import { SEARCH_RESULT } from '../../../src/search/resultSchema';
import { catagolueUrl } from '../../../src/web/presenters/catagolue';
import { diceFrom, listed, pictured, soupOf, worldDrawn } from '../../support/states';
import { library, named, orientationsOf } from '../worlds';

const names = new Names(library);
const batchOf = (fields) => searchBatch({ ...parsePlan(fields), lifespanToBeat: 0 });
const codesOf = ({ objects }) => objects.map(({ apgcode }) => apgcode);

test.each([
  '345/2/4',
  'B2-a/S12/C256',
  '34/2/5H',
  '12/2/3V:K8*,8',
  '345/2/4:S8',
  '345/2/4:T8,0',
  'R2,C4,S4-9,B5-7,NC:T8,8',
  'R3,C0,M1,S2..4,B2..3,N3:P9,9',
  'R2,C2,S3-8,B0-4',
  'R1,C3,S2-5,B3,6,NW12a301142',
])('a list of cells is stepped as StateBoard does under %s', (rule) => {
  const states = stateCountOf(parseAnyRule(rule.split(':')[0]));
  let { world } = readPattern(soupOf(rule, states, 8, 8, diceFrom(1)));
  const stepper = stepperFor(world);
  let cells = stepper.cellsOf(world.pattern);
  for (let time = 0; time < 3; time++) {
    [cells, world] = [stepper.step(cells, time), advance(world, 1n, { engine: 'state-board' })];
    expect(cells.map((cell) => `${xOf(cell)},${yOf(cell)}:${stateOf(cell)}`)).toEqual(listed(world.pattern));
  }
  expect(cells).not.toEqual([]);
});

// The soups and the codes are those of apgsearch 4.2.
test.each([
  ['g4b34s23', 'C1', '14', 'xp24_oos777sooz113eee311_y0g'],
  ['g4b34s23', 'C1', '25', 'xq6_4bmsz011_ak8z2_a'],
  ['g8b3s23', '8x32', '6', 'xp32_0gwk8z0131_27mu8_07k2_21_w2u8'],
  ['Bosco', 'C1', '3', 'xq6_gsvvvvvvsgz37foggof73'],
  ['Bosco', 'C1', '3', 'xq12_gsvvfvvsgz37doood73'],
])('under %s in %s, soup %s leaves %s, and the code opens that object', (rule, symmetry, from, apgcode) => {
  const result = batchOf({ rule, symmetry, from, soups: '1' });
  expect(codesOf(SEARCH_RESULT.parse(result))).toContain(apgcode);
  const world = named(`${apgcode}/${rule}`);
  const turned = advance({ ...world, pattern: world.pattern.turn() }, 1n);
  expect(reportIdentity(turned, names).apgcode).toBe(apgcode);
});

test('a soup that grows ends within its budget, and is listed', () => {
  expect(batchOf({ rule: 'B23/S23/C3', soups: '1' })).toMatchObject({ objects: [], unsettled: ['life0'] });
});

test('objects in each other’s range are two if neither affects the other', () => {
  expect(census(worldDrawn('23/3/3', '11.11 11.11')).objects).toEqual([{ apgcode: 'xs4_33', count: 2 }]);
  expect(census(worldDrawn('23/3/3', '11.. 1..1 ..11')).objects).toEqual([{ apgcode: 'xs6_39c', count: 1 }]);
});

test('ships that will meet have not settled', () => {
  const gap = '.'.repeat(100);
  expect(census(worldDrawn('/2/3', `12${gap}21 12${gap}21`))).toMatchObject({
    settlesAt: '0',
    objects: [{ count: 2 }],
  });
  expect(census(worldDrawn('/2/3', `21${gap}12 21${gap}12`)).settlesAt).not.toBe('0');
});

test.each([
  ['NM', 1],
  // On hexagons two of the turns are a triangle, and two a bent line.
  ['NH', 2],
  // This neighbourhood has no symmetry.
  ['N@c0', 4],
])('under %s, an L turned four ways is %i kinds of object', (neighbourhood, kinds) => {
  const rule = `R1,C3,S0-2,B,${neighbourhood}`;
  const { spelling } = stepperFor(worldDrawn(rule, '1'));
  const codeOf = (pattern) => {
    const cells = stepperFor(worldDrawn(rule, '1')).cellsOf(pattern);
    return spelling.symmetries.map((way) => spelling.encode(cells, way)).sort()[0];
  };
  const turns = orientationsOf(worldDrawn(rule, '1. 11').pattern).slice(0, 4);
  expect(new Set(turns.map(codeOf)).size).toBe(kinds);
});

test.each([
  ['xq1_03_3/g3b2s', '/2/3', '02345678/2345678/3'],
  // Each cell of the block has three live neighbours, and an empty cell sees one, two or four.
  ['xs4_33/R2,C3,S3,B5', 'R2,C3,S3,B', 'R2,C3,S0-24,B3,5-24'],
])('%s works from %s to %s', (source, minRule, maxRule) => {
  expect(reportIdentity(named(source), names)).toMatchObject({ minRule, maxRule });
});

test('a dying cell belongs to its object', () => {
  expect(objectAt(worldDrawn('/2/3', '21 21'), { x: 0n, y: 0n }, names)).toMatchObject({
    apgcode: 'xq1_03_3',
  });
});

test('a code with layers needs a rule that has such states', () => {
  expect(pictured(resolvePattern(library, 'xq1_003_33_3', '/2/4').world.pattern)).toBe('231 231');
  expect(() => named('xq1_03_3')).toThrow('Give its rule');
  expect(() => named('xq1_003_33_3/g3b2s')).toThrow('not of a rule with 3 states');
  expect(() => named('xq1_3_3/g3b2s')).toThrow('not of a rule with 3 states');
  expect(() => named('xq1_03_3/WireWorld')).toThrow('WireWorld has none');
  expect(() => named('xq1_03_3//2/3:T8,8')).toThrow('has no grid');
});

test.each([
  ['WireWorld', 'not a rule like Life'],
  ['R1,C2,S3-4,B4-5,NL', 'depends on where it lies'],
  ['R2,C3,S1,B0', 'empty space'],
])('%s has no objects, and no search', (rule, cause) => {
  expect(whyNoObjects(parseAnyRule(rule))).toContain(cause);
  expect(() => parsePlan({ rule })).toThrow(cause);
});

test.each([
  ['Star Wars', 'g4b2s345'],
  ['B2-a/S12/C3', 'g3b2-as12'],
  ['34/2/5H', 'g5b2s34h'],
  ['Bosco', 'r5b34t45s34t58'],
  ['R2,C4,S4-8,B5-7', 'g4r2b5t7s5t9'],
  ['R2,C2,S0,2,B1,24', 'r2b800001s000002z'],
  ['R2,C2,S2,B2,NN', undefined],
  ['R8,C2,S2,B2', undefined],
])('Catagolue spells %s as %s', (rule, spelt) => {
  expect(catagolueUrl('xs4_33', parseAnyRule(rule))?.split('/').at(-1)).toBe(spelt);
});
