// Work that can take long. Each task is a plain function, so it runs the same in a worker or inline.
import { ashByCode } from '../analysis/census';
import { endingOf } from '../analysis/ending';
import { populationCurve } from '../analysis/populationCurve';
import { explainStateCell } from '../analysis/states/why';
import { countedWorldOf, stepperFor } from '../analysis/stepperFor';
import { explainCell } from '../analysis/why';
import { firstFit } from '../building/fit';
import type { Puzzle } from '../challenges/Challenge';
import { check } from '../challenges/check';
import type { Supervision } from '../engine/Engine';
import { simulate, type SimulationOptions } from '../engine/Simulation';
import { decodeForm, type Encoding } from '../files/decodeForm';
import { openFile, type FileOptions } from '../files/openFile';
import { bytesOf, FileBackedBuffer, type BufferedBytes } from '../files/FileBackedBuffer';
import { namedAfterFile } from '../files/fileTitle';
import { finderOf, type RulePlaces } from '../files/ruleFolder';
import { listZip } from '../files/zips/unpack';
import { findOnBoard, type BoardQuestion } from '../find/onBoard';
import type { Question } from '../find/Question';
import { resultOf } from '../find/result';
import { findHere } from '../find/threads';
import { RuleFileAlone } from '../formats/states/ruleFiles';
import { withLabelsKept } from '../formats/labels';
import { streamPattern } from '../formats/write';
import { applyEdit, stampAfter, type Edit } from '../game/edits';
import { centredOnGrid } from '../game/fitting';
import { Snapshot } from '../game/Snapshot';
import { trimmed } from '../game/trimming';
import { InputError } from '../InputError';
import { Library } from '../library/Library';
import { Names } from '../library/Names';
import { objectAt } from '../library/objectAt';
import { reportCensus, reportIdentity } from '../library/reports';
import { parseTopology } from '../life/notation/gridNotation';
import type { Box, Position } from '../life/pattern/Box';
import { dotsOf } from '../life/pattern/dotsOf';
import type { Window } from '../life/pattern/raster';
import { asPlain, worldOf, type StateWorld } from '../life/pattern/World';
import { plainWorldOf } from '../life/states/conversion';
import { stampUnder } from '../life/states/conversion';
import { hasWalls } from '../life/states/walls';
import { tickerOf } from '../machines/ticker/ticker';
import { drawPicture } from '../pictures/draw';
import { GIF_MEMORY_BYTES } from '../pictures/gifFrames';
import type { PictureFormat, PictureOptions } from '../pictures/options';
import { stillsOf, type Shot } from '../pictures/stills';
import { searchBatch } from '../search/batch';
import { sheetsOf, type SheetOptions } from '../teaching/worksheet';
import * as cost from './cost';
import type { Cost, OnBoard } from './cost';

type Context = Required<Supervision> & Pick<SimulationOptions, 'preferred'>;

/** A task takes and gives one object. Its Snapshots, alone or in a list, survive the trip between threads. */
interface Task<Input, Output> {
  cost(input: Input): Cost;
  run(input: Input, context: Context): Output;
}

function task<In, Out>(costOf: (input: NoInfer<In>) => Cost, run: Task<In, Out>['run']): Task<In, Out> {
  return { cost: costOf, run };
}

export interface Opened {
  readonly snapshot: Snapshot;
  readonly notices: readonly string[];
  readonly isRuleAlone?: boolean;
}

interface SentBytes {
  readonly bytes: Uint8Array;
  readonly rules?: RulePlaces;
  readonly fileName?: string;
  readonly options?: FileOptions;
}

const MAX_LOCATED_CELLS = 50_000;
/** The finder keeps its own time, and may overrun it by this much. */
const FIND_STEP_MS = 1000;
/** Its result is read and written with the rest of a player's state, so it stops once its finds have so many cells. */
const KEPT_FOUND_CELLS = 3000;

export const names = new Names(new Library());

