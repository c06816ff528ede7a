import { InputError } from '../InputError';

export function exitWith(error: unknown): never {
  // Anything else is a fault of ours, and keeps its stack.
  console.error(error instanceof InputError ? `life: ${error.message}` : error);
  process.exit(1);
}
