import { jsonOf, life } from '../support/commandLine';
import { BLOCK, GLIDER, ruleFileOf, zipOf } from '../support/zips';

const ZIP = zipOf({ 'ships/glider.rle': GLIDER, 'block.rle': BLOCK, 'Own.rule': ruleFileOf('Own', 3) });

test('a zip of many is listed', () => {
  const { status, stderr } = life(['run', '-'], ZIP);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^life: The zip holds 2 patterns:\n {2}block.rle\n {2}ships\/glider.rle\n.*--entry/);
});

test('--entry names a file of it, and --rule may name one of its rules', () => {
  expect(jsonOf(['run', '-', '--entry', 'glider', '--rule', 'Own'], ZIP)).toMatchObject({
    population: '5',
    rule: 'Own',
  });
});
