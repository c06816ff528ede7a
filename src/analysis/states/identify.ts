import type { Supervision } from '../../engine/Engine';
import type { StateWorld } from '../../life/pattern/World';
import { Budget, LIMITS } from '../Budget';
import { identityOf, type Identity } from '../identify';
import { repetitionOf } from './repetition';

const ONLY_WHOLE =
  'Under this rule Identify sees only a pattern that repeats as a whole, so it cannot tell a gun, or parts that fly apart.';

export function identifyWhole(world: StateWorld, supervision?: Supervision): Identity {
  const found = repetitionOf(world, new Budget(LIMITS, supervision));
  if (!found) return { kind: 'unknown', notice: ONLY_WHOLE };
  const settlesAt = `${world.generation + BigInt(found.time)}`;
  if (found.isEmpty && found.period === 1) return { kind: 'dies', settlesAt };
  if (found.time === 0) return identityOf(found);
  return { ...identityOf(found), kind: 'settles', settlesAt };
}
