// The periods, speeds and lifespans in the Life Lexicon, against `identify`.
import { identify } from '../../src/analysis/identify';
import { worldOf } from '../../src/life/pattern/World';
import { readLexicon } from '../support/lexicon';
import { describeWithGolly } from '../support/programs';

/** Their diagrams show a glider about to arrive, or only a part of the thing, so they are not periodic. */
const SHOWN_IN_USE = /^(boojum reflector|buckaroo|eater5|natural Heisenburp|p\d+ (bumper|bouncer)|PPS)$/;
/** A snake holds every other glider of a blocked stream as a boat, so these diagrams take twice as long. */
const DOUBLED = ['Simkin glider gun', 'p256 gun'];

describeWithGolly('the Life Lexicon', () => {
  const identified = (isWanted) =>
    readLexicon()
      .filter((entry) => entry.cells && isWanted(entry))
      .map((entry) => ({ ...entry, found: identify(worldOf({ pattern: entry.cells })) }));
  const factorOf = (name) => (DOUBLED.includes(name) ? 2 : 1);

  test('has the same periods and speeds', () => {
    const entries = identified(({ name, period }) => period && !SHOWN_IN_USE.test(name));
    expect(entries.length).toBeGreaterThan(250);
    for (const { name, period, speed, found } of entries) {
      // Some entries give a speed without its direction.
      const stated = speed?.includes(' ') ? found.speed : found.speed?.split(' ')[0];
      expect([name, found.period, stated]).toEqual([name, period * factorOf(name), speed]);
    }
  });

  test('has the same periods for the guns that are named after theirs', () => {
    const entries = identified(({ name }) => /^p\d+ (MWSS )?gun$/.test(name));
    expect(entries.length).toBeGreaterThan(12);
    for (const { name, found } of entries) {
      expect([name, found]).toEqual([
        name,
        { kind: 'gun', period: parseInt(name.slice(1)) * factorOf(name) },
      ]);
    }
  });

  test('has the same lifespans', () => {
    const entries = identified(({ lifespan }) => lifespan);
    expect(entries.length).toBeGreaterThan(8);
    for (const { name, lifespan, found } of entries)
      expect([name, found.settlesAt]).toEqual([name, `${lifespan}`]);
  });
});
