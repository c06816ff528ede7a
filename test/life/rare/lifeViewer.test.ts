import { explainStateCell } from '../../../src/analysis/states/why';
import { advance } from '../../../src/engine/Simulation';
import { readPattern } from '../../../src/formats/read';
import { writePattern } from '../../../src/formats/write';
import { parseAnyRule } from '../../../src/life/notation/ruleAndGrid';
import { traitsOf } from '../../../src/life/pattern/traits';
import lists from '../../../src/life/rare/golly/publishedNames.json';
import { CYCLE, pictured } from '../../support/states';

const SOUP = '2ob2o2bo$b3ob2o$o2b4o$3o2bobo$bob2ob2o$2o2b3o!';
const PARTICLES = 'AB.DHC$.OE.IA$G..LFJ$KM.NBD!';
const TURNING = '2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15';
const GROWING = '2PCA4,0,4,2,3,14,6,11,5,8,7,9,13,10,12,1,15';

const open = (rule, data = rule.includes('PCA') ? PARTICLES : SOUP) =>
  readPattern(`x = 8, y = 6, rule = ${rule}\n${data}`).world;

// The cells that are not 0 in generations 1, 2 and 9, as LifeViewer gave them.
test.each([
  [TURNING, [26, 26, 29]],
  [GROWING, [26, 29, 56]],
  [`${TURNING}|${GROWING}`, [26, 26, 79]],
  ['B3/S23|B2/S', [21, 20, 5]],
  ['Life|HighLife', [21, 34, 13]],
  ['Unidim3', [61, 31, 115]],
  ['B2/S34H|B24/S2H', [29, 26, 32]],
  ['B1/S1V|B2/S12V', [26, 36, 110]],
  ['345/2/4|23/3/4', [45, 51, 4]],
  ['B45/S34L|B3/S234L', [16, 35, 84]],
  ['M0,2,8,12,1,10,1,11,4,7,3,13,12,11,7,8|M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', [30, 30, 27]],
  ['B1/S12HT', [45, 59, 181]],
  ['12/1/4HT', [52, 78, 234]],
  ['B01/S2HT', [29, 30, 106]],
  ['B1/S1HT|B2/S12HT', [33, 29, 92]],
  ['R2,C2,S2-3,B3,NF', [26, 23, 33]],
  ['R2,C3,S1-3,B2,NFC1E3', [53, 57, 242]],
  ['R1,C2,S2-3,B2,NFE2', [29, 51, 155]],
  ['R3,C2,M1,S2..4,B2..2,NFEC2', [54, 76, 453]],
  ['LeapInvestigator', [20, 33, 15]],
  ['Super', [38, 52, 68]],
  // LifeViewer starts Larger than Life with the second rule, so it was given these the other way round.
  ['R2,C2,S3-12,B5-6|R2,C2,S5-9,B6-8', [39, 48, 193]],
  ['R2,C3,M1,S2..8,B4..5,NN|R2,C3,M1,S3..6,B3..4,NN', [34, 52, 155]],
  ['R1,C2,S2-7,B5-6,NW121202121|R1,C2,S3-6,B4-5,NW121202121', [33, 30, 75]],
])('%s runs as in LifeViewer, and goes on alike from a file', (rule, populations) => {
  const world = open(rule);
  const after = (generations, engine) => advance(world, generations, { engine }).pattern;
  expect([1n, 2n, 9n].map((generations) => Number(after(generations, 'tiles').population))).toEqual(
    populations,
  );
  expect(after(2n, 'board').equals(after(2n, 'tiles'))).toBe(true);
  const saved = readPattern(writePattern('rle', advance(world, 1n)).text).world;
  expect(saved.rule.name).toBe(world.rule.name);
  expect(advance(saved, 8n).pattern.equals(after(9n, 'tiles'))).toBe(true);
});

test('particles go the ways that they do in LifeViewer', () => {
  const theirs = open(GROWING, '4.D$2.2D$.DB.DGB$2.M2DHDB$.M2HBHJ$HMC.AK$2HBK!');
  expect(pictured(advance(open(GROWING), 2n).pattern)).toBe(pictured(theirs.pattern));
});

test.each([
  ['B3/S23', 'B36/S125'],
  ['B3/S23', 'B1/S1V'],
  ['R2,C3,S3-9,B5-6', 'R2,C3,S2-5,B3,NN'],
  ['R2,C2,S3-9,B5-6', 'R2,C2,S22-42,B24-33,NG'],
])('%s and %s take turns, the first in even generations', (even, odd) => {
  let world = open(even);
  for (const rule of [even, odd, even, odd, even])
    world = advance({ ...world, rule: parseAnyRule(rule) }, 1n);
  expect(world.pattern.isEmpty).toBe(false);
  expect(advance(open(`${even} | ${odd}`), 5n).pattern.equals(world.pattern)).toBe(true);
});

