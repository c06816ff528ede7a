import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jsonOf, life } from '../support/commandLine';

const folder = mkdtempSync(join(tmpdir(), 'search-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(from, soups) {
  const path = join(folder, `${from}.json`);
  writeFileSync(path, life(['search', '--from', from, '--soups', soups, '--threads', '1', '--json']).stdout);
  return path;
}

test('parts on one thread merge into the whole on three, unless they overlap', () => {
  const [first, second] = [saved('0', '70'), saved('70', '130')];
  expect(jsonOf(['search', '--merge', second, first])).toEqual(
    jsonOf(['search', '--soups', '200', '--threads', '3']),
  );
  const { status, stderr } = life(['search', '--merge', first, second, first]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('overlap, so soups 0 to 69 would count twice'),
  ]);
});

test('a rule that explodes is said to', () => {
  const { stdout, stderr } = life(['search', '--rule', 'B2/S', '--soups', '1e9', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ explodes: true, soups: 10, objects: [] });
  expect(stderr).toContain('B2/S explodes');
});

test.each([
  [['search', '--soups', '0'], 'The number of soups must be'],
  [['search', '--rule', 'B3/S23:T9,9'], 'infinite plane'],
  [['run', 'soup:life0/C3'], '"C3" is not a symmetry'],
])('%j is refused', (args, cause) => {
  expect(life(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
