// The states that von Neumann's rule shares with Nobili's and Hutton's, and what a cell sees of its neighbours.
//
//   0       ground
//   1-8     sensitised: being built, from the pulses that have come so far
//   9-24    arrows, in fours: ordinary, ordinary and excited, special, special and excited
//   25-28   confluent: add 1 for a pulse that has just come in, and 2 for one that is going out
//   29-31   confluent, as a crossing: with a pulse going across, up or down, or both
import type { Around } from '../../pattern/traits';

export const GROUND = 0;
export const [ORDINARY, SPECIAL] = [9, 17];
export const CONFLUENT = 25;
export const CROSSING = 29;
const EXCITED = 4;

/** ORDINARY or SPECIAL. */
export type Kind = number;
/** Quarter turns to the left, from east. */
export type Direction = number;

const STEPS = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
] as const;

export interface Arrow {
  readonly kind: Kind;
  readonly direction: Direction;
  readonly isExcited: boolean;
}

export const isSensitised = (state: number): boolean => state > GROUND && state < ORDINARY;

export function arrowOf(state: number): Arrow | undefined {
  if (state < ORDINARY || state >= CONFLUENT) return undefined;
  const kind = state < SPECIAL ? ORDINARY : SPECIAL;
  return { kind, direction: (state - kind) % 4, isExcited: state - kind >= EXCITED };
}

export const arrowState = (kind: Kind, direction: Direction, isExcited: boolean = false): number =>
  kind + (direction % 4) + (isExcited ? EXCITED : 0);

export const otherKind = (kind: Kind): Kind => (kind === ORDINARY ? SPECIAL : ORDINARY);

/** 1 across, and 2 up or down. */
const axisOf = (direction: Direction): number => 1 + (direction % 2);
export const BOTH_AXES = 3;
export const axesOf = (directions: readonly Direction[]): number =>
  directions.reduce((axes, direction) => axes | axisOf(direction), 0);

/** The axes along which a confluent cell is sending a pulse. */
const axesSentBy = (state: number): number =>
  state >= CROSSING ? state - CROSSING + 1 : state >= CONFLUENT + 2 ? BOTH_AXES : 0;

/** A cell's four neighbours. */
export class Sides {
  /** By direction. */
  readonly states: readonly number[];
  /** The arrows that point at the cell, in the order of their directions. */
  readonly inputs: Arrow[] = [];
  /** The sides that have any other arrow. */
  readonly outputs: Direction[] = [];

  constructor(around: Around) {
    this.states = STEPS.map(([dx, dy]) => around(dx, dy));
    for (const side of [2, 3, 0, 1]) {
      const arrow = arrowOf(this.states[side]);
      if (arrow?.direction === (side + 2) % 4) this.inputs.push(arrow);
      else if (arrow) this.outputs.push(side);
    }
  }

  /** The directions in which pulses of one kind are coming in. */
  pulses(kind: Kind): Direction[] {
    return this.inputs
      .filter((arrow) => arrow.kind === kind && arrow.isExcited)
      .map((arrow) => arrow.direction);
  }

  hasPulse(kind: Kind): boolean {
    return this.pulses(kind).length > 0;
  }

  /** Whether an arrow in the middle is passed a pulse. It takes none from the cell that it points at. */
  feed({ kind, direction: ahead }: Arrow): boolean {
    return (
      this.pulses(kind).some((direction) => direction !== (ahead + 2) % 4) ||
      this.states.some((state, side) => side !== ahead && axesSentBy(state) & axisOf(side))
    );
  }

  /** A confluent cell is an AND gate of its ordinary inputs. */
  get areAllExcited(): boolean {
    return (
      this.hasPulse(ORDINARY) && this.inputs.every(({ kind, isExcited }) => isExcited || kind === SPECIAL)
    );
  }

  /** The next state of a confluent cell, which holds each pulse back by a generation. */
  delayed(state: number): number {
    return CONFLUENT + 2 * ((state - CONFLUENT) % 2) + +this.areAllExcited;
  }

  /** The next state of a crossing, which keeps the pulses of its two axes apart. */
  get crossed(): number {
    const axes = axesOf(this.pulses(ORDINARY));
    return axes ? CROSSING + axes - 1 : CONFLUENT;
  }
}

/** A sensitised state is the binary number of the pulses and gaps so far. This adds one more. */
export const codeAfter = (state: number, hasPulse: boolean): number => 2 * state + +hasPulse;

/** What a code builds: a sensitised state until it is whole. Arrows are turned as if `forward` were east. */
export function builtBy(code: number, forward: Direction = 0): number {
  if (code < ORDINARY) return code;
  if (code === 0b1111) return CONFLUENT;
  if (code >= 0b10000) return arrowState(ORDINARY, forward + code - 0b10000);
  if (code >= 0b1011) return arrowState(SPECIAL, forward + code - 0b1011);
  return arrowState(ORDINARY, forward + 2 + code - 0b1001);
}
