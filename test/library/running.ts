import { advance } from '../../src/engine/Simulation';
import { Library } from '../../src/library/Library';
import { worldOf } from '../../src/life/pattern/World';

export const library = new Library();

export const patternNamed = (name) => library.get(name).open().world.pattern;

/** Rows of [slug, entry] for `test.each`. */
export const casesOf = (entries) => entries.map((entry) => [entry.slug, entry]);
export const ofKind = (...kinds) => casesOf(kinds.flatMap((kind) => library.search({ kind })));

/** The pattern so many generations later, in Life on the infinite plane. */
export const later = (pattern, generations) => advance(worldOf({ pattern }), BigInt(generations)).pattern;

export const sameShape = (a, b) => a.moveTo(0n, 0n).equals(b.moveTo(0n, 0n));

export const divisorsOf = (number) =>
  Array.from({ length: number }, (_, at) => at + 1).filter((divisor) => number % divisor === 0);

/** The pattern in each of its four turns, and their mirror images. */
export const orientationsOf = (pattern) =>
  [pattern, pattern.turn(), pattern.turn().turn(), pattern.turn().turn().turn()].flatMap((turned) => [
    turned,
    turned.flipLeftRight(),
  ]);
