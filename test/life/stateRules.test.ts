import { InputError } from '../../src/InputError';
import { checkedRuleAndGrid, parseAnyRule, ruleAndGridOf } from '../../src/life/notation/ruleAndGrid';
import { Rule } from '../../src/life/Rule';

test.each([
  ['345/2/4', 4, ['B2/S345/C4', 'b2/s345/4', 'B2/S345/G4', 'g4b2s345', 'C4/B2/S345', '543/2/4', 'star wars']],
  ['/2/3', 3, ['B2/S/C3', 'g3b2s', 'Brian’s Brain', 'BriansBrain']],
  ['34/2/5H', 5, ['B2/S34/C5H', 'B2/S34H/5']],
  ['12/2-a/256', 256, ['B2-a/S12/C256']],
  ['LifeHistory', 7, ['lifehistory', 'B3/S23History', '23/3History']],
  ['LifeSuper', 26, ['B3/S23Super']],
  ['B36/S23History', 7, ['b36s23history', 'HighLifeHistory']],
  ['R5,C0,M1,S34..58,B34..45,NM', 2, ['r5,c2,m1,s34..58,b34..45', '5,34,45,34,58', "Bosco's rule"]],
  ['R5,C0,S33-57,B34-45', 2, ['R5,C2,S33-57,B34-45,NM', 'R5, C1, S33-57, B34-45']],
  ['R500,C3,S,B4,6-9,N+', 3, []],
  ['R9,C0,M1,S1,3,5..7,B3..3,NM', 2, ['R9,C0,M1,S1..1,3,5-7,B3']],
  ['WireWorld', 4, ['wireworld']],
  ['Langtons-Ant', 10, ["Langton's ant"]],
])('%s has %i states, and other spellings', (name, states, spellings) => {
  for (const text of [name, ...spellings])
    expect([text, parseAnyRule(text)]).toMatchObject([text, { name, states }]);
});

test('a Generations rule of two states is a plain rule', () => {
  expect(parseAnyRule('23/3/2').equals(Rule.LIFE)).toBe(true);
});

test.each([
  ['345/2/257', 'from 2 to 256'],
  ['345/2/1', 'from 2 to 256'],
  ['345/02/4', 'has B0'],
  ['349/2/4', '9'],
  ['R501,C2,S1,B1', 'range from 1 to 500'],
  ['R2,C300,S1,B1', 'more than 256 states'],
  ['R2,C2,S9-3,B1', 'rising range'],
  ['R1,C2,S2-30,B3', 'only 9'],
  ['R2,C2,S1,B1,NQ', 'after N'],
  ['R2,C3,S1,B0', 'needs a bounded grid'],
  ['R5,C2,S1,B1:T9,40', 'at least 10'],
  ['R5,C2,S1,B1:K40*,40', 'no shift or mirror'],
  ['StateInvestigator', 'Investigator'],
  ['Nobili32', 'Golly builds in'],
  ['Evoloop', /needs the file Evoloop\.rule.*--rules/],
])('%s is refused', (text, cause) => {
  const read = () => checkedRuleAndGrid(ruleAndGridOf(text));
  expect(read).toThrow(InputError);
  expect(read).toThrow(cause);
});

test.each(['../Secret', '/etc/passwd', 'a/../b', 'a\\b', '..', 'a\0b'])(
  '%j is never sought as a file',
  (name) => {
    const find = jest.fn();
    expect(() => parseAnyRule(name, find)).toThrow(InputError);
    expect(find).not.toHaveBeenCalled();
  },
);
