// Keeps a pattern on its grid: by moving it, by enlarging the grid, or by saying that it does not fit.
import { InputError } from '../InputError';
import { describeSize, MAX_GRID_SIDE } from '../life/notation/gridNotation';
import { max, type Box, type Position } from '../life/pattern/Box';
import type { Pattern } from '../life/pattern/Pattern';
import { traitsOf } from '../life/pattern/traits';
import { fitsOn, type RuleAndGrid, type World } from '../life/pattern/World';
import { Topology } from '../life/Topology';

const MARGIN = 4n;

/** The same kind of grid, enlarged about its centre until `bounds` lies on it with room to spare. */
function gridAround(topology: Topology, { x, y, width, height }: Box): Topology {
  const enlarged = (side: number, from: bigint, length: bigint): number =>
    side && Math.max(side, Number(2n * (max(-from, from + length) + MARGIN)));
  let [across, down] = [enlarged(topology.width, x, width), enlarged(topology.height, y, height)];
  if (topology.surface === 'sphere') across = down = Math.max(across, down);
  if (Math.max(across, down) > MAX_GRID_SIDE) return Topology.PLANE;
  return new Topology(topology.surface, across, down, topology.seam, topology.shift);
}

/** The world with every cell on its grid, which is enlarged for them only if `grow` allows. */
export function keptOnGrid(world: World, bounds: Box | null, grow: boolean | undefined): World {
  if (!bounds || fitsOn(world.topology, bounds)) return world;
  const topology = gridAround(world.topology, bounds);
  if (grow) return { ...world, topology };
  const { width, height } = world.topology;
  const isTooLarge = (width > 0 && bounds.width > width) || (height > 0 && bounds.height > height);
  const cause = `does not fit ${isTooLarge ? '' : 'at that place '}on ${describeSize(world.topology)}`;
  throw new InputError(`The pattern, ${bounds.width}×${bounds.height} cells, ${cause}.`, {
    offer: describeSize(topology),
  });
}

const NUDGES = [0n, 1n, -1n];

/** Moves the cells' corner to a place, or next to it if the rule would run them differently there. */
export function movedNear({ rule, topology }: RuleAndGrid, cells: Pattern, { x, y }: Position): Pattern {
  const [{ bounds }, traits] = [cells, traitsOf(rule)];
  if (!bounds || traits.allowsMove(x - bounds.x, y - bounds.y)) return cells.moveTo(x, y);
  const places = NUDGES.flatMap((dy) => NUDGES.map((dx) => ({ ...bounds, x: x + dx, y: y + dy }))).filter(
    (place) => traits.allowsMove(place.x - bounds.x, place.y - bounds.y),
  );
  const place = places.find((near) => fitsOn(topology, near)) ?? places[0];
  return cells.moveTo(place.x, place.y);
}

/** The world with its pattern in the middle of each finite side of the grid. */
export function centredOnGrid(world: World, grow?: boolean): World {
  const { bounds } = world.pattern;
  if (!bounds) return world;
  const area = world.topology.across(bounds);
  const x = area.x + ((area.width - bounds.width) >> 1n);
  const y = area.y + ((area.height - bounds.height) >> 1n);
  const pattern = movedNear(world, world.pattern, { x, y });
  return keptOnGrid({ ...world, pattern }, pattern.bounds, grow);
}
