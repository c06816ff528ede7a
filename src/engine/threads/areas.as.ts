// A memory that threads share starts with a copy of the engine's fixed areas for each:
//
//     memory    the engine's own thread's areas | a helper's | another's | ... | tiles or nodes
import { ownStart, sharedStart } from './host.as';

/** What to add to the address of a fixed area. */
export function own(): usize {
  return IS_SHARED ? ownStart : 0;
}

/** Where the fixed areas end, given where they would for one thread. */
export function afterAreas(alone: usize): usize {
  return IS_SHARED ? sharedStart : alone;
}
