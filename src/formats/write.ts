import { formatTopology } from '../life/notation/gridNotation';
import { ANONYMOUS, type About, type World } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import type { Loss } from './Format';
import { WRITABLE_FORMATS } from './formats';

/** What a format may have no room for. Each names the loss, or is false when there is nothing to lose. */
const LOSSES: Record<Loss, (world: World, about: About) => string | false> = {
  rule: ({ rule }) => !rule.equals(Rule.LIFE) && `the rule ${rule.name}`,
  grid: ({ topology }) => !topology.isInfinitePlane && `the grid ${formatTopology(topology)}`,
  generation: ({ generation }) => generation !== 0n && 'the generation',
  position: ({ pattern: { bounds } }) => !!(bounds?.x || bounds?.y) && 'the position',
  description: (_, { name, author, comments }) =>
    !!(name || author || comments.length) && 'the name, author or comments',
};

/** The text of a file in the format of that name, and what it could not hold. Throws a LimitError if the pattern is too large. */
export function writePattern(
  name: string,
  world: World,
  about: About = ANONYMOUS,
): { text: string; notices: string[] } {
  const { label, write, loses } = WRITABLE_FORMATS.find((format) => format.name === name)!;
  const lost = loses.map((part) => LOSSES[part](world, about)).filter(Boolean);
  return {
    text: write(world, about),
    notices: lost.map((what) => `${label} cannot hold ${what}.`),
  };
}
