import type { Request } from 'express';

/** An upload up to this size is put in the page, so that accepting an offer need not ask for it again. */
const MAX_RESENT_BYTES = 4 * 2 ** 20;

/** What was wrong with a form, and what had been typed into it. */
export class Problem {
  /** Set once a template has shown the message. Otherwise the page shows it at the top. */
  isShown = false;
  readonly path: string;
  private readonly typed: Record<string, unknown>;
  private readonly upload?: Buffer;

  constructor(
    req: Request,
    readonly message: string,
    readonly field?: string,
    /** A grid that the pattern would fit. */
    readonly offer?: string,
  ) {
    this.path = req.path;
    this.typed = (req.method === 'POST' ? req.body : req.query) ?? {};
    this.upload = req.file?.buffer;
  }

  /** What was typed in a field, if it belongs to the form that was sent. */
  typedIn(path: string, name: string): string | undefined {
    const value = path === this.path ? this.typed[name] : undefined;
    return typeof value === 'string' ? value : undefined;
  }

  /** The message, if it is about this field and has not been shown yet. */
  claim(path: string, name: string): string | undefined {
    if (this.isShown || name !== this.field || path !== this.path) return undefined;
    if (name !== 'file' && !(name in this.typed)) return undefined;
    this.isShown = true;
    return this.message;
  }

  get needsFileAgain(): boolean {
    return !!this.upload && this.upload.length > MAX_RESENT_BYTES;
  }

  /** The fields that repeat the request. */
  get resend(): [string, string][] {
    const fields = Object.entries(this.typed).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    );
    return this.upload && !this.needsFileAgain
      ? [...fields, ['resent', this.upload.toString('base64')]]
      : fields;
  }
}