export const tasks = {
  advance: task(cost.ofAdvance, ({ snapshot, to }: OnBoard<{ to: bigint }>, context: Context) => {
    const engine = simulate(snapshot.world, context);
    engine.advance(to - snapshot.generation, context.watcher);
    if (engine.generation < to) return { snapshot };
    return { snapshot: Snapshot.of({ ...snapshot.world, pattern: engine.pattern(), generation: to }) };
  }),

  edit: task(
    cost.ofEdit,
    ({ snapshot, edit, stamp }: OnBoard<{ edit: Edit; stamp?: Snapshot }>, context: Context) => ({
      snapshot: Snapshot.of(
        applyEdit(snapshot.world, edit, stamp && stampUnder(stamp.world, snapshot.ruleAndGrid.rule), context),
      ),
    }),
  ),

  /** Where a stamp's cells are once it has run alone under the board's rule. */
  stampBounds: task(
    cost.neverLight,
    (
      { snapshot: { world }, stamp, generations }: OnBoard<{ stamp: Snapshot; generations: bigint }>,
      context: Context,
    ) => ({ bounds: stampAfter(world, stampUnder(stamp.world, world.rule), generations, context).bounds }),
  ),

  /** The nearest way to place an eater or a reflector, with its middle near (x, y), so that it works. */
  fit: task(
    cost.neverLight,
    ({ snapshot: { world }, stamp, x, y }: OnBoard<Position & { stamp: Snapshot }>, context: Context) => {
      const found = firstFit(world, stampUnder(stamp.world, world.rule), { x, y }, context);
      if ('reason' in found) throw new InputError(found.message, 'fit');
      return found;
    },
  ),

  /** Puts a pattern in the middle of a grid, under its own rule. */
  centre: task(cost.lightIfBoardIs, ({ snapshot, grid, grow }: OnBoard<{ grid: string; grow?: boolean }>) => {
    const world = centredOnGrid({ ...snapshot.world, topology: parseTopology(grid) }, grow);
    return { snapshot: Snapshot.of(world, withLabelsKept(snapshot.about, snapshot.world, world)) };
  }),

  decode: task(cost.ofBody, (post: { body: BufferedBytes; encoding: Encoding; contentType: string }) =>
    decodeForm(bytesOf(post.body), post.encoding, post.contentType),
  ),

  /** A rule file with no pattern gives an empty board under that rule. */
  read: task(cost.ofReading, async (sent: SentBytes, { memoryBytes }: Context): Promise<Opened> => {
    const { bytes, rules = {}, fileName, options } = sent;
    try {
      const file = await openFile(bytes, finderOf(rules), options, memoryBytes);
      const { world, about, notices } = file;
      const kept = trimmed(about);
      return {
        snapshot: Snapshot.of(world, namedAfterFile(kept.about, file.fileName ?? fileName)),
        notices: [...notices, ...kept.notices],
      };
    } catch (error) {
      if (!(error instanceof RuleFileAlone)) throw error;
      return {
        snapshot: Snapshot.of(worldOf({ rule: error.rule })),
        notices: error.notices,
        isRuleAlone: true,
      };
    }
  }),

  listZip: task(cost.ofReading, ({ bytes }: { bytes: Uint8Array }) => listZip(bytes)),

  /** A long file is left at `path`. */
  write: task(
    cost.ofWriting,
    ({ snapshot, format, path }: OnBoard<{ format: string; path: string }>, context: Context) => {
      const buffer = new FileBackedBuffer(path);
      const notices = streamPattern(format, snapshot.world, snapshot.about, (piece) => {
        if (!context.watcher(snapshot.generation)) throw new Error('The file was stopped before its end.');
        buffer.add(piece);
      });
      return { file: buffer.end(), notices };
    },
  ),

  raster: task(cost.ofRaster, ({ snapshot, window }: OnBoard<{ window: Window }>) => ({
    dots: dotsOf(snapshot.world.pattern, window),
  })),

  picture: task(
    cost.neverLight,
    (input: OnBoard<{ format: PictureFormat } & PictureOptions>, { watcher, memoryBytes }: Context) =>
      drawPicture(input.format, input.snapshot.world, input, {
        watcher,
        memoryBytes: Math.min(memoryBytes, GIF_MEMORY_BYTES),
      }),
  ),

  /** The machine that sends this board's cells out in spaceships. */
  ticker: task(cost.neverLight, ({ snapshot }: OnBoard, context: Context) => {
    const { pattern, ...facts } = tickerOf(snapshot.world.pattern, context);
    return { snapshot: Snapshot.of(worldOf({ pattern })), ...facts };
  }),

  stills: task(cost.neverLight, ({ snapshot, shots }: OnBoard<{ shots: Shot[] }>, context: Context) => ({
    stills: stillsOf(snapshot.world, shots, context),
  })),

  identify: task(cost.neverLight, ({ snapshot, area }: OnBoard<{ area?: Box }>, context: Context) => {
    const world = area ? { ...snapshot.world, pattern: snapshot.world.pattern.crop(area) } : snapshot.world;
    return reportIdentity(world, names, context);
  }),

  census: task(cost.neverLight, ({ snapshot: { world } }: OnBoard, context: Context) =>
    reportCensus(world, names, context),
  ),

  ending: task(cost.neverLight, ({ snapshot: { world } }: OnBoard, context: Context) => {
    const plain = hasWalls(world) ? undefined : plainWorldOf(world);
    return { census: plain && endingOf(plain, context) };
  }),

  object: task(cost.neverLight, ({ snapshot, x, y }: OnBoard<Position>) => {
    const world = hasWalls(snapshot.world) ? undefined : countedWorldOf(snapshot.world);
    return { identity: world && objectAt(world, { x, y }, names) };
  }),

  /** The cells of one kind of object, at the generation where a census counts them. */
  locate: task(cost.neverLight, ({ snapshot, apgcode }: OnBoard<{ apgcode: string }>, context: Context) => {
    const world = countedWorldOf(snapshot.world)!;
    const [ash, stepper] = [ashByCode(world, context), stepperFor(world)];
    const [one = [], ...others] = ash?.kinds.get(apgcode) ?? [];
    const [first, rest] = [stepper.patternOf(one), stepper.patternOf(others.flat())];
    const cells = [...first.cells(), ...rest.cells()].slice(0, MAX_LOCATED_CELLS);
    return {
      generation: world.generation + BigInt(ash?.time ?? 0),
      cells: cells.map(([x, y]) => [`${x}`, `${y}`] as const),
      bounds: first.union(rest).bounds,
      boundsOfFirst: first.bounds,
    };
  }),

  explain: task(cost.ofExplaining, ({ snapshot: { world }, x, y }: OnBoard<Position>) => {
    const plain = asPlain(world);
    return plain ? explainCell(plain, x, y) : explainStateCell(world as StateWorld, { x, y });
  }),

  check: task(cost.neverLight, ({ snapshot, puzzle }: OnBoard<{ puzzle: Puzzle }>, context: Context) =>
    check(puzzle, snapshot.world, context),
  ),

  worksheets: task(cost.neverLight, ({ snapshot, options }: OnBoard<{ options: SheetOptions }>) => ({
    sheets: sheetsOf(snapshot.world, options),
  })),

  soups: task(cost.heavy, searchBatch),

  find: task(cost.heavy, async ({ question }: { question: Question }, { memoryBytes }: Context) => {
    const outcome = await findHere(
      question,
      { milliseconds: FIND_STEP_MS, memoryBytes },
      ({ cells }) => cells < KEPT_FOUND_CELLS,
    );
    return resultOf(outcome, (apgcode) => names.nameOf(apgcode));
  }),

  findOnBoard: task(
    cost.heavy,
    async ({ snapshot: { world }, asked }: OnBoard<{ asked: BoardQuestion }>, { memoryBytes }: Context) => {
      const { pattern, notice } = await findOnBoard(world, asked, {
        milliseconds: FIND_STEP_MS,
        memoryBytes,
      });
      return { snapshot: Snapshot.of({ ...world, pattern }), notice };
    },
  ),

  objectNames: task<object, Record<string, string>>(cost.heavy, () => names.byApgcode()),

  populations: task(
    cost.unknown,
    ({ starts, until }: { starts: Snapshot[]; until: bigint }, context: Context) => {
      const worlds = starts.map(({ world }) => world);
      return { points: populationCurve(worlds, until, context) };
    },
  ),
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]['run']>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]['run']>>;

export const taskNamed = (name: TaskName): Task<object, object> => tasks[name];
