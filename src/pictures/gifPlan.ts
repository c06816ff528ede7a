// What a GIF shows, chosen so that its last frame leads back into its first.
import { Budget, type Limits } from '../analysis/Budget';
import { fateOf, wholeMotionOf } from '../analysis/fate';
import type { Growing } from '../analysis/growth';
import { moves, type Motion } from '../analysis/orbit';
import { SparseStepper } from '../analysis/SparseStepper';
import { repetitionOf } from '../analysis/states/repetition';
import { unwrap } from '../analysis/unwrap';
import { areaOf } from '../display/view';
import type { Engine, Supervision } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import { InputError } from '../InputError';
import { enclose, grow, max, min, type Box } from '../life/pattern/Box';
import { isPlain, type StateWorld, type World } from '../life/pattern/World';
import { Topology } from '../life/Topology';
import { areaAround } from './framing';
import { MAX_FRAMES, type PictureOptions } from './options';

export interface GifPlan {
  /** The first frame. */
  readonly world: World;
  readonly frames: number;
  /** What the first frame must show. */
  readonly area: Box;
  /** How the view moves. */
  readonly pan: Motion;
}

export const USUAL_FRAMES = 60;
const STILL: Motion = { period: 1, dx: 0, dy: 0 };
/** Less than an analysis gets, since the usual frames will do for whatever is not found. */
const SEARCH: Limits = { generations: 4096, population: 20_000, work: 1e8 };
/** Twice what a glider needs to cross a cell. */
const FILLING_TIME = 8n;
const LONGEST_FILLING = 50_000n;

/** Advances, or throws if the watcher says to stop: half a picture is no use. */
export function advanceWhole(engine: Engine, generations: bigint, { watcher }: Supervision): void {
  const target = engine.generation + generations;
  engine.advance(generations, watcher);
  if (engine.generation < target || watcher?.(target) === false)
    throw new InputError('The picture was stopped before it was finished.');
}

/** How far the view has moved by a frame, in whole units, of which a cell has `units`. */
export function panAt({ period, dx, dy }: Motion, frame: number, units = 1): [number, number] {
  return [Math.floor((dx * frame * units) / period), Math.floor((dy * frame * units) / period)];
}

/** The box, as seen from the moving view, that holds what `boundsOf` finds in every frame. */
function sweep(
  world: World,
  frames: number,
  pan: Motion,
  supervision: Supervision,
  boundsOf: (engine: Engine) => Box | null,
): Box | null {
  const engine = simulate(world, supervision);
  let swept: Box | null = null;
  for (let frame = 0; frame < frames; frame++) {
    if (frame > 0) advanceWhole(engine, 1n, supervision);
    const bounds = boundsOf(engine);
    if (!bounds) continue;
    const [dx, dy] = panAt(pan, frame).map(BigInt);
    const seen = { ...bounds, x: bounds.x - dx, y: bounds.y - dy };
    swept = enclose(swept ?? seen, seen);
  }
  return swept;
}

function planGun(start: World, gun: Growing, options: PictureOptions, supervision: Supervision): GifPlan {
  // Room for a few of its shots on whichever sides they leave.
  const room = grow(gun.body, max(12n, max(gun.body.width, gun.body.height) / 2n));
  const { width, height } = enclose(room, options.window ? areaOf(options.window) : room);
  const wait = max(BigInt(gun.time), min(FILLING_TIME * max(width, height), LONGEST_FILLING));
  const period = BigInt(gun.period);
  const engine = simulate(start, supervision);
  advanceWhole(engine, (wait / period + 1n) * period, supervision);

  const world = { ...start, pattern: engine.pattern(), generation: engine.generation };
  const seen = sweep(world, gun.period, STILL, supervision, (now) => now.pattern().crop(room).bounds);
  const area = areaAround(grow(seen!, 1n), world.topology);
  return { world, frames: options.frames ?? gun.period, area, pan: STILL };
}

/** A spaceship is followed across open space, since it would be cut up by the edges of its grid. */
function onPlane(world: World): World {
  if (world.topology.isInfinitePlane || !isPlain(world)) return world;
  const stepper = SparseStepper.of(world);
  const pattern = stepper.patternOf(unwrap(stepper.cellsOf(world.pattern), world.topology));
  return { ...world, pattern, topology: Topology.PLANE };
}

export function planGif(start: World, options: PictureOptions, supervision: Supervision): GifPlan {
  const budget = new Budget(SEARCH, supervision);
  const fate = isPlain(start) ? fateOf(start, budget) : undefined;
  if (fate?.kind === 'growing' && !moves(fate) && fate.period <= MAX_FRAMES)
    return planGun(start, fate, options, supervision);

  const repetition = isPlain(start) ? undefined : repetitionOf(start as StateWorld, budget);
  const motion = repetition?.time === 0 ? repetition : fate && wholeMotionOf(fate);
  const loop = motion && motion.period <= MAX_FRAMES ? motion : undefined;
  const frames = options.frames ?? loop?.period ?? USUAL_FRAMES;
  const pan = loop ?? STILL;
  const world = moves(pan) ? onPlane(start) : start;
  const isFramed = options.window ?? world.topology.box;
  const swept = isFramed ? null : sweep(world, frames, pan, supervision, (engine) => engine.bounds());
  // The view slides by parts of a cell, so a spaceship needs one more cell of margin.
  const area = areaAround(swept && moves(pan) ? grow(swept, 1n) : swept, world.topology);
  return { world, frames, area, pan };
}
