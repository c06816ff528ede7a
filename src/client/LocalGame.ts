import type { Shown } from '../display/shown';
import { simulate } from '../engine/Simulation';
import { withLabelsRead } from '../formats/labels';
import { rleOf } from '../formats/writing';
import { descriptionAfterStamp } from '../game/description';
import { applyEdit, historyEntryOf, lifted } from '../game/edits';
import { Game, type Direction } from '../game/Game';
import { gameFromJson, type GameJson } from '../game/gameJson';
import { labelOf } from '../game/keyframeKinds';
import { Snapshot } from '../game/Snapshot';
import { describeStampLosses } from '../game/underRule';
import { InputError } from '../InputError';
import { formatRuleAndGrid } from '../life/notation/gridNotation';
import { finderOfOne } from '../life/notation/ruleAndGrid';
import { shortened } from '../life/notation/ruleNames';
import { min, type Box } from '../life/pattern/Box';
import type { Pattern } from '../life/pattern/Pattern';
import { PatternBuilder } from '../life/pattern/PatternBuilder';
import type { Window } from '../life/pattern/raster';
import { traitsOf } from '../life/pattern/traits';
import { ANONYMOUS, countedCells, isSameRule, suits, worldOf, type World } from '../life/pattern/World';
import { stampUnder } from '../life/states/conversion';
import type { GameDetail } from '../protocol/detail';
import { encodeEdit, type CanvasEdit, type Post, type PostFields } from '../protocol/editFields';
import { randomId } from '../protocol/ids';
import type { BrushPath, Floating, Frame, FrameRequest } from '../viewer/worker/messages';
import { PlayedGame } from '../viewer/worker/PlayedGame';
import { isMayBeRare } from '../viewer/worker/rareRules';
import { read, unpack } from '../viewer/worker/reading';
import { WorldCache } from '../viewer/worker/WorldCache';
import { Ages } from './Ages';
import { briefly } from './briefly';
import { drawGhost } from './drawGhost';
import { packWorlds, unpackWorlds, type Handover } from './handover';
import { StampCells } from './StampCells';

/** An edit, undo or redo made in this tab. */
export interface Change {
  /** The request that makes the same change on the server. */
  readonly post: Post;
  readonly label: string;
  /** The generation after the change. */
  readonly generation: bigint;
  readonly population: bigint;
  /** The cells that it removed, as RLE, if they were asked for. */
  readonly copied?: string;
  /** The box of a selection's cells, if they have run and not died. */
  readonly held?: Box;
}

export interface EditOptions {
  /** A stroke's cells, or the fields that identify the stamp to the server. */
  readonly brushPath?: BrushPath;
  readonly fields?: PostFields;
  /** An area to copy first, at the very generation that the edit is made in. */
  readonly copy?: Box;
  /** The generation that a stamp's phase was fitted to. A running game has passed it. */
  readonly asOf?: bigint;
  /** An edit that replaces the last one, if that is `keyframe` and the game is still at its generation. */
  readonly replacement?: { readonly keyframe: string; readonly edit: CanvasEdit };
}

function patternOf({ x, y, side, corners }: BrushPath): Pattern {
  const builder = new PatternBuilder();
  for (const [left, top] of corners)
    for (let row = 0; row < side; row++) builder.addRun(left, top + row, side);
  return builder.build().translate(x, y);
}

/** This tab's copy of the server's game. */
export class LocalGame extends PlayedGame {
  private stamp: World = worldOf();
  private stampAbout = ANONYMOUS;
  private stampCells = new StampCells(this.stamp);
  private ages?: Ages;

  override frame(request: FrameRequest): Frame {
    const frame = super.frame(request);
    this.ages = request.showAge && !frame.states ? (this.ages ?? new Ages()) : undefined;
    this.ages?.recolour(frame);
    return frame;
  }

  /** Throws where the browser cannot run the engines. */
  check(): void {
    simulate(worldOf(), { engine: 'tiles' });
  }

  /** Loads the server's game and its current board, and goes to that generation or to `stayAt`. */
  open(json: GameJson, bytes: Uint8Array, stayAt?: bigint): void {
    const { keyframes, cursor, generation, revisits, version, now, lastEdit } = gameFromJson(json);
    // Unpacked first, so that a failure leaves the game as it was.
    const { world, about } = unpack(bytes);
    const isSame = this.worlds?.game.version === version;
    const game = new Game(keyframes, cursor, generation, [], revisits);
    if (isSame) this.worlds.setGame(game);
    else this.worlds = new WorldCache(game);
    // Labels change apart from the description, so they would go out of date here.
    this.descriptions.set(lastEdit.descriptionId, { ...about, labels: undefined });
    this.worlds.add(now.keyframe, world);
    this.seekTo(stayAt ?? generation);
  }

