import {
  arrowOf,
  arrowState,
  builtBy,
  codeAfter,
  CONFLUENT,
  CROSSING,
  GROUND,
  isSensitised,
  ORDINARY,
  SPECIAL,
  type Arrow,
  type Sides,
} from './arrows';
import { VonNeumann } from './VonNeumann';

/** What Golly leaves when a code ends with no excited arrow to say which way is forward. No machine does that. */
const BUILT_BLIND: Record<number, number> = { 0b1010: 7, 0b1100: 17, 0b1110: 15, 0b10000: 8 };

/**
 * Tim Hutton's rule, in which one wire is a whole building arm. It builds relative to the way that it points, so a
 * machine works when it is turned, and its tip draws back if a pulse follows the code. While it sends a gap, the tip
 * is an excited special arrow, so that the cell being built can still tell which way is forward.
 */
export class Hutton extends VonNeumann {
  override readonly name = 'Hutton32';
  override readonly states = 32;

  protected override nextOfArrow(arrow: Arrow, sides: Sides): number {
    const ahead = sides.states[arrow.direction];
    const own = (arrow.kind === ORDINARY ? ordinaryTip : specialTip)(arrow, ahead, sides);
    return own ?? super.nextOfArrow(arrow, sides);
  }

  protected override nextOfUnbuilt(state: number, sides: Sides): number {
    const code = codeAfter(state, sides.hasPulse(ORDINARY));
    const tip = sides.inputs.find(({ isExcited }) => isExcited);
    if (!tip) return BUILT_BLIND[code] ?? builtBy(code);
    // A special pulse lengthens a wire at once.
    if (code === GROUND) return arrowState(ORDINARY, tip.direction);
    // As in Golly, where pulses of both kinds meet.
    if (code === 0b1011 && tip.kind === SPECIAL) return CONFLUENT + tip.direction;
    return builtBy(code, tip.direction);
  }

  protected override nextOfConfluent(state: number, sides: Sides): number {
    const isNewCrossing = state === CONFLUENT && sides.inputs.length === 2 && sides.outputs.length === 2;
    return isNewCrossing || state >= CROSSING ? sides.crossed : sides.delayed(state);
  }
}

/** Undefined where it does as in von Neumann's rule. */
function ordinaryTip(arrow: Arrow, ahead: number, sides: Sides): number | undefined {
  if (sides.hasPulse(SPECIAL)) return undefined;
  const isFed = sides.feed(arrow);
  const built = isSensitised(ahead) ? builtBy(codeAfter(ahead, arrow.isExcited)) : GROUND;
  // It draws back from a confluent cell unasked, so the next pulse is already the start of a code.
  if (built === CONFLUENT) return codeAfter(GROUND, isFed);
  if (!isFed)
    return arrow.isExcited && ahead < 0b100 ? arrowState(SPECIAL, arrow.direction, true) : undefined;
  const target = arrowOf(ahead);
  const isDone = arrowOf(built)?.kind === ORDINARY || (target?.kind === SPECIAL && !target.isExcited);
  return isDone ? GROUND : undefined;
}

function specialTip({ direction, isExcited }: Arrow, ahead: number, sides: Sides): number | undefined {
  if (!isExcited) return undefined;
  if (ahead === GROUND) return arrowState(SPECIAL, direction, sides.hasPulse(SPECIAL));
  const isSendingGap = isSensitised(ahead) && sides.inputs.some(({ kind }) => kind === ORDINARY);
  if (!isSendingGap) return undefined;
  const hasPulse = sides.hasPulse(ORDINARY);
  if (isSensitised(builtBy(codeAfter(ahead, false))))
    return arrowState(hasPulse ? ORDINARY : SPECIAL, direction, true);
  return hasPulse ? GROUND : arrowState(ORDINARY, direction);
}
