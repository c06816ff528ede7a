import { InputError } from '../../InputError';
import { grouped } from '../../life/notation/numbers';
import { inQuotes } from './names';

const NAMED_IN_MESSAGE = 3;

/** A zip was given without saying which of its files to open, or with a name that fits none or several. */
export class EntryNeeded extends InputError {
  /** `reason` is a sentence without its stop, and `names` are what there is to choose from. */
  constructor(
    readonly reason: string,
    readonly names: readonly string[],
    advice?: string,
  ) {
    const more = names.length - NAMED_IN_MESSAGE;
    const some = names.slice(0, NAMED_IN_MESSAGE).map(inQuotes).join(', ');
    super(`${reason}: ${some}${more > 0 ? ` and ${grouped(more)} more` : ''}.`, { field: 'entry', advice });
  }
}

export const holdsMany = (kind: string, count: number): string => `The zip holds ${grouped(count)} ${kind}s`;
