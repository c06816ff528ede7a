import { formatRuleAndGrid } from '../life/notation/gridNotation';
import { box } from '../life/pattern/Box';
import type { About, World } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import { MAX_TEXT_BYTES } from './limits';
import { Output, tooLargeFor } from './Output';
import { forEachRun } from './runs';

/** Life 1.05 allows no line longer than this. */
const BLOCK_SIZE = 80;

/** Plain rules go survival first, as the programs that made this format expect. */
function ruleLine(world: World): string {
  const rule = formatRuleAndGrid(world);
  return rule === Rule.LIFE.name ? '#N' : `#R ${rule.replace(/^B(\d*)\/S(\d*)$/, '$2/$1')}`;
}

export function writeLife105(world: World, about: About): string {
  const { pattern } = world;
  if (pattern.population > MAX_TEXT_BYTES / 2) throw tooLargeFor('Life 1.05');
  const { x, y } = pattern.bounds ?? box(0, 0, 0, 0);
  const output = new Output(() => tooLargeFor('Life 1.05'));
  output.ascii('#Life 1.05\n');
  output.about(about, ['#D Name: ', '#D Author: ', '#D ']);
  output.ascii(`${ruleLine(world)}\n`);

  // The blocks that are still open, by their left edge. All of them end within BLOCK_SIZE rows of bandTop.
  const blocks = new Map<number, { top: number; rows: string[] }>();
  let bandTop = 0;
  function closeBlocks(): void {
    for (const [left, { top, rows }] of blocks) {
      output.ascii(`#P ${x + BigInt(left)} ${y + BigInt(top)}\n`);
      for (const row of rows) output.ascii(`${row ?? '.'}\n`);
    }
    blocks.clear();
  }
  forEachRun(pattern, 'Life 1.05', (start, top, length) => {
    if (top >= bandTop + BLOCK_SIZE) {
      closeBlocks();
      bandTop = top;
    }
    for (let left = start - (start % BLOCK_SIZE); left < start + length; left += BLOCK_SIZE) {
      const block = blocks.get(left) ?? { top, rows: [] };
      blocks.set(left, block);
      const row = (block.rows[top - block.top] ?? '').padEnd(start - left, '.');
      block.rows[top - block.top] = row.padEnd(Math.min(start + length - left, BLOCK_SIZE), '*');
    }
  });
  closeBlocks();
  return output.toString();
}

export function writeLife106({ pattern }: World): string {
  const { x, y, width, height } = pattern.bounds ?? box(0, 0, 0, 0);
  const digits = (from: bigint, size: bigint): number => Math.max(`${from}`.length, `${from + size}`.length);
  const longestLine = BigInt(digits(x, width) + digits(y, height) + 2);
  if (pattern.population * longestLine > MAX_TEXT_BYTES) throw tooLargeFor('Life 1.06');
  const output = new Output(() => tooLargeFor('Life 1.06'));
  output.ascii('#Life 1.06\n');
  forEachRun(pattern, 'Life 1.06', (left, top, length) => {
    const ending = ` ${y + BigInt(top)}\n`;
    for (let column = left; column < left + length; column++) {
      output.ascii(`${x + BigInt(column)}`);
      output.ascii(ending);
    }
  });
  return output.toString();
}
