// The numbers by which people compare still lifes, oscillators and spaceships.
import type { World } from '../../life/pattern/World';
import { difference, keyAt, moved, placeOf, stateOf, type Key } from '../cells';
import type { Figures, Identity } from '../identify';
import { moves, orbitOf, type Orbit } from '../orbit';
import type { Stepper } from '../Stepper';
import { stepperFor } from '../stepperFor';
import { ruleRangeOf } from './ruleRange';

const rounded = (value: number): number => Math.round(100 * value) / 100;

function modOf(
  { shapes, period }: Orbit,
  { spelling: { symmetries, encode }, backgroundPeriod }: Stepper,
): number {
  const turned = new Set(symmetries.map((orientation) => encode(shapes[0], orientation)));
  const recurs = (time: number): boolean =>
    period % time === 0 && time % backgroundPeriod === 0 && turned.has(encode(shapes[time]));
  return [...shapes.keys()].find((time) => time > 0 && recurs(time)) ?? period;
}

function heatOf({ shapes, period, dx, dy }: Orbit): number {
  const changes = shapes.map((cells, time) => {
    const next = shapes[time + 1] ?? moved(shapes[0], keyAt(dx, dy));
    return new Set([...difference(cells, next), ...difference(next, cells)].map(placeOf)).size;
  });
  return rounded(changes.reduce((sum, count) => sum + count) / period);
}

function volatilityOf({ phases, period }: Orbit): Figures {
  // When a cell is alive decides when it is dying, so those times are all that count.
  const lives = new Map<Key, Set<number>>();
  phases.forEach((cells, time) =>
    cells
      .filter((cell) => stateOf(cell) === 1)
      .forEach((cell) => lives.set(cell, (lives.get(cell) ?? new Set<number>()).add(time))),
  );
  const shorter = [...phases.keys()].filter((lag) => lag > 0 && period % lag === 0);
  const repeatsSooner = (times: Set<number>): boolean =>
    shorter.some((lag) => [...times].every((time) => times.has((time + lag) % period)));
  const shareOf = (holds: (times: Set<number>) => boolean): number =>
    rounded([...lives.values()].filter(holds).length / lives.size);
  return {
    volatility: shareOf((times) => times.size < period),
    strictVolatility: shareOf((times) => !repeatsSooner(times)),
  };
}

/** Adds the figures of a periodic object. One that is too large for an apgcode is too large for these. */
export function withFigures(identity: Identity, world: World): Identity {
  if (!identity.apgcode) return identity;
  const stepper = stepperFor(world);
  const orbit = orbitOf(stepper.cellsOf(world.pattern), stepper, 0, identity.period!);
  if (!orbit) return identity;
  const populations = orbit.phases.map((cells) => cells.length);
  return {
    ...identity,
    mod: modOf(orbit, stepper),
    heat: heatOf(orbit),
    ...(orbit.period > 1 && !moves(orbit) && volatilityOf(orbit)),
    minPopulation: populations.reduce((a, b) => Math.min(a, b)),
    maxPopulation: populations.reduce((a, b) => Math.max(a, b)),
    ...ruleRangeOf(orbit, stepper, world.rule),
  };
}
