import type { Supervision } from '../../engine/Engine';
import type { StateWorld } from '../../life/pattern/World';
import { Budget, LIMITS } from '../Budget';
import { identityOf, type Identity } from '../identify';
import { repetitionOf, shortest } from './repetition';

const ONLY_WHOLE =
  'Under this rule Identify sees only a pattern that repeats as a whole, so it cannot tell a gun, or parts that fly apart.';
const LAP = 'It reaches the edges of the grid, so that period may be the lap of something that travels.';

export function identifyWhole(world: StateWorld, supervision?: Supervision): Identity {
  const budget = new Budget(LIMITS, supervision);
  const repetition = repetitionOf(world, budget);
  const found = repetition && shortest(repetition, world, budget);
  if (!found) return { kind: 'unknown', notice: ONLY_WHOLE };
  const settlesAt = `${world.generation + BigInt(found.time)}`;
  if (found.isEmpty && found.period === 1) return { kind: 'dies', settlesAt };
  const mayBeLap = found.hasMetEdge && found.period > 1 && world.topology.surface !== 'plane';
  const identity = { ...identityOf(found), ...(mayBeLap && { notice: LAP }) };
  return found.time === 0 ? identity : { ...identity, kind: 'settles', settlesAt };
}
