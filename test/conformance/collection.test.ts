import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { advance } from '../../src/engine/Simulation';
import { openPatternAt } from '../../src/files/openPattern';
import { InputError } from '../../src/InputError';
import { COLLECTION, collectionFiles, gollyWorld, strobes } from '../support/golly';
import { describeWithGolly } from '../support/programs';

const GENERATIONS = 32n;
const MOST_CELLS_COMPARED = 300_000n;
const TWO_STATE_RULE = /^(|LifeHistory|[BS]\d[^/]*(\/[^/]*)?|\d*\/\d*)$/i;

/** The rule that a file states, without its grid, found without the reader that is under test. */
function statedRule(path) {
  const bytes = readFileSync(path);
  const text = (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString('latin1');
  return /^(?:x ?=.*rule ?= ?|#R |#RULE |#GOLLY )([^\s:]+)/m.exec(text)?.[1] ?? '';
}

describeWithGolly('Golly’s collection', () => {
  const files = collectionFiles().map((name) => ({
    name,
    path: join(COLLECTION, name),
    rule: statedRule(join(COLLECTION, name)),
  }));
  const twoState = files.filter(({ rule }) => TWO_STATE_RULE.test(rule));

  test('has at least 205 two-state files', () => {
    expect(twoState.length).toBeGreaterThanOrEqual(205);
  });

  for (const { name, path, rule } of twoState) {
    test(`${name} agrees with Golly after ${GENERATIONS} generations`, () => {
      const ours = advance(openPatternAt(path).world, GENERATIONS);
      const isPlaced = !strobes(ours.rule);
      const algorithm = rule === 'LifeHistory' ? 'RuleLoader' : isPlaced ? 'HashLife' : 'QuickLife';
      const { pattern } = gollyWorld({ path }, ours.generation, algorithm);
      expect(ours.pattern.population).toBe(pattern.population);
      if (isPlaced) expect(ours.pattern.bounds).toEqual(pattern.bounds);
      if (pattern.population > MOST_CELLS_COMPARED) return;
      expect(ours.pattern.moveTo(0n, 0n).toggle(pattern.moveTo(0n, 0n)).population).toBe(0n);
    });
  }

  for (const { name, path, rule } of files.filter((file) => !twoState.includes(file))) {
    test(`${name} is refused by the name of its rule`, () => {
      expect(() => openPatternAt(path)).toThrow(InputError);
      expect(() => openPatternAt(path)).toThrow(rule.slice(0, 40));
    });
  }
});
