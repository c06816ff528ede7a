import { quoted, type InputError } from '../../../InputError';
import { ruleFault } from '../../notation/ruleNotation';
import { MAX_STATES } from '../../states/ManyStateRule';

/** A rule in MCell's own words. Most are a list of fields, each a key and a value, in any order. */
export class McellSpelling {
  constructor(
    /** The family, as a rule's name has it. */
    readonly family: string,
    /** What follows the family and its slash. */
    readonly text: string,
    private readonly example: string,
  ) {}

  get name(): string {
    return `${this.family}/${this.text}`;
  }

  fault(cause: string): InputError {
    return ruleFault(this.name, cause);
  }

  malformed(cause: string): InputError {
    return this.fault(`${cause}. A rule of this family looks like ${this.family}/${this.example}`);
  }

  /** For each key, the values of the fields that start with it, in capitals. */
  fields<Key extends string>(keys: readonly Key[], separator: string = ','): Record<Key, string[]> {
    const fields = Object.fromEntries(keys.map((key) => [key, [] as string[]])) as Record<Key, string[]>;
    for (const field of this.text.toUpperCase().split(separator).filter(Boolean)) {
      const key = keys.find((start) => field.startsWith(start));
      if (!key) throw this.malformed(`has ${quoted(field)}, which is not one of its fields`);
      fields[key].push(field.slice(key.length));
    }
    return fields;
  }

  /** `what` names the value in an error. */
  number(value: string | undefined, what: string, least: number, most: number): number {
    if (value !== undefined && /^-?\d+$/.test(value) && +value >= least && +value <= most) return +value;
    const given = value ? `, not ${quoted(value)}` : '';
    throw this.malformed(`needs a number from ${least} to ${most} for ${what}${given}`);
  }

  /** MCell writes 0 for two states. */
  states(value: string = '0'): number {
    return Math.max(2, this.number(value, 'its states', 0, MAX_STATES));
  }

  /** Whether what follows N is Moore's square, and not von Neumann's diamond. */
  isMoore(letter: string = 'M'): boolean {
    if (letter !== 'M' && letter !== 'N') throw this.malformed('needs NM or NN for its neighbourhood');
    return letter === 'M';
  }
}
