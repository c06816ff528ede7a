import { formatRuleAndGrid } from '../notation/gridNotation';
import type { Box } from './Box';
import type { Pattern } from './Pattern';
import type { World } from './World';

/** A box in JSON, where numbers that can pass 2^53 are decimal strings. */
export type BoxJson = Record<keyof Box, string>;

/** What `life run --json` prints, and what the routes answer in JSON. */
export interface Summary {
  readonly rule: string;
  readonly generation: string;
  readonly population: string;
  readonly bounds: BoxJson | null;
}

export function boxToJson({ x, y, width, height }: Box): BoxJson {
  return { x: `${x}`, y: `${y}`, width: `${width}`, height: `${height}` };
}

export function boxFromJson({ x, y, width, height }: BoxJson): Box {
  return { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
}

export function summarize(
  world: World,
  cells: Pick<Pattern, 'bounds' | 'population'> = world.pattern,
): Summary {
  const { bounds, population } = cells;
  return {
    rule: formatRuleAndGrid(world),
    generation: `${world.generation}`,
    population: `${population}`,
    bounds: bounds && boxToJson(bounds),
  };
}
