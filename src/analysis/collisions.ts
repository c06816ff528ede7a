// Whether objects that have left each other alone so far always will.
import type { Topology } from '../life/Topology';
import { extentOf } from './cells';
import type { Evolution } from './Evolution';
import { haveOneVelocity, lcm, moves, type Orbit } from './orbit';
import type { Stepper } from './Stepper';

/** Building and comparing even a tiny pattern costs about as much as stepping this many cells. */
const LOOK_COST = 1000;

/** The interval of one axis that an object and the cells in its range cover, as it slides at an even speed. */
interface Interval {
  from: number;
  to: number;
  readonly speed: number;
}

export interface Trajectory {
  readonly orbit: Orbit;
  readonly stretches: [across: Interval, down: Interval];
}

export function trajectoryOf(orbit: Orbit, range: number = 1): Trajectory {
  const [across, down] = [orbit.dx, orbit.dy].map((way) => ({
    from: Infinity,
    to: -Infinity,
    speed: way / orbit.period,
  }));
  const cover = (stretch: Interval, start: number, length: number, phase: number): void => {
    stretch.from = Math.min(stretch.from, start - range - stretch.speed * phase);
    stretch.to = Math.max(stretch.to, start + length + range - stretch.speed * phase);
  };
  orbit.shapes.forEach((cells, phase) => {
    const { left, top, width, height } = extentOf(cells);
    cover(across, left, width, phase);
    cover(down, top, height, phase);
  });
  return { orbit, stretches: [across, down] };
}

export function movedTrajectory(
  { orbit, stretches: [across, down] }: Trajectory,
  x: number,
  y: number,
): Trajectory {
  const by = ({ from, to, speed }: Interval, way: number): Interval => ({
    from: from + way,
    to: to + way,
    speed,
  });
  return { orbit, stretches: [by(across, x), by(down, y)] };
}

/** When two intervals start and stop overlapping. On an axis that wraps round they may do so at any time. */
function overlapTimes(a: Interval, b: Interval, wraps: boolean): [number, number] {
  const closing = a.speed - b.speed;
  if (wraps || (closing === 0 && a.from < b.to && b.from < a.to)) return [0, Infinity];
  if (closing === 0) return [Infinity, 0];
  const [meet, part] = [(b.from - a.to) / closing, (b.to - a.from) / closing];
  return [Math.min(meet, part), Math.max(meet, part)];
}

/** Whether the boxes that two objects sweep will ever overlap. */
export function mayMeet(a: Trajectory, b: Trajectory, { surface, width, height }: Topology): boolean {
  const across = overlapTimes(a.stretches[0], b.stretches[0], surface === 'torus' && width > 0);
  const down = overlapTimes(a.stretches[1], b.stretches[1], surface === 'torus' && height > 0);
  return Math.max(0, across[0], down[0]) < Math.min(across[1], down[1]);
}

/** Whether the objects' straight trajectories show that none will reach another, or a wall. */
export function neverMeet(orbits: Orbit[], { topology, range }: Stepper): boolean {
  const { surface, width, height } = topology;
  if (!orbits.some(moves)) return true;
  if (surface !== 'plane' && surface !== 'torus') return false;
  if (surface === 'plane' && orbits.some(({ dx, dy }) => (dx && width) || (dy && height))) return false;
  return keepClear(
    orbits.map((orbit) => trajectoryOf(orbit, range)),
    topology,
  );
}

export function keepClear(trajectories: Trajectory[], topology: Topology): boolean {
  return trajectories.every(
    (ship) =>
      !moves(ship.orbit) ||
      !trajectories.some(
        (other) => !haveOneVelocity(ship.orbit, other.orbit) && mayMeet(ship, other, topology),
      ),
  );
}

/**
 * On a wrapped grid, how long the spaceships take to bring the whole pattern back to where it is
 * now, if they hit nothing on the way.
 */
export function lapTime(evolution: Evolution, orbits: Orbit[]): number | undefined {
  const { surface, width, height } = evolution.world.topology;
  if (surface === 'plane' || orbits.some(({ dx, dy }) => (dx && !width) || (dy && !height))) return undefined;
  const period = orbits.map((orbit) => orbit.period).reduce(lcm);
  const ahead = evolution.fork();
  const { pattern } = ahead.world;
  const population = Number(pattern.population);
  for (let lap = period; ; lap += period) {
    evolution.budget.spendOnList(population * period + LOOK_COST);
    if (ahead.advance(period).population !== population) return undefined;
    if (ahead.engine.pattern().equals(pattern)) return lap;
  }
}
