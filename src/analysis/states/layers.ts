// The apgcode of an object with dying cells, as lifelib writes it: layers parted by underscores, all from one corner.
// The first has the live cells and the second the dying. The others are the bits, lowest first, of how many more
// generations a dying cell will be seen for. Empty layers are 0, or are left off the end.
import { InputError, quoted } from '../../InputError';
import { Pattern } from '../../life/pattern/Pattern';
import { patternOf } from '../../life/pattern/PatternBuilder';
import { keyAt, pointsOf, stateOf, type Cells, type Key } from '../cells';
import { decodeCells, encodeCells } from '../objects/apgcode';
import type { Orientation } from '../objects/symmetry';

/** A bit for each layer that has a cell in this state. */
const layersOf = (state: number, states: number): number => (state === 1 ? 1 : 2 + 4 * (states - 1 - state));

export function encodeLayers(cells: Cells, states: number, orientation?: Orientation): string {
  const bits = cells.map((cell) => layersOf(stateOf(cell), states));
  const length = 32 - Math.clz32(bits.reduce((all, own) => all | own));
  return Array.from({ length }, (_, layer) => {
    const part = cells.filter((_cell, at) => (bits[at] >> layer) & 1);
    return part.length > 0 ? encodeCells(part, orientation, cells) : '0';
  }).join('_');
}

/** The cells of an apgcode under a rule of so many states. */
export function decodeLayers(apgcode: string, states: number): Pattern {
  const bits = new Map<Key, number>();
  apgcode
    .split('_')
    .slice(1)
    .forEach((text, layer) => {
      for (const [x, y] of decodeCells(text))
        bits.set(keyAt(x, y), (bits.get(keyAt(x, y)) ?? 0) + 2 ** layer);
    });
  const byLayers = new Map<number, Key[]>();
  for (const [place, layers] of bits) if (!byLayers.get(layers)?.push(place)) byLayers.set(layers, [place]);

  return [...byLayers].reduce((pattern, [layers, places]) => {
    const state = layers === 1 ? 1 : states - 1 - (layers - 2) / 4;
    if (layers > 1 && (layers % 4 !== 2 || state < 2))
      throw new InputError(
        `The apgcode ${quoted(apgcode)} is not of a rule with ${states} states.`,
        'pattern',
      );
    return pattern.union(patternOf(pointsOf(places)).inState(state));
  }, Pattern.EMPTY);
}
