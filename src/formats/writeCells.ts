import { box } from '../life/pattern/Box';
import type { About, World } from '../life/pattern/World';
import { MAX_TEXT_BYTES } from './limits';
import { code } from './Lines';
import { Output, tooLargeFor } from './Output';
import { forEachRun } from './runs';

/** Golly breaks a longer line into two rows. */
const MAX_WIDTH = 19_999n;
const [DEAD, LIVE, NEWLINE] = [...'.O\n'].map(code);

export function writeCells({ pattern }: World, about: About): string {
  const { width, height } = pattern.bounds ?? box(0, 0, 0, 0);
  if (width > MAX_WIDTH || (width + 1n) * height > MAX_TEXT_BYTES) throw tooLargeFor('plaintext');
  const output = new Output(() => tooLargeFor('plaintext'));
  // The opening "!" is what marks the format.
  if (!about.name.trim()) output.ascii('!Name:\n');
  output.about(about, ['!Name: ', '!Author: ', '! ']);

  let column = 0;
  let row = 0;
  function endRowsAbove(top: number): void {
    for (; row < top; row++, column = 0) {
      output.repeat(DEAD, Number(width) - column);
      output.byte(NEWLINE);
    }
  }
  forEachRun(pattern, 'plaintext', (left, top, length) => {
    endRowsAbove(top);
    output.repeat(DEAD, left - column);
    output.repeat(LIVE, length);
    column = left + length;
  });
  endRowsAbove(Number(height));
  if (pattern.isEmpty) output.ascii('.\n');
  return output.toString();
}
