import { readPattern } from '../../../src/formats/read';
import { underRule } from '../../../src/game/underRule';
import { formatRuleAndGrid } from '../../../src/life/notation/gridNotation';
import { parseAnyRule } from '../../../src/life/notation/ruleAndGrid';
import {
  DISPUTED_NAMES,
  isSameName,
  NAMED_RULES,
  NAMED_STATE_RULES,
  UNLISTED_RULES,
} from '../../../src/life/notation/ruleNames';
import lists from '../../../src/life/rare/golly/publishedNames.json';
import { CYCLE } from '../../support/states';

const entries = lists.flatMap(({ names }) => names);
const under = (rule, more = '') => readPattern(`x = 2, y = 1, rule = ${rule}\n2o!\n${more}`);

/** A name with two meanings has the first. */
const meanings = [...new Map(entries.toReversed())];
/** Alternating and partitioned rules, some of which may not run. */
const isUnusual = ([, spelling]) => /\||PCA/.test(spelling);

test('every name opens as its spelling', () => {
  const usual = meanings.filter((entry) => !isUnusual(entry));
  const opened = usual.map(([name]) => [name, under(`${name}:T400,400`).world]);
  expect(usual.length).toBeGreaterThanOrEqual(700);
  expect(opened.map(([name, { rule, pattern }]) => [name, rule.name, pattern.population])).toEqual(
    usual.map(([name, spelling]) => [name, parseAnyRule(spelling).name, 2n]),
  );
});

test('the name of an alternating or partitioned rule is read or refused as its spelling is', () => {
  const outcome = (text) => {
    try {
      return parseAnyRule(text).name;
    } catch (error) {
      return error.message;
    }
  };
  for (const [name, spelling] of meanings.filter(isUnusual)) {
    const refusal = `The rule "${name}" stands for ${spelling}, which this program does not run.`;
    expect(outcome(name)).toBe(outcome(spelling).startsWith('The rule') ? refusal : outcome(spelling));
  }
});

test('none is a name that is built in, or disputed', () => {
  const own = [...NAMED_RULES, ...UNLISTED_RULES, ...NAMED_STATE_RULES].flatMap(({ names }) => names);
  const taken = [...own, ...Object.keys(DISPUTED_NAMES)];
  expect(
    taken.filter((name) => entries.some(([other]) => other[0] === name[0] && isSameName(name, other))),
  ).toEqual([]);
});

// The spellings are LifeViewer's, but for the last, which is MCell's.
test.each([
  ['Maze with Mice', 'B37/S12345'],
  ['maze_with_mice', 'B37/S12345'],
  ['HighLife without Death', 'B36/S012345678'],
  ['9:43 at Knight', '237/34578/4'],
  ['9:43 at Knight:P20,30', '237/34578/4:P20,30'],
  ['GeologyHistory', 'B3578/S24678History'],
  ['Walled Cities Super:T20,30', 'B45678/S2345Super:T20,30'],
  ['FlockInvestigator', 'B3/S12Investigator'],
  ['olife', 'B2in3/S2-in3'],
  ['Seeds (2)', 'B2/S'],
])('%s is %s', (name, spelling) => {
  const { world, notices } = under(name);
  expect([formatRuleAndGrid(world), notices]).toEqual([spelling, []]);
});

test('capitals tell two names apart', () => {
  expect(parseAnyRule('OLife').name).toMatch(/^MAP/);
});

test('a name of two rules is the first, with a notice of the other', () => {
  const { world, notices } = under('Majority');
  expect([world.rule.name, notices]).toEqual([
    'B45678/S5678',
    [expect.stringContaining('also used for R4,')],
  ]);
});

test('so it is when the name is given in place of a file’s rule', () => {
  expect(underRule(under('B3/S23'), 'Majority:T9,9').notices).toEqual(under('Majority').notices);
});

test('only a plain rule’s name takes History', () => {
  expect(() => parseAnyRule('BloomerangHistory')).toThrow('stands for 234/34678/24History');
});

test.each([
  ...['Amoeba', 'AmoebaHistory', 'JvN29', 'JvN-32', 'LifeInvestigator', 'W110', 'W110History', 'W45'],
  ...['B2o_S2m34H', 'B45_S34L', 'SLO', 'r2b5t7s5t9', 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15'],
])('a rule file named %s comes first', (name) => {
  const { world, notices } = under(name, CYCLE.replace('Cycle', name));
  expect([world.rule.name, world.rule.states, notices]).toEqual([name, 4, []]);
});

test.each([
  'local g = golly()\nlocal part = pattern("bo$2bo$3o!")',
  'import golly as g\ng.new("")',
  'from glife.base import *\npart = pattern("3o!")',
])('a script for Golly is refused as one: %j', (text) => {
  expect(() => readPattern(text)).toThrow('scripts are not run');
  expect(readPattern(`${text}\nx = 2, y = 1\n2o!`).world.pattern.population).toBe(2n);
});
