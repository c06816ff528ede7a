import { countNeighbours } from '../Rule';
import { bitsWhere, ManyStateRule, type Around } from './ManyStateRule';
import type { Palette } from './palettes';

export const [HEAD, TAIL, WIRE] = [1, 2, 3];

/** Brian Silverman's rule, in which electrons run along wires. */
export class WireWorld extends ManyStateRule {
  readonly name = 'WireWorld';
  readonly states = 4;

  next(around: Around): number {
    const state = around(0, 0);
    if (state !== WIRE) return state && state + 1;
    const heads = countNeighbours(bitsWhere(around, (other) => other === HEAD));
    return heads === 1 || heads === 2 ? HEAD : WIRE;
  }

  override get palette(): Palette {
    return [null, '#2f8cff', '#e5484d', '#d9a0248c'];
  }

  override nameOf(state: number): string {
    return ['', 'Electron head', 'Electron tail', 'Wire'][state];
  }
}
