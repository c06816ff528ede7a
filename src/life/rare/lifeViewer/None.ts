import type { Around } from '../../pattern/traits';
import { CENTRE } from '../../Rule';
import { ManyStateRule, MAX_STATES } from '../../states/ManyStateRule';

/** LifeViewer's rule for diagrams: a cell may have any state, and keeps it. */
export class None extends ManyStateRule {
  readonly name = 'none';
  readonly states = MAX_STATES;
  override readonly neighbours = CENTRE;

  next(around: Around): number {
    return around(0, 0);
  }

  override explain(): string {
    return 'This pattern is a diagram with no rule, so its cells never change.';
  }

  override nameOf(): string {
    return '';
  }
}
