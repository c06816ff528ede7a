// One soup under several rules. Nothing here depends on the device, the clock or the player.
import { soup } from '../game/fills';
import { parseTopology } from '../life/notation/gridNotation';
import { worldOf, type PlainWorld } from '../life/pattern/World';
import type { Rule } from '../life/Rule';

export const EXPERIMENT_LIMITS = { rules: 4, leastSize: 8, size: 128, generations: 2000, densities: 20 };

export interface Experiment {
  readonly rules: readonly Rule[];
  readonly seed: string;
  /** The side of a square grid that wraps, which bounds the work under any rule. */
  readonly size: number;
  /** In percent. */
  readonly density: number;
  readonly generations: number;
}

/** Under a B0 rule the engines count the cells that differ from the background, and not the live ones. */
export const isComparable = (rule: Rule): boolean => !rule.next(0);

/** The start under each rule. The cells are those that the game's Random gives on that grid. */
export function startsOf({ rules, seed, size, density }: Experiment): PlainWorld[] {
  const topology = parseTopology(`T${size},${size}`);
  const pattern = soup(topology.box!, density, seed);
  return rules.map((rule) => worldOf({ pattern, rule, topology }));
}
