import { explainStateCell } from '../../../src/analysis/states/why';
import { advance } from '../../../src/engine/Simulation';
import { readPattern } from '../../../src/formats/read';
import { checkedRuleAndGrid, parseAnyRule, ruleAndGridOf } from '../../../src/life/notation/ruleAndGrid';
import { traitsOf } from '../../../src/life/pattern/traits';

const open = (rule, data = '2ob2o2bo$b3ob2o$o2b4o$3o2bobo$bob2ob2o$2o2b3o!') =>
  readPattern(`x = 8, y = 6, rule = ${rule}\n${data}`).world;

/** The cells that are not 0 in generations 1, 2 and 9, as Golly 5.1 gave them. */
const FROM_GOLLY = [
  ['R2,C2,S2-4,B3,N@4b1d86', [26, 36, 91]],
  ['R2,C2,S2-4,B3,N@4b1d86L', [25, 45, 101]],
  ['R1,C2,S3-6,B4-5,NW12310a211', [28, 28, 18]],
  ['R1,C2,S20-50,B30-45,NW0a140a148514000a14', [33, 51, 110]],
  ['R1,C3,S4-8,B5-6,NW121102111,021', [39, 32, 104]],
  ['R1,C2,S2-4,B3-4,NW120101213L', [27, 43, 130]],
  ['R2,C2,M1,S22..42,B24..33,NG', [24, 34, 18]],
  ['R2,C2,S22-42,B24-33,NG', [24, 33, 19]],
  ['R2,C4,S8-14,B9-12,NL', [46, 62, 183]],
  ['R1,C2,S2-4,B0,3-4,NL', [66, 31, 70]],
  ['R1,C2,S2-4,12,B0,3-4,NW121202121', [68, 79, 493]],
];
const FROM_LIFEVIEWER = [
  ['r2b5t7s5t9', [35, 66, 71]],
  ['g3r2b0000c0s0002f0z', [39, 28, 15]],
  ['B4XZ/S345YL', [18, 16, 21]],
  ['B2/S12LE', [38, 31, 26]],
  ['B36/S23LV', [19, 22, 50]],
  ['B2/S23LI', [28, 32, 53]],
  ['B2/S13LO', [25, 29, 86]],
  ['B3/S234LB', [23, 31, 83]],
  ['B1/S12LR', [58, 90, 454]],
  ['345/4/4L', [36, 41, 19]],
  ['B03/S2L', [79, 29, 42]],
  ['B45/S34L:T12,10', [16, 6, 0]],
  ['B2o/S2m34H', [34, 39, 34]],
  ['B2-o3m4p/S12p3-p4omH', [18, 28, 16]],
  ['B2-p3o/S12m3p4m/4H', [44, 60, 11]],
  ['B2o/S2m34HHistory', [39, 50, 82]],
  ['W30', [50, 67, 216]],
  ['W105', [37, 46, 137]],
  ['W151', [43, 61, 186]],
  ['M0,2,8,12,1,10,1,11,4,7,3,13,12,11,7,8', [30, 24, 19]],
  ['M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0:P12,10', [30, 30, 18]],
  ['M0,2,8,12,1,10,1,11,4,7,3,13,12,11,7,8:T10,10', [30, 24, 17]],
];

test.each([...FROM_GOLLY, ...FROM_LIFEVIEWER])(
  '%s runs as elsewhere, and its name reads back',
  (rule, populations) => {
    const world = open(rule);
    const after = (generations, engine) => advance(world, generations, { engine }).pattern;
    expect([1n, 2n, 9n].map((generations) => Number(after(generations, 'tiles').population))).toEqual(
      populations,
    );
    expect(after(2n, 'board').equals(after(2n, 'tiles'))).toBe(true);
    const again = { ...world, rule: parseAnyRule(world.rule.name) };
    expect(again.rule.name).toBe(world.rule.name);
    expect(advance(again, 2n).pattern.equals(after(2n))).toBe(true);
  },
);