  /** Caches a board from the server, unless its keyframe is no longer in the history. */
  addBoard(keyframe: string, bytes: Uint8Array): void {
    if (this.game.keyframes.some(({ id }) => id === keyframe)) this.worlds.add(keyframe, unpack(bytes).world);
  }

  /** Drops the old edits that the server has dropped, unless the current generation depends on them. */
  trim({ version, keyframes }: Pick<GameDetail, 'version' | 'keyframes'>): boolean {
    if (version !== this.game.version || keyframes >= this.game.keyframes.length) return false;
    const game = this.game.keepingLast(keyframes);
    if (min(this.target, this.now.engine.generation) >= game.earliest) this.worlds.setGame(game);
    return true;
  }

  /** Returns the changes made: none for a stroke, or a double click's second edit, that changes no cell. */
  edit(edit: CanvasEdit, { replacement, ...options }: EditOptions = {}): Change[] {
    const { game } = this.currentState();
    if (edit.kind === 'place' && options.asOf !== undefined)
      edit = this.stampCells.later(edit, game.generation - options.asOf);
    const { id, generation, isEdited } = game.lastEdit;
    // A move that has been saved holds the description, so it is not replaced.
    const isReplacing = replacement?.keyframe === id && game.generation === generation && isEdited;
    const earlier = isReplacing && game.editTo('undo') && this.worlds.nearest(game.revisited('undo').now);
    if (!earlier || earlier.generation !== game.generation) return this.apply(edit, options);
    // A dry run, so that an error leaves the last edit in place.
    applyEdit(earlier, replacement.edit, undefined, briefly());
    const [undo, [move]] = [this.revisit('undo')!, this.apply(replacement.edit, options, {})];
    const { path: stepPath, fields } = encodeEdit(edit, earlier.topology, {});
    return [undo, { ...move, post: { ...move.post, stepPath, step: { generations: '', ...fields } } }];
  }

  /** Undoes or redoes. Returns undefined if the resulting board is not cached. */
  revisit(direction: Direction): Change | undefined {
    const { game } = this.currentState();
    const revisited = game.revisited(direction);
    const start = this.worlds.nearest(revisited.now);
    if (!start) return undefined;
    this.worlds.setGame(revisited);
    this.worlds.add(revisited.now.keyframe, start);
    const label = `${direction} ${labelOf(game.editTo(direction))}`;
    return this.describeChange(game, { path: `/${direction}`, fields: {} }, label);
  }

  /** Loads a snapshot, or a pattern in any text format, as the stamp. */
  loadStamp(source: Uint8Array | string): { name: string; bounds: Box; notices: string[] } {
    const {
      world,
      about = ANONYMOUS,
      notices = [],
      namesRule = true,
    } = typeof source === 'string'
      ? read(source, finderOfOne(this.now.rule))
      : { world: unpack(source).world };
    const { rule } = this.now;
    const cells = stampUnder(world, rule);
    if (!cells.bounds) throw new InputError('That pattern has no live cells.');
    // The server keeps the labels.
    this.stampAbout = { ...withLabelsRead(about, null, world.topology), labels: undefined };
    this.stamp = world;
    this.stampCells = new StampCells(
      worldOf({ pattern: cells, rule, generation: this.now.engine.generation }),
    );
    const warning =
      namesRule && !suits(world.rule, rule)
        ? [`It was made for ${shortened(world.rule.name)}, which is not this board's rule.`]
        : [];
    const losses = describeStampLosses(world, rule).map((loss) => `${loss} Opened by itself, it keeps them.`);
    const { name } = typeof source === 'string' ? about : new Snapshot(source).about;
    return { name, bounds: cells.bounds, notices: [...notices, ...warning, ...losses] };
  }

  /** Throws if the stamp cannot be run that far. */
  stampBoundsAfter(generations: bigint): Box {
    return this.stampCells.at({ generations, moves: [] }).bounds!;
  }

  populationIn(area: Box): bigint {
    const { world } = this.now;
    return countedCells({ ...world, pattern: world.pattern.crop(area) }).population;
  }

