import { Rule } from '../Rule';
import { Topology } from '../Topology';
import { contains, type Box } from './Box';
import { Pattern } from './Pattern';

/** A rule, and the grid that it runs on. */
export interface Laws {
  readonly rule: Rule;
  readonly topology: Topology;
}

/** Everything that decides what happens next. */
export interface World extends Laws {
  readonly pattern: Pattern;
  readonly generation: bigint;
}

/** What people wrote about a pattern. An empty string means unknown. */
export interface About {
  readonly name: string;
  readonly author: string;
  readonly comments: readonly string[];
}

export const ANONYMOUS: About = { name: '', author: '', comments: [] };

/** A world that is Conway's Life on the infinite plane at generation 0, except as given. */
export function worldOf(parts: Partial<World> = {}): World {
  return { pattern: Pattern.EMPTY, rule: Rule.LIFE, topology: Topology.PLANE, generation: 0n, ...parts };
}

export function fitsOn(topology: Topology, bounds: Box | null): boolean {
  return !bounds || contains(topology.across(bounds), bounds);
}
