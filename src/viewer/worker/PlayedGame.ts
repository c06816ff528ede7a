import { withLabelsMoved } from '../../formats/labels';
import { transfer } from 'comlink';
import { markNext, markPrevious } from '../../display/dots';
import { shownOf, type Shown } from '../../display/shown';
import { colourStates } from '../../display/states/colours';
import { tilingNameOf } from '../../display/tilingName';
import { nextGeneration } from '../../formats/viewerScript';
import { rleOf } from '../../formats/writing';
import { startOf, type Game } from '../../game/Game';
import { labelOf } from '../../game/keyframeKinds';
import { InputError } from '../../InputError';
import { MAX_GENERATIONS } from '../../life/notation/generations';
import { topologyIn } from '../../life/notation/gridNotation';
import { max, min, ORIGIN, type Box } from '../../life/pattern/Box';
import type { Window } from '../../life/pattern/raster';
import { traitsOf } from '../../life/pattern/traits';
import { ANONYMOUS, worldOf, type About } from '../../life/pattern/World';
import { colour, windowFollowing } from './dots';
import type { Floating, Frame, FrameRequest, Status } from './messages';
import { Playhead, type SeekResult } from './Playhead';
import type { WorldCache } from './WorldCache';

const shownBy = ({ engine, rule }: Playhead, window: Window): Shown => shownOf(engine.raster(window), rule);

/** A read-only game in a web worker. The page calls its public methods through Comlink. */
export abstract class PlayedGame {
  protected worlds!: WorldCache;
  /** The descriptions that this tab has seen, by their ids. */
  protected readonly descriptions = new Map<string | null, About>();
  protected target = 0n;
  protected readonly now = new Playhead();
  private readonly before = new Playhead();
  private readonly after = new Playhead();

  status(): Status {
    const { game, target } = this;
    const keyframe = game.keyframeAt(target);
    return {
      generation: this.now.engine.generation,
      target,
      version: game.version,
      descriptionId: game.lastEdit.descriptionId,
      edits: game.timeline.map(({ generation }) => generation),
      keyframe,
      topology: topologyIn(keyframe.ruleAndGrid),
      palette: this.now.palette,
      tiling: tilingNameOf(this.now.rule),
      hasTrails: traitsOf(this.now.rule).hasMarks,
      leastStep: traitsOf(this.now.rule).alternates ? 2n : 1n,
      ruleChange: game.ruleChangeAfter(target),
      undo: labelOf(game.editTo('undo')),
      redo: labelOf(game.editTo('redo')),
    };
  }

  goTo(generation: bigint): void {
    this.target = max(this.game.earliest, min(generation, MAX_GENERATIONS));
  }

  goBy(generations: bigint): void {
    this.goTo(this.target + generations);
  }

  cancelStep(): void {
    this.target = this.now.engine.generation;
  }

  /** An area, or else the whole pattern, as RLE. A whole pattern includes its name, author and comments. */
  copy(area?: Box): string {
    const { pattern, rule } = this.now.world;
    const cells = area ? pattern.crop(area) : pattern;
    if (area && cells.isEmpty) throw new InputError('The selection has no cells.');
    const about = cells.population === pattern.population ? this.about : ANONYMOUS;
    const { x, y } = traitsOf(rule).originNear(cells.bounds ?? ORIGIN, this.now.world.generation);
    const world = worldOf({ pattern: cells.translate(-x, -y), rule });
    return rleOf(world, withLabelsMoved(about, -x, -y));
  }

  bounds(): Box | null {
    return this.now.engine.bounds();
  }

  /** The pixels are transferred, since copying them would lower the frame rate on a large canvas. */
  frame(request: FrameRequest): Frame {
    const { step, script = {} } = request;
    if (step && this.now.engine.generation === this.target)
      this.goTo(nextGeneration(script, this.game.earliest, this.target, step));
    const seeks = [{ progress: this.seek(), generation: this.target }];
    const { engine } = this.now;
    const bounds = request.isFollowing ? engine.bounds() : undefined;
    const window = bounds ? windowFollowing(request.window, bounds) : request.window;
    const shown = shownBy(this.now, window);
    const { dots, states } = shown;

    const markAdjacent = (playhead: Playhead, offset: bigint, mark: typeof markNext): void => {
      // The next generation is what the rule makes of this one, even where an edit then replaces it.
      const generation = engine.generation + min(offset, 0n);
      if (seeks[0].progress !== 'done' || generation < this.game.earliest) return;
      const progress = playhead.seek(this.worlds, {
        ...this.game.momentAt(generation),
        generation: engine.generation + offset,
      });
      if (progress === 'done') mark(dots, shownBy(playhead, window).dots);
      seeks.push({ progress, generation });
    };
    if (request.showNext) markAdjacent(this.after, 1n, markNext);
    if (request.showPrevious) markAdjacent(this.before, -1n, markPrevious);
    if (request.floating) this.drawFloating?.(request.floating, window, shown);
    const pixels = colour(dots, request.palette, request.spare);
    if (states) colourStates(new Uint32Array(pixels), dots, states, this.now.palette!, request.palette);

    const missing = seeks.find(({ progress }) => progress === 'missing');
    const frame = {
      status: this.status(),
      window,
      dots,
      states,
      pixels,
      population: request.shouldCount ? engine.population() : undefined,
      bounds,
      isPartial: seeks.some(({ progress }) => progress === 'partial'),
      missing: missing && startOf(this.game.keyframeAt(missing.generation)),
    };
    return transfer(frame, [pixels, dots.buffer, ...(states ? [states.buffer] : [])]);
  }

  /** Draws the preview of a stamp or a dragged selection. */
  protected drawFloating?(floating: Floating, window: Window, shown: Shown): void;

  protected get game(): Game {
    return this.worlds.game;
  }

  protected get about(): About {
    return this.descriptions.get(this.game.lastEdit.descriptionId) ?? ANONYMOUS;
  }

  protected seekTo(generation: bigint): void {
    this.target = generation;
    this.seek();
  }

  protected seek(): SeekResult {
    try {
      return this.now.seek(this.worlds, this.game.momentAt(this.target));
    } catch (error) {
      this.cancelStep();
      throw error;
    }
  }
}