  /** As a snapshot for another worker, unless it has more cells than `most`. */
  packedBoard(most: bigint): Uint8Array | undefined {
    return this.now.engine.population() > most ? undefined : Snapshot.of(this.now.world).bytes;
  }

  packedStamp(): Uint8Array {
    return Snapshot.of(this.stampCells.world).bytes;
  }

  /** Whether the text has a many-state rule other than the board's, or needs a rule file from the server. */
  bringsRule(text: string): boolean {
    const { rule } = this.now;
    let needsFile = text.includes('@RULE');
    try {
      const { world } = read(text, (name) => finderOfOne(rule)(name) ?? void (needsFile = true));
      return traitsOf(world.rule).numbersStates && !isSameRule(world.rule, rule);
    } catch (error) {
      if (isMayBeRare(error)) throw error;
      return needsFile;
    }
  }

  /** All that this worker has, for the full one. */
  handOver(): Handover | undefined {
    if (!this.worlds) return undefined;
    const { generation } = this.currentState().world;
    const { target, descriptions, stampAbout } = this;
    const stamps = [this.stamp, this.stampCells.world].map((world) => Snapshot.of(world).bytes);
    return {
      worlds: packWorlds(this.worlds, generation),
      generation,
      target,
      descriptions,
      stamps,
      stampAbout,
    };
  }

  takeOver(handover?: Handover): void {
    if (!handover) return;
    const [stamp, cells] = handover.stamps.map((bytes) => unpack(bytes).world);
    [this.stamp, this.stampCells, this.stampAbout] = [stamp, new StampCells(cells), handover.stampAbout];
    for (const [id, about] of handover.descriptions) this.descriptions.set(id, about);
    this.worlds = unpackWorlds(handover.worlds);
    this.seekTo(handover.generation);
    // The target's board may be the one that the small worker refused.
    this.target = handover.target;
  }

  private apply(edit: CanvasEdit, source: EditOptions, supervision = briefly()): Change[] {
    const { game, world: before } = this.currentState();
    const stroke = source.brushPath && patternOf(source.brushPath);
    const after = applyEdit(
      before,
      edit,
      stroke ?? (edit.kind === 'place' ? stampUnder(this.stamp, before.rule) : undefined),
      supervision,
    );
    const isLift = edit.kind === 'move' || edit.kind === 'advance';
    const held = (isLift && edit.generations !== undefined && lifted(before, edit).bounds) || undefined;
    const copied = source.copy && this.copy(source.copy);

    const id = randomId(12);
    const described =
      edit.kind === 'place' && before.pattern.isEmpty && descriptionAfterStamp(game, id, this.stampAbout);
    const entry = { ...historyEntryOf(edit), ...described };
    // Only the server knows an edit's size: see `trim`.
    const keyframe = {
      ...entry,
      id,
      generation: after.generation,
      ruleAndGrid: formatRuleAndGrid(after),
      bytes: 0,
    };
    const mayBeNoOp = stroke || (!isLift && game.isRepeatedBy(keyframe));
    if (mayBeNoOp && after.pattern.equals(before.pattern)) return [];
    this.worlds.setGame(game.edited(keyframe));
    this.worlds.add(id, after);
    if (entry.descriptionId) this.descriptions.set(entry.descriptionId, this.stampAbout);
    const cells = stroke ? { text: rleOf(worldOf({ pattern: stroke })) } : (source.fields ?? {});
    const { path, fields } = encodeEdit(edit, before.topology, cells);
    return [
      {
        ...this.describeChange(game, { path, fields: { ...fields, keyframe: id } }, labelOf(entry)!),
        copied,
        held,
      },
    ];
  }

  /** The game and the board as currently shown. */
  private currentState(): { game: Game; world: World } {
    this.seek();
    const { world } = this.now;
    this.worlds.add(this.game.keyframeAt(world.generation).id, world);
    return { game: this.game.atGeneration(world.generation), world };
  }

  private describeChange(before: Game, { path, fields }: Post, label: string): Change {
    const { generation } = this.game;
    this.seekTo(generation);
    const post = { path, fields: { ...fields, at: `${before.generation}`, base: before.version } };
    return { post, label, generation, population: this.now.engine.population() };
  }

  protected override drawFloating(floating: Floating, window: Window, shown: Shown): void {
    drawGhost(this.now.world, this.stampCells, floating, window, shown);
  }
}
