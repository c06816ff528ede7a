import { identify } from '../../src/analysis/identify';
import { Names } from '../../src/library/Names';
import { worldOf } from '../../src/life/pattern/World';
import { library, named, under } from '../analysis/worlds';
import { readLexicon } from '../support/lexicon';
import { describeWithGolly } from '../support/programs';

const names = new Names(library);
const nameOf = (world) => names.identity(identify(world), world).name;

test('an object that only the Lexicon has is named, turned or not, but only under Life', () => {
  const { pattern } = named('xs8_32qk');
  expect(nameOf(under('B3/S23', pattern.turn()))).toBe('Hook with tail');
  expect(nameOf(under('B36/S23', pattern))).toBeUndefined();
});

describeWithGolly('the table of names', () => {
  test('leaves no still life, oscillator or spaceship of any diagram without a name', () => {
    const periodic = readLexicon().flatMap(({ name: entry, diagrams, period = 0 }) =>
      diagrams.flatMap((pattern) => {
        const world = worldOf({ pattern });
        const identity = identify(world, { watcher: (generation) => generation <= Math.max(period, 320) });
        const isPeriodic = ['still-life', 'oscillator', 'spaceship'].includes(identity.kind);
        return isPeriodic ? [{ entry, name: names.identity(identity, world).name }] : [];
      }),
    );
    expect(periodic.length).toBeGreaterThan(350);
    expect(periodic.filter(({ name }) => !name)).toEqual([]);
  });
});
