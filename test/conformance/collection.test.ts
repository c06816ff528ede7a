import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { advance } from '../../src/engine/Simulation';
import { openPatternAt } from '../../src/files/openPattern';
import { finderOf } from '../../src/files/ruleFolder';
import { COLLECTION, collectionFiles, GOLLY_RULES, gollyWorld, strobes } from '../support/golly';
import { describeWithGolly } from '../support/programs';

const GENERATIONS = 32n;
const MOST_CELLS_COMPARED = 300_000n;
const TWO_STATE_RULE = /^(|[BS]\d[^/]*(\/[^/]*)?|\d*\/\d*|W\d+)$/i;

const algorithmFor = (rule) =>
  /^(JvN|Nobili|Hutton)/.test(rule)
    ? 'JvN'
    : /^R\d/.test(rule)
      ? 'Larger than Life'
      : rule.includes('/')
        ? 'Generations'
        : 'RuleLoader';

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
  const manyStates = files.filter((file) => !twoState.includes(file));
  const find = finderOf({ folder: GOLLY_RULES });

  test('has at least 200 two-state files, and 122 others that run', () => {
    expect(twoState.length).toBeGreaterThanOrEqual(200);
    expect(manyStates.length).toBeGreaterThanOrEqual(122);
  });

  for (const { name, path } of twoState) {
    test(`${name} agrees with Golly after ${GENERATIONS} generations`, () => {
      const ours = advance(openPatternAt(path).world, GENERATIONS);
      const isPlaced = !strobes(ours.rule);
      const algorithm = isPlaced ? 'HashLife' : 'QuickLife';
      const { pattern } = gollyWorld({ path }, ours.generation, algorithm);
      expect(ours.pattern.population).toBe(pattern.population);
      if (isPlaced) expect(ours.pattern.bounds).toEqual(pattern.bounds);
      if (pattern.population > MOST_CELLS_COMPARED) return;
      expect(ours.pattern.moveTo(0n, 0n).toggle(pattern.moveTo(0n, 0n)).population).toBe(0n);
    });
  }

  for (const { name, path, rule } of manyStates) {
    test(`${name} agrees with Golly, state for state, after ${GENERATIONS} generations`, () => {
      const ours = advance(openPatternAt(path, find).world, GENERATIONS);
      const { pattern } = gollyWorld({ path }, ours.generation, algorithmFor(rule));
      expect(ours.pattern.population).toBe(pattern.population);
      // Golly keeps no position for Larger than Life.
      const placed = (cells) => (/^R\d/.test(rule) ? cells.moveTo(0n, 0n) : cells);
      expect(placed(ours.pattern).equals(placed(pattern))).toBe(true);
    });
  }

  test('every rule in Golly’s folder is within the limits', () => {
    const names = readdirSync(GOLLY_RULES).flatMap(
      (file) => /^(.*)(?<!-shared)\.rule$/.exec(file)?.[1] ?? [],
    );
    expect(names.length).toBeGreaterThan(45);
    expect(names.map((name) => find(name).check().name)).toEqual(names);
  });
});
