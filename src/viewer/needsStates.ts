// A browser's first worker is built without the states/ folders: see scripts/withoutStates.mjs.
import { InputError } from '../InputError';

const MESSAGE = 'That needs the script for many states';

/** Stands in for every function in them. */
export function refuseStates(): never {
  throw new InputError(`${MESSAGE}.`);
}

/** Only an error's message is sure to pass between threads, and a reader may have added its line. */
export const needsStates = (error: unknown): boolean => `${error}`.includes(MESSAGE);
