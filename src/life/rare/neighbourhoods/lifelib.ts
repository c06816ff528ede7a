// lifelib's spellings of Larger than Life, which apgsearch and Catagolue use. `g` and a number first gives the states.
import { ruleFault } from '../../notation/ruleNotation';
import { readLargerThanLife, type LargerThanLife } from '../../states/LargerThanLife';

/** r2b5t7s5t9, in which the middle cell counts. */
const RANGES = /^(?:g(\d+))?r(\d+)b(\d+)t(\d+)s(\d+)t(\d+)$/i;
/** A bit for each count from 1, the lowest last. A final z is survival on 0. */
const BITS = /^(?:g(\d+))?r(\d+)b([\da-f]+)s([\da-f]+)(z?)$/i;

/** As a list such as 2-4,7. The first bit is for a count of 0. */
function countsOf(hex: string, hasZero: boolean): string {
  const bits = [+hasZero, ...[...BigInt(`0x${hex}`).toString(2)].reverse()].join('');
  return [...bits.matchAll(/1+/g)].map(({ 0: run, index }) => `${index}-${index + run.length - 1}`).join();
}

export function readLifelib(text: string): LargerThanLife | undefined {
  const ranges = RANGES.exec(text);
  if (ranges) return readLargerThanLife(text.replace(RANGES, `R$2,C${ranges[1] ?? 0},M1,S$5..$6,B$3..$4,NM`));
  const [, states = 0, range, birth, survival, zero] = BITS.exec(text) ?? [];
  if (!range) return undefined;
  const length = +range * (+range + 1);
  if (birth.length !== length || survival.length !== length)
    throw ruleFault(text, `needs ${length} hexadecimal digits after each of b and s`);
  return readLargerThanLife(`R${range},C${states},S${countsOf(survival, !!zero)},B${countsOf(birth, false)}`);
}
