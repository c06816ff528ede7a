import { LimitError } from '../InputError';
import { OutOfMemory } from './Engine';

/** Reports running out of memory as any other limit is reported. */
export function withinMemory<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof OutOfMemory ? new LimitError(`Out of memory. ${error.message}`) : error;
  }
}
