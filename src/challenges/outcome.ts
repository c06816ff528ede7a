// What becomes of a drawing, and how to say that to a child.
import { Budget, type Limits } from '../analysis/Budget';
import { fateOf, wholeMotionOf } from '../analysis/fate';
import { moves, type Motion } from '../analysis/orbit';
import type { Settled } from '../analysis/settling';
import type { Supervision } from '../engine/Engine';
import { grouped } from '../life/notation/numbers';
import type { PlainWorld } from '../life/pattern/World';
import type { Heading } from './Challenge';

/** It counts work and not time, so a drawing gets the same verdict on every machine. */
export const CHECK_LIMITS: Limits = { generations: 50_000, population: 100_000, work: 2e8 };

export type Outcome =
  | ({ readonly kind: 'still-life' | 'oscillator' | 'spaceship' } & Motion)
  | ({ readonly kind: 'settles' | 'vanishes' } & Omit<Settled, 'kind'>)
  | { readonly kind: 'grows' }
  | { readonly kind: 'unknown' };

export function outcomeOf(world: PlainWorld, supervision?: Supervision): Outcome {
  const fate = fateOf(world, new Budget(CHECK_LIMITS, supervision));
  if (!fate) return { kind: 'unknown' };
  if (fate.kind === 'growing') return { kind: 'grows' };
  if (fate.kind === 'settled' && !wholeMotionOf(fate))
    return { ...fate, kind: fate.objects.length > 0 ? 'settles' : 'vanishes' };
  const motion = wholeMotionOf(fate)!;
  return { ...motion, kind: moves(motion) ? 'spaceship' : motion.period > 1 ? 'oscillator' : 'still-life' };
}

export function headingOf({ dx, dy }: Motion): Heading {
  const ways = [dy && (dy < 0 ? 'up' : 'down'), dx && (dx < 0 ? 'left' : 'right')];
  return ways.filter(Boolean).join(' and ') as Heading;
}

export const cellsLeftBy = ({ objects }: Pick<Settled, 'objects'>): number =>
  objects.reduce((sum, { cells }) => sum + cells.length, 0);

export const cellCount = (count: number | bigint): string =>
  `${grouped(count)} cell${Number(count) === 1 ? '' : 's'}`;

export function describeOutcome(outcome: Outcome): string {
  switch (outcome.kind) {
    case 'still-life':
      return 'It stays perfectly still.';
    case 'oscillator':
      return `It stays in one place, and repeats every ${grouped(outcome.period)} generations.`;
    case 'spaceship':
      return `It travels ${headingOf(outcome)}.`;
    case 'vanishes':
      return `It vanished at generation ${grouped(outcome.time)}.`;
    case 'settles': {
      const flying = outcome.objects.filter(({ orbit }) => moves(orbit));
      const cells = cellCount(cellsLeftBy(outcome));
      const away =
        flying.length > 0 ? `, and ${grouped(cellsLeftBy({ objects: flying }))} of them fly away` : '';
      return outcome.time === 0
        ? `Its parts go their own ways and never meet. It has ${cells}${away}.`
        : `It settled down at generation ${grouped(outcome.time)}. It left ${cells}${away}.`;
    }
    case 'grows':
      return 'It keeps growing for ever.';
    case 'unknown':
      return 'It is too big, or goes on too long, for Check to see how it ends. Try something smaller.';
  }
}
