import type { World } from '../pattern/World';
import { History, WALL } from './History';
import { countStates } from './stacks';

/** What to say of any answer that goes by a History or Super world's live cells, if walls may make it wrong. */
export function wallNotice({ rule, pattern }: World): string | undefined {
  if (!(rule instanceof History) || !countStates(pattern).has(WALL)) return undefined;
  return `This goes by the live cells alone. The walls (state ${WALL}) kill what touches them, so the pattern itself may run differently.`;
}
