import { explainStateCell } from '../../../src/analysis/states/why';
import { advance } from '../../../src/engine/Simulation';
import { InputError } from '../../../src/InputError';
import { parseAnyRule } from '../../../src/life/states/parse';
import { WireWorld } from '../../../src/life/states/WireWorld';
import { library } from '../../library/running';
import { pictured, worldDrawn } from '../../support/states';

test.each([
  ['Vote/46789', 'B4678/S35678'],
  ['vote for life / 13579', 'B1357/S02468'],
  ['Margolus/MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15', 'MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15'],
  ['WeightedLife/RS2,RS3,RB3', 'B3/S23'],
  ['WeightedLife/NE0,SW0,RS3,RS4,RB2', 'B2/S34H'],
  ['WeightedLife/NW0,NE0,SW0,SE0,HI7,RS2,RB1', '2/1/7V'],
  ['WeightedLife/NW5,NE5,SW5,SE5,RS1,RB10', 'B2cn/S1e'],
  ['GeneralBinary/C0,NN,S16a,Babbab3ab', 'B1/SV'],
  ['NeumannBinary/201101001100101101001011001101001', 'B13/S024V'],
  ['RulesTable/1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1', 'B3/S23'],
  ['RulesTable/1,0,1,0,0,1,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2', '/2/3'],
  [
    'RulesTable/1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3',
    'WireWorld',
  ],
  ['RulesTable/1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2', 'LifeHistory'],
  ['RulesTable/2,0,0,7,2,0,0', 'RulesTable/2,0,0,0,2'],
  ['R1/T7/C4/NM/GH', '/78/4'],
  ['R3/T5/C8/NM/GH', 'R3,C8,S,B5-48'],
  ['Cyclic CA/r2/t5/c3', 'R2/T5/C3/NM'],
  ['1-D binary/R1,W6E', 'W110'],
  ['1DBinary/r2,w00ae', '1DBinary/R2,WAE'],
  ['1-D totalistic/R2,B3,S4,S2,S2', '1DTotalistic/R2,C0,M1,S2,S4,B3'],
  ['WeightedGenerations/C3,SW0;2;1,RS4,RB6;99', 'R1,C3,S4,B6,NW111101111,021'],
])('%s is %s', (given, name) => expect(parseAnyRule(given).name).toBe(name));

test.each([
  ['WeightedLife/', /names only a family/],
  ['Vote/x', /needs digits.*Vote\/46789/],
  ['WeightedLife/NW1,XX2', /"XX2", which is not one of its fields/],
  ['WeightedLife/NW999', /from -256 to 256 for NW/],
  ['WeightedGenerations/C3,SW0;1', /each of its 3 states/],
  ['WeightedGenerations/C2,SW0;1,PW1', /each of the 8 neighbours/],
  ['GeneralBinary/C0,NX', /NM or NN/],
  ['GeneralBinary/S3c', /runs of a and b/],
  ['NeumannBinary/2012', /digits from 0 to 1/],
  ['RulesTable/3,0,0,0', /for its neighbourhood/],
  ['R11/T1/C3', /from 1 to 10 for its range/],
  ['1DBinary/R1,W100', /up to 2 hexadecimal digits/],
  ['1DTotalistic/R1,C256,B0', /only 255 states/],
  ['NW1,NN2,NE1,RB3', /put WeightedLife\/ before it/],
])('%s is refused with its cause', (text, cause) => {
  expect(() => parseAnyRule(text)).toThrow(InputError);
  expect(() => parseAnyRule(text)).toThrow(cause);
});

test('a rule file keeps a name that is one of MCell’s spellings', () => {
  const file = new WireWorld();
  expect(parseAnyRule('NW1,NN2,NE1,RB3', () => file)).toBe(file);
});

test.each([
  [
    'R1/T2/C3/NM',
    '12 2.',
    /from state 1 to state 2.*2 neighbours in the next state, 2, and needs at least 2/,
  ],
  ['RulesTable/1,0,1,0,3,0,0,0,0,0,0,0,0,0,0,2', '13 21', /to state 2.*odd states.*count of 2/],
  ['NeumannBinary/30', '12 1.', /0 above, 2 to the right, 1 below and 0 to the left/],
  ['1DBinary/R2,W2', '1', /never changes/],
  ['1DBinary/R2,W1', '1', /only on cells in state 2/],
  ['1DBinary/R2,W1', '2', /the 5 nearest cells/],
])('Why gives the reason under %s', (rule, picture, reason) => {
  expect(explainStateCell(worldDrawn(rule, picture), { x: 0n, y: 0n }).sentence).toMatch(reason);
});

test.each([
  ['nine-copies', 8n, 9],
  ['five-copies', 9n, 5],
])('%s makes them', (slug, generations, copies) => {
  const { world } = library.get(slug).open();
  const later = advance(world, generations).pattern;
  expect(later.population).toBe(BigInt(copies) * world.pattern.population);
  expect(pictured(later.crop(world.pattern.bounds))).toBe(pictured(world.pattern));
});
