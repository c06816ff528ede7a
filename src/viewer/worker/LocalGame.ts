import { transfer } from 'comlink';
import { markNext, markPrevious } from '../../display/dots';
import { simulate } from '../../engine/Simulation';
import { readPattern } from '../../formats/read';
import { nextGeneration } from '../../formats/viewerScript';
import { writePattern } from '../../formats/write';
import { applyEdit, historyEntryOf } from '../../game/edits';
import { Game, startOf, type Direction } from '../../game/Game';
import { gameFromJson, type GameJson } from '../../game/gameJson';
import { newGame } from '../../game/newGame';
import { oriented } from '../../game/placement';
import { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import { MAX_GENERATIONS } from '../../life/notation/generations';
import { formatRuleAndGrid, topologyIn } from '../../life/notation/gridNotation';
import { max, min, type Box } from '../../life/pattern/Box';
import { Pattern } from '../../life/pattern/Pattern';
import { PatternBuilder } from '../../life/pattern/PatternBuilder';
import { raster, type Window } from '../../life/pattern/raster';
import { ANONYMOUS, worldOf, type About, type World } from '../../life/pattern/World';
import type { GameDetail } from '../../protocol/detail';
import { encodeEdit, type CanvasEdit, type Post, type PostFields } from '../../protocol/editFields';
import { randomId } from '../../protocol/ids';
import { colour, keepingUp, lift, markGhost } from './dots';
import type { Dabs, Floating, Frame, FrameRequest, Status } from './messages';
import { Playhead, type SeekResult } from './Playhead';
import { Worlds } from './Worlds';

/** An edit, an undo or a redo that has been made here. */
export interface Change {
  /** What has the server make it too. */
  readonly post: Post;
  readonly label: string;
  /** Where it left the player. */
  readonly generation: bigint;
  readonly population: bigint;
  /** The cells that it removed, as RLE, if they were asked for. */
  readonly copied?: string;
}

export interface EditOptions {
  /** A stroke's cells, or the fields that name the stamp to the server. */
  readonly dabs?: Dabs;
  readonly fields?: PostFields;
  /** An area to copy first, at the very generation that the edit is made in. */
  readonly copy?: Box;
  /** An edit to make in place of the last one, if that is `keyframe` and the player still stands at it. */
  readonly instead?: { readonly keyframe: string; readonly edit: CanvasEdit };
}

function painted({ x, y, side, corners }: Dabs): Pattern {
  const builder = new PatternBuilder();
  for (const [left, top] of corners)
    for (let row = 0; row < side; row++) builder.addRun(left, top + row, side);
  return builder.build().translate(x, y);
}

/** The game as it runs in the browser's worker. Its public methods are what the page may call. */
export class LocalGame {
  private worlds!: Worlds;
  /** The description that the game had when it was opened. */
  protected described?: { id: string | null; about: About };
  private target = 0n;
  protected readonly now = new Playhead();
  private readonly before = new Playhead();
  private readonly after = new Playhead();
  private stamp = Pattern.EMPTY;
  private turnedStamp?: { moves: string; pattern: Pattern };

  /** Throws where the browser cannot run the engines. */
  check(): void {
    simulate(worldOf(), { engine: 'tiles' });
  }

  /** Takes the server's game and the board where that stands, and goes there unless told to stay elsewhere. */
  open(json: GameJson, bytes: Uint8Array, stayAt?: bigint): void {
    const { keyframes, cursor, generation, revisits, version, now, lastEdit } = gameFromJson(json);
    const isSame = this.worlds?.game.version === version;
    const game = new Game(keyframes, cursor, generation, [], revisits);
    if (isSame) this.worlds.change(game);
    else this.worlds = new Worlds(game);
    this.described = { id: lastEdit.descriptionId, about: new Snapshot(bytes).about };
    this.learn(now.keyframe, bytes);
    this.standAt(stayAt ?? generation);
  }

  /** Starts a game that no server has. */
  begin(world: World, about: About): void {
    const { generation } = world;
    this.worlds = new Worlds(newGame({ id: 'start', generation, laws: formatRuleAndGrid(world) }));
    this.described = { id: null, about };
    this.worlds.keep('start', world);
    this.standAt(generation);
  }

  /** Takes a board from the server, unless the game has moved on and has no use for it. */
  learn(keyframe: string, bytes: Uint8Array): void {
    if (this.game.keyframes.some(({ id }) => id === keyframe))
      this.worlds.keep(keyframe, new Snapshot(bytes).world);
  }

  /** Forgets the edits that the server has dropped for their size, unless the player stands among them. */
  trim({ version, keyframes }: Pick<GameDetail, 'version' | 'keyframes'>): boolean {
    if (version !== this.game.version || keyframes >= this.game.keyframes.length) return false;
    const game = this.game.keepingLast(keyframes);
    if (min(this.target, this.now.engine.generation) >= game.earliest) this.worlds.change(game);
    return true;
  }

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
      topology: topologyIn(keyframe.laws),
      lawsChange: game.lawsChangeAfter(target),
      undo: game.editTo('undo')?.label ?? null,
      redo: game.editTo('redo')?.label ?? null,
    };
  }

  goTo(generation: bigint): void {
    this.target = max(this.game.earliest, min(generation, MAX_GENERATIONS));
  }

  goBy(generations: bigint): void {
    this.goTo(this.target + generations);
  }

  /** Gives up a step that is under way. */
  halt(): void {
    this.target = this.now.engine.generation;
  }

  /** Gives the changes that it took. A stroke that changes nothing takes none. */
  edit(edit: CanvasEdit, { instead, ...options }: EditOptions = {}): Change[] {
    const { game } = this.leave();
    const isReplacing =
      instead?.keyframe === game.lastEdit.id && game.generation === game.lastEdit.generation;
    const earlier = isReplacing && game.editTo('undo') && this.worlds.nearest(game.revisited('undo').now);
    if (!earlier || earlier.generation !== game.generation) return this.apply(edit, options);
    // Tried first, so that a refusal leaves the last edit in place.
    applyEdit(earlier, instead.edit);
    const [undo, [move]] = [this.revisit('undo')!, this.apply(instead.edit, options)];
    return [undo, { ...move, post: { ...move.post, step: encodeEdit(edit, earlier.topology, {}).fields } }];
  }

  /** Undoes or redoes, unless only the server has the board that this leads to. */
  revisit(direction: Direction): Change | undefined {
    const { game } = this.leave();
    const revisited = game.revisited(direction);
    const start = this.worlds.nearest(revisited.now);
    if (!start) return undefined;
    this.worlds.change(revisited);
    this.worlds.keep(revisited.now.keyframe, start);
    const label = `${direction} ${game.editTo(direction)!.label}`;
    return this.changedFrom(game, { path: `/${direction}`, fields: {} }, label);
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

  /** An area, or else the whole pattern, as RLE. All of a pattern goes with its name, author and comments. */
  copy(area?: Box): string {
    const { pattern, rule } = this.now.world;
    const cells = area ? pattern.crop(area) : pattern;
    const isDescribed =
      cells.population === pattern.population && this.described?.id === this.game.lastEdit.descriptionId;
    const about = isDescribed ? this.described!.about : ANONYMOUS;
    return writePattern('rle', worldOf({ pattern: cells.moveTo(0n, 0n), rule }), about).text;
  }

  bounds(): Box | null {
    return this.now.engine.bounds();
  }

  /** Its pixels are handed over, since copying them would cost a large canvas its frame rate. */
  frame(request: FrameRequest): Frame {
    const { step, script = {} } = request;
    if (step && this.now.engine.generation === this.target)
      this.goTo(nextGeneration(script, this.game.earliest, this.target, step));
    const seeks = [{ progress: this.travel(), generation: this.target }];
    const { engine } = this.now;
    const bounds = request.isFollowing ? engine.bounds() : undefined;
    const window = bounds ? keepingUp(request.window, bounds) : request.window;
    const dots = engine.raster(window);

    const markAdjacent = (playhead: Playhead, offset: bigint, mark: typeof markNext): void => {
      // The next generation is what the rule makes of this one, even where an edit then replaces it.
      const generation = engine.generation + min(offset, 0n);
      if (seeks[0].progress !== 'arrived' || generation < this.game.earliest) return;
      const progress = playhead.seek(this.worlds, {
        ...this.game.momentAt(generation),
        generation: engine.generation + offset,
      });
      if (progress === 'arrived') mark(dots, playhead.engine.raster(window));
      seeks.push({ progress, generation });
    };
    if (request.showNext) markAdjacent(this.after, 1n, markNext);
    if (request.showPrevious) markAdjacent(this.before, -1n, markPrevious);
    if (request.floating) this.float(request.floating, window, dots);

    const lost = seeks.find(({ progress }) => progress === 'lost');
    const frame = {
      status: this.status(),
      window,
      dots,
      pixels: colour(dots, request.palette, request.spare),
      population: request.shouldCount ? engine.population() : undefined,
      bounds,
      isPartial: seeks.some(({ progress }) => progress === 'travelling'),
      missing: lost && startOf(this.game.keyframeAt(lost.generation)),
    };
    return transfer(frame, [frame.pixels, dots.buffer]);
  }

  private get game(): Game {
    return this.worlds.game;
  }

  private apply(edit: CanvasEdit, source: EditOptions): Change[] {
    const { game, world: before } = this.leave();
    const stroke = source.dabs && painted(source.dabs);
    const after = applyEdit(before, edit, stroke ?? this.stamp);
    if (stroke && after.pattern.population === before.pattern.population) return [];
    const copied = source.copy && this.copy(source.copy);

    const [id, entry] = [randomId(12), historyEntryOf(edit)];
    // Only the server knows an edit's size: see `trim`.
    this.worlds.change(
      game.edited({ ...entry, id, generation: after.generation, laws: formatRuleAndGrid(after), bytes: 0 }),
    );
    this.worlds.keep(id, after);
    const cells = stroke
      ? { text: writePattern('rle', worldOf({ pattern: stroke })).text }
      : (source.fields ?? {});
    const { path, fields } = encodeEdit(edit, before.topology, cells);
    return [
      { ...this.changedFrom(game, { path, fields: { ...fields, keyframe: id } }, entry.label), copied },
    ];
  }

  /** The game and the board on show, which a change starts from. */
  private leave(): { game: Game; world: World } {
    this.travel();
    const { world } = this.now;
    this.worlds.keep(this.game.keyframeAt(world.generation).id, world);
    return { game: this.game.standingAt(world.generation), world };
  }

  private changedFrom(before: Game, { path, fields }: Post, label: string): Change {
    const { generation } = this.game;
    this.standAt(generation);
    const post = { path, fields: { ...fields, at: `${before.generation}`, base: before.version } };
    return { post, label, generation, population: this.now.engine.population() };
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
      return this.now.seek(this.worlds, this.game.momentAt(this.target));
    } catch (error) {
      this.halt();
      throw error;
    }
  }
}
