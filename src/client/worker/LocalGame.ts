import { simulate } from '../../engine/Simulation';
import { readPattern } from '../../formats/read';
import { writeRle } from '../../formats/writeRle';
import { applyEdit, EDIT_LABELS, startsRun, type Edit } from '../../game/edits';
import { oriented } from '../../game/placement';
import { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import { MAX_GENERATIONS } from '../../life/notation/generations';
import { max, min, type Box } from '../../life/pattern/Box';
import { Pattern } from '../../life/pattern/Pattern';
import { PatternBuilder } from '../../life/pattern/PatternBuilder';
import { raster, type Window } from '../../life/pattern/raster';
import { worldOf } from '../../life/pattern/World';
import type { GameDetail } from '../../protocol/detail';
import { colour, keepingUp, lift, markGhost, markNext, markPrevious } from './dots';
import { History, type Direction } from './History';
import type { Dabs, Floating, Frame, FrameRequest, Status } from './messages';
import { Playhead, type SeekResult } from './Playhead';

/** A change that has been made here, and what the server needs to make it too. */
export interface Change {
  readonly at: bigint;
  /** Where it left the player. */
  readonly generation: bigint;
  readonly label: string;
  readonly population: bigint;
  /** A stroke's cells as positioned RLE. */
  readonly text?: string;
}

function painted({ x, y, side, corners }: Dabs): Pattern {
  const builder = new PatternBuilder();
  for (const [left, top] of corners)
    for (let row = 0; row < side; row++) builder.addRun(left, top + row, side);
  return builder.build().translate(x, y);
}

/** The game as it runs in the browser's worker. Its public methods are what the page may call. */
export class LocalGame {
  private history!: History;
  private target = 0n;
  private readonly now = new Playhead();
  private readonly before = new Playhead();
  private readonly after = new Playhead();
  private stamp = Pattern.EMPTY;
  private turnedStamp?: { moves: string; pattern: Pattern };

  /** Throws where the browser cannot run the engines. */
  check(): void {
    simulate(worldOf(), { engine: 'tiles' });
  }

  open(bytes: Uint8Array, { edits, undo, redo }: Pick<GameDetail, 'edits' | 'undo' | 'redo'>): void {
    this.history = new History(edits.map(BigInt), { undo, redo });
    this.standAt(this.learn(bytes));
  }

  /** Takes a board of this run from the server, and gives its generation. */
  learn(bytes: Uint8Array): bigint {
    const { world } = new Snapshot(bytes);
    this.history.chapterAt(world.generation).keep(world);
    return world.generation;
  }

  status(): Status {
    const { history, target } = this;
    const edits = history.chapters.map(({ generation }) => generation);
    const [undo, redo] = [history.label('undo'), history.label('redo')];
    return { generation: this.now.engine.generation, target, edits, undo, redo };
  }

  goTo(generation: bigint): void {
    this.target = max(this.history.earliest, min(generation, MAX_GENERATIONS));
  }

  goBy(generations: bigint): void {
    this.goTo(this.target + generations);
  }

  /** Gives up a step that is under way. */
  halt(): void {
    this.target = this.now.engine.generation;
  }

  /** A stroke comes with its dabs, and a placement uses the stamp. A stroke that changes nothing is no edit. */
  edit(edit: Edit, dabs?: Dabs): Change | undefined {
    this.travel();
    const before = this.now.world;
    const stroke = dabs && painted(dabs);
    const after = applyEdit(before, edit, stroke ?? this.stamp);
    const { population } = after.pattern;
    if (stroke && population === before.pattern.population) return undefined;
    const text = stroke && writeRle(worldOf({ pattern: stroke }));
    const label = EDIT_LABELS[edit.kind];
    this.history.record(label, before, after, startsRun(edit));
    this.standAt(after.generation);
    return { at: before.generation, generation: after.generation, label, population, text };
  }

  /** Undoes or redoes, unless only the server can. */
  turn(direction: Direction): Change | undefined {
    this.travel();
    const { world } = this.now;
    const label = `${direction} ${this.history.label(direction)}`;
    const generation = this.history.turn(direction, world);
    if (generation === undefined) return undefined;
    this.standAt(generation);
    return { at: world.generation, generation, label, population: this.now.engine.population() };
  }

  /** Takes up a snapshot, or a pattern in any text format, as the stamp. */
  hold(source: Uint8Array | string): { bounds: Box; notices: string[] } {
    const {
      world,
      notices = [],
      namesRule = true,
    } = typeof source === 'string' ? readPattern(source) : { world: new Snapshot(source).world };
    if (!world.pattern.bounds) throw new InputError('That pattern has no live cells.');
    this.stamp = world.pattern;
    this.turnedStamp = undefined;
    const isForeign = namesRule && !world.rule.equals(this.now.world.rule);
    const warning = isForeign ? [`It was made for ${world.rule.name}, which is not this board's rule.`] : [];
    return { bounds: world.pattern.bounds, notices: [...notices, ...warning] };
  }

  /** An area, or else the whole pattern, as RLE. */
  copy(area?: Box): string {
    const { pattern, rule } = this.now.world;
    return writeRle(worldOf({ pattern: (area ? pattern.crop(area) : pattern).moveTo(0n, 0n), rule }));
  }

  bounds(): Box | null {
    return this.now.engine.bounds();
  }

  frame(request: FrameRequest): Frame {
    if (this.now.engine.generation === this.target) this.goBy(request.step);
    const journeys = [{ progress: this.travel(), generation: this.target }];
    const { engine } = this.now;
    const bounds = request.isFollowing ? engine.bounds() : undefined;
    const window = bounds ? keepingUp(request.window, bounds) : request.window;
    const dots = engine.raster(window);

    const glimpse = (playhead: Playhead, step: bigint, mark: typeof markNext): void => {
      // The next generation is what the rule makes of this one, even where an edit then replaces it.
      const generation = engine.generation + min(step, 0n);
      if (journeys[0].progress !== 'arrived' || generation < this.history.earliest) return;
      const progress = playhead.seek(this.history.chapterAt(generation), engine.generation + step);
      if (progress === 'arrived') mark(dots, playhead.engine.raster(window));
      journeys.push({ progress, generation });
    };
    if (request.showNext) glimpse(this.after, 1n, markNext);
    if (request.showPrevious) glimpse(this.before, -1n, markPrevious);
    if (request.floating) this.float(request.floating, window, dots);

    const lost = journeys.find(({ progress }) => progress === 'lost');
    return {
      status: this.status(),
      window,
      dots,
      pixels: colour(dots, request.palette, request.spare),
      population: request.shouldCount ? engine.population() : undefined,
      bounds,
      isPartial: journeys.some(({ progress }) => progress === 'travelling'),
      missing: lost && this.history.chapterAt(lost.generation).generation,
    };
  }

  private float({ x, y, moves, from }: Floating, window: Window, dots: Uint8Array): void {
    if (from) {
      const lifted = this.now.world.pattern.crop(from);
      lift(dots, raster(lifted, window));
      return markGhost(dots, raster(lifted.translate(x - from.x, y - from.y), window));
    }
    if (this.turnedStamp?.moves !== `${moves}`) {
      this.turnedStamp = { moves: `${moves}`, pattern: oriented(this.stamp, moves) };
    }
    markGhost(dots, raster(this.turnedStamp.pattern.moveTo(x, y), window));
  }

  private standAt(generation: bigint): void {
    this.target = generation;
    this.travel();
  }

  private travel(): SeekResult {
    try {
      return this.now.seek(this.history.chapterAt(this.target), this.target);
    } catch (error) {
      this.halt();
      throw error;
    }
  }
}
