import { LimitError } from '../InputError';
import type { About } from '../life/pattern/World';
import { decode, encode } from './encoding';
import { MAX_TEXT_BYTES } from './limits';

/** Golly breaks a line of over 20,000 bytes in two, and would read the rest of a comment as cells. */
const COMMENT_PIECES = /.{1,4000}/gsu;
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;

export function tooLargeFor(format: string): LimitError {
  return new LimitError(`The pattern is too large for ${format}. Save it as macrocell (.mc) instead.`);
}

/** What goes before the name, the author and each comment. */
type Labels = readonly [name: string, author: string, comment: string];
export const HASH_LABELS: Labels = ['#N ', '#O ', '#C '];

/** The text of a file as it is written, in bytes, so that millions of short pieces cost no objects. */
export class Output {
  length = 0;
  private bytes = new Uint8Array(1024);

  constructor(private readonly tooLarge: () => Error) {}

  byte(byte: number): void {
    if (this.length === this.bytes.length) this.reserve(1);
    this.bytes[this.length++] = byte;
  }

  repeat(byte: number, count: number): void {
    this.reserve(count);
    for (let left = count; left > 0; left--) this.bytes[this.length++] = byte;
  }

  ascii(text: string): void {
    for (let at = 0; at < text.length; at++) this.byte(text.charCodeAt(at));
  }

  /** Every line of a person's text gets its label, so none can pass for cells or a directive. */
  about({ name, author, comments }: About, [nameLabel, authorLabel, commentLabel]: Labels): void {
    const write = (label: string, line: string): void => {
      for (const piece of line.replace(/(?!\t)\p{Cc}/gu, ' ').match(COMMENT_PIECES) ?? ['']) {
        for (const byte of encode(`${(label + piece).trimEnd()}\n`)) this.byte(byte);
      }
    };
    if (name.trim()) write(nameLabel, name.split(LINE_BREAK).join(' '));
    if (author.trim()) write(authorLabel, author.split(LINE_BREAK).join(' '));
    for (const line of comments.flatMap((comment) => comment.split(LINE_BREAK))) write(commentLabel, line);
  }

  toString(): string {
    return decode(this.bytes.subarray(0, this.length));
  }

  private reserve(count: number): void {
    const needed = this.length + count;
    if (needed <= this.bytes.length) return;
    if (needed > MAX_TEXT_BYTES) throw this.tooLarge();
    const larger = new Uint8Array(Math.min(2 * needed, MAX_TEXT_BYTES));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
