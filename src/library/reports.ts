// Identify and the census for a world of any rule, with the library's names. History and Super go by their live cells.
import { census, type Census } from '../analysis/census';
import { withFigures } from '../analysis/objects/figures';
import { identify, type Identity } from '../analysis/identify';
import { identifyWhole } from '../analysis/states/identify';
import { identifyAmongWalls, worldPastWalls } from '../analysis/states/walls';
import { whyNoObjects } from '../analysis/stepperFor';
import type { Supervision } from '../engine/Engine';
import { InputError } from '../InputError';
import type { PlainWorld, StateWorld, World } from '../life/pattern/World';
import { plainWorldOf } from '../life/states/conversion';
import { hasWalls } from '../life/states/walls';
import type { Names } from './Names';

export function reportIdentity(world: World, names: Names, supervision?: Supervision): Identity {
  const ofPlain = (plain: PlainWorld): Identity =>
    withFigures(names.identity(identify(plain, supervision), plain), plain);
  if (hasWalls(world)) return identifyAmongWalls(world, ofPlain, supervision);
  const plain = plainWorldOf(world);
  if (plain) return ofPlain(plain);
  const identity = whyNoObjects(world.rule) ? undefined : withFigures(identify(world, supervision), world);
  const mayBeLap = world.topology.surface !== 'plane' && identity?.kind === 'oscillator';
  if (identity && identity.kind !== 'unknown' && !mayBeLap) return identity;
  // What is too costly to take apart may still be seen to repeat as a whole.
  const whole = identifyWhole(world as StateWorld, supervision);
  if (whole.kind === 'unknown') return identity ?? whole;
  // The code of what travels round a grid would be a spaceship's.
  return mayBeLap && !identity.apgcode?.startsWith('xq') ? { ...whole, ...identity } : whole;
}

export function reportCensus(world: World, names: Names, supervision?: Supervision): Census {
  const plain = hasWalls(world) ? worldPastWalls(world, supervision) : plainWorldOf(world);
  if (plain) return names.census(census(plain, supervision), plain);
  const cause = whyNoObjects(world.rule);
  if (cause)
    throw new InputError(`A census cannot be taken: ${cause}. Identify still finds periods and speeds.`);
  return census(world, supervision);
}
