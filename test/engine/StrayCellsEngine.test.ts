import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { simulate } from '../../src/engine/Simulation';
import { parseTopology } from '../../src/life/notation/gridNotation';
import { worldOf } from '../../src/life/pattern/World';
import { drawn } from '../support/pictures';
import { BGOLLY, describeWithGolly } from '../support/programs';
import { soup } from './arbitraries';

test('cells off the grid are there until the first step, in which those that touch it count', () => {
  const pattern = drawn('OOO', -1, -4).union(drawn('OO OO', 50, 50));
  const engine = simulate(worldOf({ pattern, topology: parseTopology('P6,6') }));
  engine.advance(0n);
  expect(engine.population()).toBe(7n);
  engine.advance(1n);
  expect(engine.pattern().cells()).toEqual([[0, -3]]);
});

describeWithGolly('a soup that lies one cell off its grid', () => {
  const folder = mkdtempSync(join(tmpdir(), 'strays-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  const pattern = soup(20, 20, 5, 0.35);
  const places = Array.from({ length: 20 }, (_, at) => BigInt(at));
  const rle = places.map((y) => places.map((x) => (pattern.isAlive(x, y) ? 'o' : 'b')).join('')).join('$\n');

  test.each(['P20,20', 'T20,20', 'T20+3,20', 'K20*,20', 'C20,20', 'S20', 'T20,0'])(
    'runs as in Golly on %s',
    (grid) => {
      const file = join(folder, 'soup.rle');
      writeFileSync(file, `#CXRLE Pos=-11,-9\nx = 20, y = 20, rule = B3/S23:${grid}\n${rle}!\n`);
      const printed = execFileSync(BGOLLY, ['-m', '8', '-i', '1', file], { encoding: 'utf8' });
      const expected = [...printed.matchAll(/^\d+: (\d+)$/gm)].slice(1).map((match) => BigInt(match[1]));
      expect(expected).toHaveLength(8);

      for (const name of ['board', 'tiles', undefined]) {
        const world = worldOf({ pattern: pattern.translate(-11n, -9n), topology: parseTopology(grid) });
        const engine = simulate(world, { engine: name });
        expect(expected.map(() => (engine.advance(1n), engine.population()))).toEqual(expected);
      }
    },
  );
});
