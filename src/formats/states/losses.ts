import type { StateWorld, World } from '../../life/pattern/World';
import { plainWorldOf } from '../../life/states/conversion';
import { History } from '../../life/states/History';
import { LargerThanLife } from '../../life/states/LargerThanLife';
import { wallNotice } from '../../life/states/walls';
import type { WritableFormat } from '../Format';

/** As much of a world as a format can hold, and what to say of the rest. */
export function fittedTo(format: WritableFormat, world: StateWorld): { world: World; notices: string[] } {
  const { rule, pattern } = world;
  const { label, name, loses } = format;
  const losesStates = loses.includes('states');
  const kept =
    rule instanceof History
      ? 'Only the live cells were written'
      : 'Every cell that is not 0 was written as alive';
  const onlyNamesRule = name !== 'rle' && !loses.includes('rule');
  const notices = [
    losesStates && pattern.planes.length > 0 && `${label} cannot hold the states. ${kept}.`,
    losesStates && wallNotice(world),
    onlyNamesRule && rule instanceof LargerThanLife && 'Golly opens Larger than Life only from RLE.',
    onlyNamesRule && rule.file && `${label} names the rule, but has no room for ${rule.name}.rule. RLE has.`,
  ].flatMap((notice) => notice || []);
  if (!losesStates) return { world, notices };
  return { world: plainWorldOf(world) ?? { ...world, pattern: pattern.inState(1) }, notices };
}
