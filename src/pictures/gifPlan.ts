// What a GIF shows, chosen so that its last frame leads back into its first.
import { Budget, type Limits } from '../analysis/Budget';
import { fateOf, wholeMotionOf } from '../analysis/fate';
import type { Growing } from '../analysis/growth';
import { gcd, moves, type Motion } from '../analysis/orbit';
import { SparseStepper } from '../analysis/SparseStepper';
import { repetitionOf, type Repetition } from '../analysis/states/repetition';
import { unwrap } from '../analysis/objects/unwrap';
import { areaOf } from '../display/view';
import type { Supervision } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import { enclose, grow, max, min, type Box } from '../life/pattern/Box';
import { asPlain, type StateWorld, type World } from '../life/pattern/World';
import { Topology } from '../life/Topology';
import { areaAround } from './framing';
import { advanceWhole, framesOf, type FrameBudget } from './gifFrames';
import { MAX_FRAMES, type PictureOptions } from './options';

export interface GifPlan {
  /** The first frame. */
  readonly world: World;
  readonly wanted: number;
  /** Fewer than are wanted, if the rest are known not to fit the budget. */
  readonly frames: number;
  /** The generations to run for each frame. */
  readonly step: number;
  readonly budget: FrameBudget;
  /** What the first frame must show. */
  readonly area: Box;
  /** How the view moves. Its period is in frames. */
  readonly pan: Motion;
}

export const USUAL_FRAMES = 60;
const STILL: Motion = { period: 1, dx: 0, dy: 0 };
/** Less than an analysis gets, since the usual frames will do for whatever is not found. */
const SEARCH: Limits = { generations: 4096, population: 20_000, work: 1e8 };
/** For each run: to find a period, to frame the usual frames, and to draw them. */
const RUN_MS = 2500;
/** Twice what a glider needs to cross a cell. */
const FILLING_TIME = 8n;
const LONGEST_FILLING = 50_000n;

/** How far the view has moved by a frame, in whole units, of which a cell has `units`. */
export function panAt({ period, dx, dy }: Motion, frame: number, units = 1): [number, number] {
  return [Math.floor((dx * frame * units) / period), Math.floor((dy * frame * units) / period)];
}

/** The box, as seen from the moving view, that holds the box of every frame. */
function sweep(boxes: (Box | null)[], pan: Motion): Box | null {
  return boxes.reduce((swept, bounds, frame) => {
    if (!bounds) return swept;
    const [dx, dy] = panAt(pan, frame).map(BigInt);
    const seen = { ...bounds, x: bounds.x - dx, y: bounds.y - dy };
    return enclose(swept ?? seen, seen);
  }, null);
}

interface Loop extends Motion {
  readonly step: number;
}

/** A motion in frames, if a GIF can hold them. Whole periods are left out of its step, since they do not show. */
function loopOf({ period, dx, dy }: Motion, asked: number = 1): Loop | undefined {
  const step = asked % period || period;
  const common = gcd(period, step);
  const [frames, laps] = [period / common, step / common];
  return frames <= MAX_FRAMES ? { period: frames, dx: dx * laps, dy: dy * laps, step } : undefined;
}

/** One period has just been run within the search's limits, so a loop that takes no longer needs no clock. */
function budgetOf(loop: Loop | undefined, options: PictureOptions, supervision: Supervision): FrameBudget {
  const isKnown = loop && loop.period * loop.step <= SEARCH.generations;
  return options.frames || isKnown ? supervision : { ...supervision, milliseconds: RUN_MS };
}

function planGun(
  start: World,
  gun: Growing,
  loop: Loop,
  options: PictureOptions,
  supervision: Supervision,
): GifPlan {
  // Room for a few of its shots on whichever sides they leave.
  const room = grow(gun.body, max(12n, max(gun.body.width, gun.body.height) / 2n));
  const { width, height } = enclose(room, options.window ? areaOf(options.window) : room);
  const wait = max(BigInt(gun.time), min(FILLING_TIME * max(width, height), LONGEST_FILLING));
  const period = BigInt(gun.period);
  const engine = simulate(start, supervision);
  advanceWhole(engine, (wait / period + 1n) * period, supervision);

  const world = { ...start, pattern: engine.pattern(), generation: engine.generation };
  const { period: count, step } = loop;
  const budget = budgetOf(loop, options, supervision);
  const boxes = [...framesOf(world, { count, step }, budget, (now) => now.pattern().crop(room).bounds)];
  const area = areaAround(grow(sweep(boxes, STILL)!, 1n), world.topology);
  const [wanted, frames] = [options.frames ?? count, options.frames ?? boxes.length];
  return { world, wanted, frames, step, budget, area, pan: STILL };
}

/** A spaceship is followed across open space, since it would be cut up by the edges of its grid. */
function onPlane(world: World): World {
  const plain = asPlain(world);
  if (world.topology.isInfinitePlane || !plain) return world;
  const stepper = SparseStepper.of(plain);
  const pattern = stepper.patternOf(unwrap(stepper.cellsOf(world.pattern), world.topology));
  return { ...world, pattern, topology: Topology.PLANE };
}

/** Counted work is no bound here, since a cell's cost varies a hundredfold with the neighbourhood's shape. */
function repetitionInTime(world: StateWorld, { watcher, memoryBytes }: Supervision): Repetition | undefined {
  const deadline = Date.now() + RUN_MS;
  const inTime = (generation: bigint): boolean => Date.now() <= deadline && (watcher?.(generation) ?? true);
  return repetitionOf(world, new Budget(SEARCH, { watcher: inTime, memoryBytes }));
}

export function planGif(start: World, options: PictureOptions, supervision: Supervision): GifPlan {
  const plain = asPlain(start);
  const fate = plain && fateOf(plain, new Budget(SEARCH, supervision));
  const gun = fate?.kind === 'growing' && !moves(fate) ? fate : undefined;
  const firing = gun && loopOf(gun, options.step);
  if (firing) return planGun(start, gun, firing, options, supervision);

  const repetition = plain ? undefined : repetitionInTime(start as StateWorld, supervision);
  const motion = repetition?.time === 0 ? repetition : fate && wholeMotionOf(fate);
  const loop = motion && loopOf(motion, options.step);
  const step = loop?.step ?? options.step ?? 1;
  const wanted = options.frames ?? loop?.period ?? USUAL_FRAMES;
  const budget = budgetOf(loop, options, supervision);
  const pan = loop ?? STILL;
  const world = moves(pan) ? onPlane(start) : start;
  const isFramed = options.window ?? world.topology.box;
  const boxes = isFramed
    ? undefined
    : [...framesOf(world, { count: wanted, step }, budget, (frame) => frame.bounds())];
  const swept = sweep(boxes ?? [], pan);
  // The view slides by parts of a cell, so a spaceship needs one more cell of margin.
  const area = areaAround(swept && moves(pan) ? grow(swept, 1n) : swept, world.topology);
  return { world, wanted, frames: boxes?.length ?? wanted, step, budget, area, pan };
}
