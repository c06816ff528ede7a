/**
 * - `invalid`: malformed, or not possible here.
 * - `limit`: well formed, but past one of the limits in the docs.
 * - `memory`: it would need more memory than it is allowed.
 * - `damaged`: it names stored data that cannot be read.
 */
export type InputErrorCode = 'invalid' | 'limit' | 'memory' | 'damaged';

type Details = Partial<Pick<InputError, 'code' | 'field' | 'line' | 'advice' | 'offer'>>;

/** A fault in what a user gave us. The message names the cause and is safe to show. */
export class InputError extends Error {
  override name = 'InputError';
  readonly code: InputErrorCode;
  /** The form field or option at fault, where one is known. */
  field?: string;
  /** The line of the file at fault, counted from 1. The message names it too. */
  readonly line?: number;
  /** A sentence that says what to do instead. The message ends with it. */
  readonly advice?: string;
  /** A grid on which the pattern would fit. The same request with `grow` moves to it. */
  readonly offer?: string;

  /** A string for `details` is the field. */
  constructor(cause: string, details: string | Details = {}) {
    const { code = 'invalid', ...rest }: Details = typeof details === 'string' ? { field: details } : details;
    const sentence = rest.line === undefined ? cause : `${cause.replace(/\.$/, '')} (line ${rest.line}).`;
    super(rest.advice ? `${sentence} ${rest.advice}` : sentence);
    this.code = code;
    Object.assign(this, rest);
  }
}

/** Short for an InputError with the code `limit`. Test the code: a class does not survive a post between threads. */
export class LimitError extends InputError {
  override readonly code = 'limit';
}

/** Marks a fault in a file as the refusal of its rule. It has no `field`, since the file is what the user gave. */
export const inRule = (error: InputError): InputError => Object.assign(error, { isInRule: true });

export const isRuleFault = (error: unknown): boolean =>
  error instanceof InputError && (error.field === 'rule' || 'isInRule' in error);

/** A user's text, cut to one short line and quoted for a message. */
export function quoted(text: string): string {
  const line = text.slice(0, 41).replace(/\p{Cc}+/gu, ' ');
  return `"${text.length > 40 ? `${line.slice(0, 40)}…` : line}"`;
}
