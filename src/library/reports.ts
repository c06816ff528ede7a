// Identify and the census for a world of any rule, with the library's names. History and Super go by their live cells.
import { census, type Census } from '../analysis/census';
import { withFigures } from '../analysis/figures';
import { identify, type Identity } from '../analysis/identify';
import { identifyWhole } from '../analysis/states/identify';
import type { Supervision } from '../engine/Engine';
import { InputError } from '../InputError';
import { ruleNameOf } from '../life/notation/ruleNames';
import type { StateWorld, World } from '../life/pattern/World';
import { plainWorldOf } from '../life/states/conversion';
import { wallNotice } from '../life/states/walls';
import type { Names } from './Names';

function withWallNotice<Report>(report: Report, world: World): Report {
  const notice = wallNotice(world);
  return notice ? { ...report, notice } : report;
}

export function reportIdentity(world: World, names: Names, supervision?: Supervision): Identity {
  const plain = plainWorldOf(world);
  if (!plain) return identifyWhole(world as StateWorld, supervision);
  return withWallNotice(withFigures(names.identity(identify(plain, supervision), plain), plain), world);
}

export function reportCensus(world: World, names: Names, supervision?: Supervision): Census {
  const plain = plainWorldOf(world);
  if (plain) return withWallNotice(names.census(census(plain, supervision), plain), world);
  throw new InputError(
    `A census cannot be taken under ${ruleNameOf(world.rule)}: objects have codes only under rules with two states and a range of one cell, such as B3/S23. Identify still finds periods and speeds.`,
  );
}