test.each(['B3/S135|B2/S5', TURNING])('HashLife runs %s', (rule) => {
  const after = (engine) => advance(open(rule), 37n, { engine }).pattern;
  expect(after('hashlife').equals(after('tiles'))).toBe(true);
});

test('every published name of an alternating or partitioned rule opens', () => {
  const entries = lists.flatMap(({ names }) => names).filter(([, spelling]) => /\||PCA/.test(spelling));
  expect(entries.length).toBeGreaterThan(20);
  expect(entries.map(([name]) => parseAnyRule(name).name)).toEqual(entries.map(([, spelling]) => spelling));
});

test.each([
  ['History', 'LifeHistory', undefined],
  ['investigator', 'LifeInvestigator', undefined],
  ['MerryInvestigator', 'B3-eq4ciqt5ky/S2-c3-k4yz5i8Investigator', undefined],
  ['b21s3ht', 'B12/S3HT', 'hexagonal'],
  ['Star Wars|23/3/4', '345/2/4|23/3/4', undefined],
  ['Maze with Mice|Seeds', 'B37/S12345|B2/S', undefined],
  ['b2s34h|b2os2h', 'B2/S34H|B2o/S2H', 'hexagonal'],
  ['B2/S/C3', '/2/3', undefined],
])('%s is %s', (text, name, tiling) => {
  const rule = parseAnyRule(text);
  expect([rule.name, traitsOf(rule).tiling]).toEqual([name, tiling]);
});

test('under none, every state stays', () => {
  const world = open('none', 'ABC$yO.pA!');
  expect(world.pattern.stateAt(0n, 1n)).toBe(255);
  expect(advance(world, 1000n).pattern.equals(world.pattern)).toBe(true);
});

test.each(['none', 'History', 'One|Two'])('a rule file named %s comes first', (name) => {
  const { rule } = open(name, `2o!\n${CYCLE.replace('Cycle', name)}`);
  expect([rule.name, rule.states]).toEqual([name, 4]);
});

test.each([
  ['B3/S23|', 'needs two rules'],
  ['B3/S23|B2/S|B1/S', 'needs two rules'],
  ['B3/S23|WireWorld', '"WireWorld", which is not a rule that can take turns'],
  ['B3/S23|Jelly', '"Jelly", which is not a rule that can take turns'],
  ['B3/S23|B9/S', 'asks for 9 neighbours'],
  ['B3/S23|B2/SHistory', 'alternates with History'],
  ['B3/S23|B03/S238', 'brings empty space to life'],
  ['R2,C2,S1,B0|R2,C2,S1,B3', 'brings empty space to life'],
  ['M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15|M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0', 'brings empty space'],
  ['B3/S23|/2/3', 'the same states'],
  ['B3/S23|B2/S34H', 'shape of cell'],
  ['R2,C2,S1,B3|R3,C2,S1,B3', 'range'],
  ['2PCA4,0,1,2', 'needs 16 numbers'],
  [TURNING.replace(',12,', ',x,'), 'needs 16 numbers'],
  [TURNING.replace(',0,', ',1,'), 'must be 0'],
  ['B4/S1HT', 'a cell has only 3'],
  ['B1/S1HTHistory', 'marks on a tripod'],
  ['R2,C2,S1,B2,NFC0', 'ranges from 1 to 500'],
  ['R2,C2,S1,B2,NFE501', 'ranges from 1 to 500'],
  ['R2,C2,S1,B2,NFC1C2', 'nothing after NF'],
  ['R1,C2,S2-3,B3,P50,90', 'by chance'],
  ['R1,D0,S2-3,B1,4,NN', 'deficient'],
  ['R1,I8,S2-3,B3,NM', 'integer rules'],
  ['R2,B3,S2,3,8,G0-1-1,NB', 'extended Generations'],
  ['R2,C2,S2-3,B4,N@', '#R lines'],
  ['B2-ahi8/S14/NC2', 'isotropic rule of range 2'],
  ['B2ec4x_S2x_NV2', 'isotropic rule of range 2'],
  ['1ca2x/2aa/3/V2', 'isotropic rule of range 2'],
])('%s is refused: %s', (text, cause) => {
  expect(() => parseAnyRule(text)).toThrow(cause);
});

test.each([
  ['B3/S23|B2/S', '3o!', 0n, 'turn of B3/S23. This cell has 2 live neighbours. This cell stays'],
  ['B3/S23|B2/S', '3o!', 1n, 'turn of B2/S. This cell has 2 live neighbours. This cell goes'],
  [TURNING, 'H.B!', 0n, 'from the left and right. In this rule it then sends particles left and right.'],
  [TURNING, '.A!', 0n, 'No particle comes into this cell. In this rule it is then empty.'],
  ['/2/3|2/2/3', 'AB!', 0n, 'A dying cell cannot be born'],
  ['none', 'AB!', 0n, 'never change'],
])('Why under %s, of %s in generation %d', (rule, data, generation, words) => {
  expect(explainStateCell({ ...open(rule, data), generation }, { x: 1n, y: 0n }).sentence).toContain(words);
});
