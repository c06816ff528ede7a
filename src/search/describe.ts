// A search in words, for the command and the page alike.
import { counted, grouped } from '../life/notation/numbers';
import type { Plan } from './plan';
import type { SearchResult, Tally } from './Tally';

/** Such as "10,000 soups of B3/S23, C1 (life0 to life9999) left 217,146 objects of 41 kinds". */
export function describeSearch({ soups, rule, symmetry, seed, ranges, objects }: SearchResult): string {
  if (soups === 0) return 'No soups were run';
  const spans = ranges.map(
    ({ from, soups }) => `${seed}${from}${soups > 1 ? ` to ${seed}${from + soups - 1}` : ''}`,
  );
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const left = total
    ? `${counted(total, 'object')} of ${counted(objects.length, 'kind')}`
    : 'nothing to count';
  return `${counted(soups, 'soup')} of ${rule}, ${symmetry} (${spans.join(', ')}) left ${left}`;
}

function describeTime(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${grouped(Math.round(seconds / 3600))} h`;
}

export function describeProgress(tally: Tally, { soups }: Plan, milliseconds: number = 0): string {
  const { soups: done, unsettledSoups } = tally;
  const rate = (1000 * done) / milliseconds;
  // Each takes as long as thousands that settle, which is why such a search crawls.
  const unsettled = unsettledSoups > 0 ? ` (${grouped(unsettledSoups)} unsettled)` : '';
  const soFar = `${grouped(done)} of ${counted(soups, 'soup')}${unsettled}`;
  // The first second goes on starting up, and would give a wild estimate.
  if (done === 0 || milliseconds < 1000) return soFar;
  return `${soFar}, ${grouped(Math.ceil(rate))} a second, ${describeTime((soups - done) / rate)} to go`;
}

export function describeExplosion({ rule, soups }: SearchResult): string {
  const evidence = 'too many of its soups grow or go on past the budget';
  return `The rule ${rule} explodes: ${evidence}. The search ended after ${counted(soups, 'soup')}.`;
}

/** The unsettled soups, in such groups as have any. */
export function describeUnsettled({
  unsettled,
  puffers,
}: SearchResult): { heading: string; soups: readonly string[] }[] {
  const withPuffer = new Set(puffers);
  return [
    { heading: 'Growing for ever, with the objects beside the puffer counted', soups: puffers },
    {
      heading: 'Growing for ever or past the budget, and not counted',
      soups: unsettled.filter((soup) => !withPuffer.has(soup)),
    },
  ].filter(({ soups }) => soups.length > 0);
}
