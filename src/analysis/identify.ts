import { hasTable, type Supervision } from '../engine/Engine';
import type { World } from '../life/pattern/World';
import { Budget, LIMITS, unlessGivenUp } from './Budget';
import { fateOf, wholeMotionOf } from './fate';
import { apgcodeOf, gcd, moves, orbitOf, type Motion } from './orbit';
import { stepperFor } from './stepperFor';

export type IdentityKind =
  'still-life' | 'oscillator' | 'spaceship' | 'gun' | 'puffer' | 'settles' | 'dies' | 'unknown';

/** What `withFigures` adds. */
export interface Figures {
  /** The fewest generations in which it recurs, turned or mirrored or not. */
  readonly mod?: number;
  /** The cells that change in a generation, on average. */
  readonly heat?: number;
  /** Of an oscillator's cells, the share that are not always alive, and the share that have its whole period. */
  readonly volatility?: number;
  readonly strictVolatility?: number;
  readonly minPopulation?: number;
  readonly maxPopulation?: number;
  /** It works alike under these rules, and under all between them. */
  readonly minRule?: string;
  readonly maxRule?: string;
}

export interface Identity extends Figures {
  readonly kind: IdentityKind;
  readonly period?: number;
  /** How far a spaceship or a puffer moves in one period. */
  readonly dx?: number;
  readonly dy?: number;
  /** Such as "c/4 diagonal". */
  readonly speed?: string;
  readonly apgcode?: string;
  readonly name?: string;
  /** The generation at which it settles or dies. */
  readonly settlesAt?: string;
  /** What the rule keeps the answer from being sure of. */
  readonly notice?: string;
}

/** An apgcode takes eight passes over every cell of every phase, and is as long as the box is wide. */
const MAX_CODED_CELLS = 200_000;
const MAX_CODED_SIDE = 10_000n;

export function speedOf({ period, dx, dy }: Motion): string {
  const [far, near] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
  const common = gcd(gcd(far, near), period);
  const [cells, time] = [far / common, period / common];
  const light = time === 1 ? 'c' : `c/${time}`;
  if (near !== 0 && near !== far) return `(${cells},${near / common})${light} oblique`;
  return `${cells === 1 ? '' : cells}${light} ${near ? 'diagonal' : 'orthogonal'}`;
}

function travelling(kind: IdentityKind, motion: Motion): Identity {
  return { kind, period: motion.period, dx: motion.dx, dy: motion.dy, speed: speedOf(motion) };
}

export function identityOf(motion: Motion): Identity {
  if (moves(motion)) return travelling('spaceship', motion);
  return { kind: motion.period === 1 ? 'still-life' : 'oscillator', period: motion.period };
}

function codeOf(world: World, { period }: Motion, budget: Budget): Pick<Identity, 'apgcode'> {
  const { population, bounds } = world.pattern;
  const isWide = bounds!.width > MAX_CODED_SIDE || bounds!.height > MAX_CODED_SIDE;
  if (isWide || Number(population) * period > MAX_CODED_CELLS) return {};
  const stepper = stepperFor(world);
  const orbit = unlessGivenUp(() => orbitOf(stepper.cellsOf(world.pattern), stepper, 0, period, budget));
  return orbit ? { apgcode: apgcodeOf(orbit, stepper) } : {};
}

/** What a pattern is, or what becomes of it. The library's `Names` adds its name. */
export function identify(world: World, supervision?: Supervision): Identity {
  const budget = new Budget(LIMITS, supervision);
  const fate = fateOf(world, budget);
  if (!fate) return { kind: 'unknown' };
  if (fate.kind === 'growing')
    return moves(fate) ? travelling('puffer', fate) : { kind: 'gun', period: fate.period };
  if (fate.kind === 'settled' && !wholeMotionOf(fate)) {
    // Under many states, what is left is also given as a whole, as it is for the rules that have no census.
    const left = hasTable(world) ? undefined : wholeMotionOf({ ...fate, time: 0 });
    return {
      ...(left && identityOf(left)),
      kind: fate.objects.length > 0 ? 'settles' : 'dies',
      settlesAt: `${world.generation + BigInt(fate.time)}`,
    };
  }
  const motion = wholeMotionOf(fate)!;
  return { ...identityOf(motion), ...codeOf(world, motion, budget) };
}
