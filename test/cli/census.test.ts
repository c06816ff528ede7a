import { jsonOf, life } from '../support/commandLine';

test('prints a table, commonest first', () => {
  expect(life(['census', 'r-pentomino']).stdout.split('\n').slice(0, 3)).toEqual([
    'Settles at generation 1,103 with 116 cells:',
    '  8  Block    xs4_33',
    '  6  Glider   xq4_153',
  ]);
});

test('--json has the public fields and no others', () => {
  const { objects, ...rest } = jsonOf(['census', 'acorn']);
  expect(rest).toEqual({ settlesAt: '5206', population: '633' });
  expect(objects).toContainEqual({ apgcode: 'xq4_153', name: 'Glider', count: 13 });
});

test('says so when nothing is left, or when the pattern does not settle', () => {
  expect(life(['census', 'diehard']).stdout).toBe('No cells are left at generation 130.\n');
  expect(life(['census', 'gosper-glider-gun']).stdout).toContain('did not settle');
});
