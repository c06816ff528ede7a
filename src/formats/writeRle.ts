import { formatRuleAndGrid } from '../life/notation/gridNotation';
import { box } from '../life/pattern/Box';
import { ANONYMOUS, type About, type World } from '../life/pattern/World';
import { code } from './Lines';
import { HASH_LABELS, Output, tooLargeFor } from './Output';
import { forEachRun } from './runs';

const LINE_WIDTH = 70;
const [DEAD, LIVE, ROW, STOP, NEWLINE] = [...'bo$!\n'].map(code);

export function writeRle(world: World, about: About = ANONYMOUS): string {
  const { pattern, generation, topology } = world;
  const { x, y, width, height } = pattern.bounds ?? box(0, 0, 0, 0);
  const output = new Output(() => tooLargeFor('RLE'));
  if (x || y || generation || !topology.isInfinitePlane) {
    output.ascii(`#CXRLE Pos=${x},${y}${generation ? ` Gen=${generation}` : ''}\n`);
  }
  output.about(about, HASH_LABELS);
  output.ascii(`x = ${width}, y = ${height}, rule = ${formatRuleAndGrid(world)}\n`);

  let lineStart = output.length;
  function put(count: number, symbol: number): void {
    if (count === 0) return;
    const digits = count === 1 ? '' : `${count}`;
    if (output.length - lineStart + digits.length >= LINE_WIDTH) {
      output.byte(NEWLINE);
      lineStart = output.length;
    }
    output.ascii(digits);
    output.byte(symbol);
  }

  let column = 0;
  let row = 0;
  forEachRun(pattern, 'RLE', (left, top, length) => {
    put(top - row, ROW);
    put(top === row ? left - column : left, DEAD);
    put(length, LIVE);
    column = left + length;
    row = top;
  });
  put(1, STOP);
  output.byte(NEWLINE);
  return output.toString();
}
