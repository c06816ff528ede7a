// Whether objects that have left each other alone so far always will.
import type { Topology } from '../life/Topology';
import { extentOf } from './cells';
import { haveOneVelocity, lcm, moves, type Orbit } from './orbit';
import type { Run } from './Run';

/** Building and comparing even a tiny pattern costs about as much as stepping this many cells. */
const LOOK_COST = 1000;

/** The stretch of one axis that an object and the cells next to it cover, as it slides at an even speed. */
interface Lane {
  from: number;
  to: number;
  readonly speed: number;
}

interface Course {
  readonly orbit: Orbit;
  readonly lanes: [across: Lane, down: Lane];
}

function courseOf(orbit: Orbit): Course {
  const [across, down] = [orbit.dx, orbit.dy].map((way) => ({
    from: Infinity,
    to: -Infinity,
    speed: way / orbit.period,
  }));
  const cover = (lane: Lane, start: number, length: number, phase: number): void => {
    lane.from = Math.min(lane.from, start - 1 - lane.speed * phase);
    lane.to = Math.max(lane.to, start + length + 1 - lane.speed * phase);
  };
  orbit.shapes.forEach((cells, phase) => {
    const { left, top, width, height } = extentOf(cells);
    cover(across, left, width, phase);
    cover(down, top, height, phase);
  });
  return { orbit, lanes: [across, down] };
}

/** When two lanes start and stop overlapping. On an axis that wraps round they may do so at any time. */
function overlapTimes(a: Lane, b: Lane, wraps: boolean): [number, number] {
  const closing = a.speed - b.speed;
  if (wraps || (closing === 0 && a.from < b.to && b.from < a.to)) return [0, Infinity];
  if (closing === 0) return [Infinity, 0];
  const [meet, part] = [(b.from - a.to) / closing, (b.to - a.from) / closing];
  return [Math.min(meet, part), Math.max(meet, part)];
}

function mayMeet(a: Course, b: Course, { surface, width, height }: Topology): boolean {
  if (haveOneVelocity(a.orbit, b.orbit)) return false;
  const across = overlapTimes(a.lanes[0], b.lanes[0], surface === 'torus' && width > 0);
  const down = overlapTimes(a.lanes[1], b.lanes[1], surface === 'torus' && height > 0);
  return Math.max(0, across[0], down[0]) < Math.min(across[1], down[1]);
}

/** Whether the objects' straight courses show that none will reach another, or a wall. */
export function neverMeet(orbits: Orbit[], topology: Topology): boolean {
  const { surface, width, height } = topology;
  if (!orbits.some(moves)) return true;
  if (surface !== 'plane' && surface !== 'torus') return false;
  if (surface === 'plane' && orbits.some(({ dx, dy }) => (dx && width) || (dy && height))) return false;
  const courses = orbits.map(courseOf);
  return courses.every(
    (ship) => !moves(ship.orbit) || !courses.some((other) => mayMeet(ship, other, topology)),
  );
}

/**
 * On a wrapped grid, how long the spaceships take to bring the whole pattern back to where it is
 * now, if they hit nothing on the way.
 */
export function lapTime(run: Run, orbits: Orbit[]): number | undefined {
  const { surface, width, height } = run.world.topology;
  if (surface === 'plane' || orbits.some(({ dx, dy }) => (dx && !width) || (dy && !height))) return undefined;
  const period = orbits.map((orbit) => orbit.period).reduce(lcm);
  const ahead = run.fork();
  const { pattern } = ahead.world;
  const population = Number(pattern.population);
  for (let lap = period; ; lap += period) {
    run.budget.spendOnList(population * period + LOOK_COST);
    if (ahead.advance(period).population !== population) return undefined;
    if (ahead.engine.pattern().equals(pattern)) return lap;
  }
}
