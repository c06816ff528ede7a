// What the game's page says about its board, whether the server writes it or the canvas.
import { describeSize, parseLaws } from '../life/notation/gridNotation';
import { grouped } from '../life/notation/numbers';
import { NAMED_RULES } from '../life/notation/ruleNames';
import type { Laws } from '../life/pattern/World';
import type { Rule } from '../life/Rule';

export const titleOf = ({ name, isEdited }: { name: string; isEdited: boolean }): string =>
  name ? `${name}${isEdited ? ' (edited)' : ''}` : 'Your pattern';

export const ruleNameOf = ({ name }: Rule): string =>
  NAMED_RULES.find(({ rule }) => rule === name)?.names[0] ?? name;

export const describeLaws = ({ rule, topology }: Laws): string =>
  `${ruleNameOf(rule)} on ${describeSize(topology)}`;

/** For a player who has gone back past a change of rule or grid. */
export function describeLawsChange({ laws, generation }: { laws: string; generation: bigint }): {
  text: string;
  offer: string;
} {
  return {
    text: `You are back before the change to ${describeLaws(parseLaws(laws))}. An edit here would drop that change.`,
    offer: `Go to generation ${grouped(generation)}`,
  };
}
