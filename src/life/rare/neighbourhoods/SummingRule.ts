import type { Around, Parity, Sums } from '../../pattern/traits';
import { ManyStateRule } from '../../states/ManyStateRule';

/** The sum that a rule's table is given for the middle cell. */
export function sumAround(
  { sums, reach }: { readonly sums: Sums; readonly reach: number },
  around: Around,
  generation: bigint,
  parity: Parity,
): number {
  const counted = sums.counted?.[around(0, 0)] ?? 1;
  let sum = 0;
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const state = around(dx, dy);
      const value = sums.values ? (sums.values[state] ?? 0) : +(state === counted);
      if (value) sum += value * sums.weight(dx, dy, parity, generation);
    }
  }
  return sum;
}

/** A rule that is all in its `sums`. */
export abstract class SummingRule extends ManyStateRule {
  abstract override readonly sums: Sums;

  next(around: Around, generation: bigint, parity: Parity): number {
    return this.sums.next(around(0, 0), sumAround(this, around, generation, parity), generation);
  }
}