test.each([
  ['r2b5t7s5t9', 'R2,C0,M1,S5..9,B5..7,NM', undefined],
  ['g3r2b0000c0s0002f0z', 'R2,C3,S0,5-8,10,B7-8', undefined],
  ['r1,c2,s1,b2,n@FFh', 'R1,C0,S1,B2,N@ffH', 'hexagonal'],
  ['R1,C2,S1,B2,NW1111A1111,01l', 'R1,C0,S1,B2,NW1111a1111,01L', 'triangular'],
  ['R2,C2,S1,B2,NH', 'R2,C0,S1,B2,NH', 'hexagonal'],
  ['b54x/s43l', 'B45X/S34L', 'triangular'],
  ['g3b2s1le', '1/2/3LE', 'triangular'],
  ['b2-mp/s3omp4-oh', 'B2o/S34mpH', 'hexagonal'],
  ['B2o/S2m/C3H', '2m/2o/3H', 'hexagonal'],
  ['w030', 'W30', undefined],
])('%s is %s', (text, name, tiling) => {
  const rule = parseAnyRule(text);
  expect([rule.name, traitsOf(rule).tiling]).toEqual([name, tiling]);
});

const SAND = '0;4;8;12;4;12;12;13;8;12;12;14;12;13;14;15';

test.each([
  ['R2,C2,S1,B1,N@ab', '6 hexadecimal digits'],
  ['R2,C2,S1,B1,NW123', '25 or 50 hexadecimal digits'],
  ['R1,C3,S1,B1,NW111101111,01', 'each of its 3 states'],
  ['R1,C2,S1,B8,NW111101111,10', 'needs a bounded grid'],
  ['R51,C2,S1,B1,NG', 'from 1 to 50'],
  ['R251,C2,S1,B1,NL', 'from 1 to 250'],
  ['R1,C2,S1,B1,NLL', 'nothing after NL'],
  ['r2b1s1', '6 hexadecimal digits'],
  ['B4/S1LE', 'only 3'],
  ['1/02/3L', 'has B0'],
  ['1/2/300L', 'from 2 to 256'],
  ['B45/S34L:K20*,20', 'no shift or mirror'],
  ['B1o/S2H', 'has 1o'],
  ['B2o/S23', 'has 2o'],
  ['W257', 'W255'],
  ['M0,1,2', '16 numbers'],
  [`MS,D${SAND}:T9,10`, 'even'],
  [`MS,D15${SAND.slice(1)}`, 'needs a bounded grid'],
])('%s is refused', (text, cause) => {
  expect(() => checkedRuleAndGrid(ruleAndGridOf(text))).toThrow(cause);
});

test("under MCell's spelling of Margolus, sand falls until it meets a wall", () => {
  const { pattern } = advance(open(`MS,D${SAND}`, 'A6$2B!'), 20n);
  expect(pattern.cells().map((cell) => [...cell, pattern.stateAt(...cell)])).toEqual([
    [0, 5, 1],
    [0, 6, 2],
    [1, 6, 2],
  ]);
});

test.each([
  ['B45/S34L', 0n, 0n, /has 2 live neighbours.*survives with 3 or 4\./, 12],
  ['R1,C2,S3-6,B4-5,NW12310a211', 1n, 0n, /add up to 3\..*survives with 3 to 6/, 8],
  [`M${SAND}`, 1n, 0n, /top right of a block.*top left, top right and bottom right cells alive becomes/, 3],
])('Why explains %s', (rule, x, y, sentence, neighbourCount) => {
  const why = explainStateCell(open(rule), { x, y });
  expect(why.sentence).toMatch(sentence);
  expect(why.neighbours.length + why.deadNeighbours.length).toBe(neighbourCount);
});

test.each([
  ['B2o/S2m34', 'must end in H'],
  ['g300r2b5t7s5t9', 'R2,C300,'],
])('%s is refused with "%s"', (text, words) => {
  expect(() => parseAnyRule(text)).toThrow(words);
});
