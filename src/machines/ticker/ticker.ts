// A machine that sends a picture west in spaceships, again and again. Each row has a loop of gliders that holds it.
import type { Supervision } from '../../engine/Engine';
import { advance } from '../../engine/Simulation';
import { InputError, LimitError } from '../../InputError';
import { box, type Box } from '../../life/pattern/Box';
import { Pattern } from '../../life/pattern/Pattern';
import { worldOf } from '../../life/pattern/World';
import {
  DUPLICATOR_AND_INVERTER,
  ENTERING_GLIDER,
  FAR_TURN,
  LANE_HEIGHT,
  LANE_TOP,
  PERIOD,
  PERIODS_TO_LEAVE,
  SHORTEST_LOOP,
  SPACESHIP_GUN,
  SPACING,
} from './parts';

export interface Ticker {
  readonly pattern: Pattern;
  /** Where the columns are that it has already sent. */
  readonly sent: Box;
  /** The generations from one sending to the next. */
  readonly period: number;
}

/** Each row's machine lies so far east and south of the one before, so that its spaceships pass beneath that one. */
const [ROW_EAST, ROW_SOUTH] = [135, 20];
const [MOST_COLUMNS, MOST_ROWS] = [1500, 40];
/** The fewest empty columns between one sending and the next. */
const GAP = 8;
/** Of a longer picture only so many columns start outside, since no more can be read at once. */
const MOST_SENT = 100;
/** Moving the far turn by SPACING adds two gliders to each side of the loop. */
const GLIDERS_A_STRETCH = 4;

/** HashLife suits long streams, and the runs are too short for the automatic choice to find that out. */
const after = (pattern: Pattern, periods: number, { memoryBytes }: Supervision): Pattern =>
  advance(worldOf({ pattern }), BigInt(periods * PERIOD), { memoryBytes, engine: 'hashlife' }).pattern;

/** A row's machine, once a glider has entered its loop for each of `gaps` that is true. They are one lap. */
function loaded(gaps: boolean[], supervision: Supervision): Pattern {
  const stretches = (gaps.length - SHORTEST_LOOP) / GLIDERS_A_STRETCH;
  const back = (pattern: Pattern, steps: number): Pattern =>
    pattern.translate(-SPACING * steps, -SPACING * steps);
  const phases = [ENTERING_GLIDER, after(ENTERING_GLIDER, 1, supervision)];
  let machine = DUPLICATOR_AND_INVERTER.union(SPACESHIP_GUN).union(back(FAR_TURN, stretches));
  // A glider cannot be drawn in the middle of a reaction, so they are put on the clear side, as many as it holds.
  const room = 2 * stretches + 2;
  for (let first = 0; first < gaps.length; first += room) {
    const batch = gaps.slice(first, first + room);
    for (const [at, isGap] of batch.entries())
      if (isGap) machine = machine.union(back(phases[at % 2], Math.ceil(at / 2)));
    machine = after(machine, batch.length, supervision);
  }
  return machine;
}

/** Each live cell of the picture, which must have one, becomes a spaceship. It runs under Conway's rule, on the plane. */
export function tickerOf(picture: Pattern, supervision: Supervision = {}): Ticker {
  const cells = picture.moveTo(0, 0);
  const [columns, rows] = [Number(cells.bounds!.width), Number(cells.bounds!.height)];
  if (rows > MOST_ROWS || columns > MOST_COLUMNS) {
    const most = `${MOST_COLUMNS} cells wide and ${MOST_ROWS} high`;
    throw new LimitError(`A ticker's word can be ${most}, and this is ${columns} by ${rows}.`, 'word');
  }
  const stretches = Math.max(0, Math.ceil((columns + GAP - SHORTEST_LOOP) / GLIDERS_A_STRETCH));
  const lap = SHORTEST_LOOP + GLIDERS_A_STRETCH * stretches;
  const sent = Math.min(columns, MOST_SENT);
  const left = -SPACING * sent;

  let pattern = Pattern.EMPTY;
  for (let row = 0; row < rows; row++) {
    if (supervision.watcher?.(0n) === false)
      throw new InputError('The ticker was stopped before it was built.');
    // The lap ends with the columns that start outside.
    const gaps = Array.from({ length: lap }, (_, at) => !cells.isAlive((at + sent) % lap, row));
    if (!gaps.includes(false)) continue;
    const [east, south] = [row * ROW_EAST, row * ROW_SOUTH];
    const running = after(loaded(gaps, supervision), PERIODS_TO_LEAVE - 1 + east / SPACING, supervision);
    const machine = running.translate(east, south);
    // These got out while the loop was being filled.
    const farthest = SPACING * (lap + PERIODS_TO_LEAVE);
    pattern = pattern.union(machine.erase(box(left - farthest, LANE_TOP + south, farthest, LANE_HEIGHT)));
  }
  const height = (rows - 1) * ROW_SOUTH + LANE_HEIGHT;
  return { pattern, sent: box(left, LANE_TOP, SPACING * sent, height), period: lap * PERIOD };
}
