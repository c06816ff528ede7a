import type { Around, Parity } from '../pattern/traits';
import { ManyStateRule } from './ManyStateRule';
import { decayColours, type Palette } from './palettes';

/** Only state 1 is alive. A cell that dies passes through all the other states before it can be born again. */
export abstract class DecayingRule extends ManyStateRule {
  override readonly decays = true;

  /** Whether a cell in state 0 is born, or one in state 1 survives. */
  protected abstract lives(around: Around, generation: bigint, parity: Parity): boolean;

  next(around: Around, generation: bigint, parity: Parity): number {
    const state = around(0, 0);
    return state <= 1 && this.lives(around, generation, parity) ? 1 : this.older(state);
  }

  /** The next state of a cell that is not born and does not survive. */
  protected older(state: number): number {
    return state && (state + 1) % this.states;
  }

  override get palette(): Palette {
    return decayColours(this.states);
  }

  override nameOf(state: number): string {
    return state > 1 ? 'Dying' : super.nameOf(state);
  }
}
