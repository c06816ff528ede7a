import type { Around } from '../../pattern/traits';
import { NEIGHBOURS } from '../../notation/ruleNotation';
import { ManyStateRule } from '../../states/ManyStateRule';
import { gradientAt, type Palette } from '../../states/palettes';
import {
  arrowOf,
  arrowState,
  axesOf,
  BOTH_AXES,
  builtBy,
  codeAfter,
  CONFLUENT,
  CROSSING,
  GROUND,
  isSensitised,
  ORDINARY,
  otherKind,
  Sides,
  SPECIAL,
  type Arrow,
} from './arrows';

const DIRECTIONS = ['right', 'up', 'left', 'down'];
const CONFLUENT_NAMES = [
  'Confluent',
  'Confluent, pulse coming',
  'Confluent, pulse going',
  'Confluent, two pulses',
  'Crossing, pulse across',
  'Crossing, pulse up or down',
  'Crossing, both pulses',
];

/** Each group of states from 1, as its size and the ends of its gradient. The hues are near those of Golly. */
const COLOURS: [count: number, from: number[], to: number[]][] = [
  [8, [234, 88, 12], [234, 179, 8]],
  [4, [59, 110, 246], [139, 150, 220]],
  [4, [22, 163, 74], [74, 205, 110]],
  [4, [220, 50, 50], [235, 130, 130]],
  [4, [168, 60, 240], [217, 110, 239]],
  [1, [176, 132, 84], [176, 132, 84]],
  [3, [132, 190, 22], [200, 190, 0]],
  [3, [6, 170, 212], [20, 184, 166]],
];

/** John von Neumann's rule, in which arrows carry pulses, and pulses that reach bare ground build more cells. */
export class VonNeumann extends ManyStateRule {
  readonly name: string = 'JvN29';
  readonly states: number = CROSSING;
  override readonly neighbours = NEIGHBOURS.v;

  next(around: Around): number {
    const [state, sides] = [around(0, 0), new Sides(around)];
    const arrow = arrowOf(state);
    if (arrow) return this.nextOfArrow(arrow, sides);
    if (state < ORDINARY) return this.nextOfUnbuilt(state, sides);
    return sides.hasPulse(SPECIAL) ? GROUND : this.nextOfConfluent(state, sides);
  }

  protected nextOfArrow(arrow: Arrow, sides: Sides): number {
    if (sides.hasPulse(otherKind(arrow.kind))) return GROUND;
    return arrowState(arrow.kind, arrow.direction, sides.feed(arrow));
  }

  protected nextOfUnbuilt(state: number, sides: Sides): number {
    return builtBy(codeAfter(state, sides.hasPulse(ORDINARY) || sides.hasPulse(SPECIAL)));
  }

  protected nextOfConfluent(state: number, sides: Sides): number {
    return sides.delayed(state);
  }

  override get palette(): Palette {
    const colours = COLOURS.flatMap(([count, ...ends]) =>
      Array.from({ length: count }, (_, at) => gradientAt(ends, at / (count - 1 || 1))),
    );
    return [null, ...colours].slice(0, this.states);
  }

  override nameOf(state: number): string {
    if (isSensitised(state)) return `Being built (code ${state.toString(2)})`;
    const arrow = arrowOf(state);
    if (!arrow) return CONFLUENT_NAMES[state - CONFLUENT] ?? '';
    const kind = arrow.kind === ORDINARY ? 'Arrow' : 'Special arrow';
    return `${kind} ${DIRECTIONS[arrow.direction]}${arrow.isExcited ? ', with a pulse' : ''}`;
  }

  override isAlive(state: number): boolean {
    return state !== GROUND;
  }
}

/** Renato Nobili's rule. A confluent cell is a crossing where two wires meet, and a memory if it has no way out. */
export class Nobili extends VonNeumann {
  override readonly name = 'Nobili32';
  override readonly states = 32;

  protected override nextOfConfluent(state: number, sides: Sides): number {
    const entries = sides.inputs.filter(({ kind }) => kind === ORDINARY).map(({ direction }) => direction);
    if ((axesOf(entries) & axesOf(sides.outputs)) === BOTH_AXES) return sides.crossed;
    const held = state < CROSSING ? state : CONFLUENT;
    return sides.outputs.length > 0 || sides.areAllExcited ? sides.delayed(held) : held;
  }
}
