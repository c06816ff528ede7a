import { traitsOf } from '../../life/pattern/traits';
import type { World } from '../../life/pattern/World';
import { plainWorldOf } from '../../life/states/conversion';
import { wallNotice } from '../../life/states/walls';
import type { Writer } from '../Format';

/** As much of a world as a format can hold, with notices of the rest. */
export function reducedToFormat(
  { format, loses }: Writer,
  world: World,
): { world: World; notices: string[] } {
  const { rule, pattern } = world;
  const { hasMarks, conditions, file } = traitsOf(rule);
  const { label, name } = format;
  const losesStates = loses.includes('states');
  const kept = hasMarks
    ? 'Only the live cells were written'
    : 'Every cell that is not 0 was written as alive';
  const onlyNamesRule = name !== 'rle' && !loses.includes('rule');
  const notices = [
    losesStates && pattern.planes.length > 0 && `${label} cannot hold the states. ${kept}.`,
    losesStates && wallNotice(world),
    onlyNamesRule && conditions && 'Golly opens Larger than Life only from RLE.',
    onlyNamesRule && file && `${label} names the rule, but has no room for ${rule.name}.rule. RLE has.`,
  ].flatMap((notice) => notice || []);
  if (!losesStates) return { world, notices };
  return { world: plainWorldOf(world) ?? { ...world, pattern: pattern.inState(1) }, notices };
}
