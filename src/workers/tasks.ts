// Work that can take long. Each task is a plain function, so it runs the same in a worker or inline.
import { ashByCode, census } from '../analysis/census';
import { endingOf } from '../analysis/ending';
import { withFigures } from '../analysis/figures';
import { identify } from '../analysis/identify';
import { populationCurve } from '../analysis/populationCurve';
import { SparseStepper } from '../analysis/SparseStepper';
import { explainCell } from '../analysis/why';
import type { Puzzle } from '../challenges/Challenge';
import { check } from '../challenges/check';
import type { Supervision } from '../engine/Engine';
import { simulate, type SimulationOptions } from '../engine/Simulation';
import { decodeForm, type Encoding } from '../files/decodeForm';
import { openPattern } from '../files/openPattern';
import { bytesOf, FileBackedBuffer, type BufferedBytes } from '../files/FileBackedBuffer';
import { streamPattern } from '../formats/write';
import { applyEdit, type Edit } from '../game/edits';
import { centredOnGrid } from '../game/fitting';
import { Snapshot } from '../game/Snapshot';
import { trimmed } from '../game/trimming';
import { Library } from '../library/Library';
import { Names } from '../library/Names';
import { objectAt } from '../library/objectAt';
import { parseTopology } from '../life/notation/gridNotation';
import type { Box, Position } from '../life/pattern/Box';
import { raster, type Window } from '../life/pattern/raster';
import { drawPicture } from '../pictures/draw';
import type { PictureFormat, PictureOptions } from '../pictures/options';
import { searchBatch } from '../search/batch';
import { sheetsOf, type Order } from '../teaching/worksheet';
import * as cost from './cost';
import type { Cost, OnBoard } from './cost';

type Context = Required<Supervision> & Pick<SimulationOptions, 'tiles'>;

/** A task takes and gives one object. Its Snapshots, alone or in a list, survive the trip between threads. */
interface Task<Input, Output> {
  cost(input: Input): Cost;
  run(input: Input, context: Context): Output;
}

function task<In, Out>(costOf: (input: NoInfer<In>) => Cost, run: Task<In, Out>['run']): Task<In, Out> {
  return { cost: costOf, run };
}

const MAX_LOCATED_CELLS = 50_000;

export const names = new Names(new Library());

export const tasks = {
  advance: task(cost.ofAdvance, ({ snapshot, to }: OnBoard<{ to: bigint }>, context: Context) => {
    const engine = simulate(snapshot.world, context);
    engine.advance(to - snapshot.generation, context.watcher);
    if (engine.generation < to) return { snapshot };
    return { snapshot: Snapshot.of({ ...snapshot.world, pattern: engine.pattern(), generation: to }) };
  }),

  edit: task(cost.ofEdit, ({ snapshot, edit, stamp }: OnBoard<{ edit: Edit; stamp?: Snapshot }>) => ({
    snapshot: Snapshot.of(applyEdit(snapshot.world, edit, stamp?.world.pattern)),
  })),

  /** Puts a pattern in the middle of a grid, under its own rule. */
  centre: task(cost.lightIfBoardIs, ({ snapshot, grid, grow }: OnBoard<{ grid: string; grow?: boolean }>) => {
    const world = centredOnGrid({ ...snapshot.world, topology: parseTopology(grid) }, grow);
    return { snapshot: Snapshot.of(world, snapshot.about) };
  }),

  decode: task(cost.ofBody, (post: { body: BufferedBytes; encoding: Encoding; contentType: string }) =>
    decodeForm(bytesOf(post.body), post.encoding, post.contentType),
  ),

  read: task(cost.ofBytes, ({ bytes }: { bytes: Uint8Array }) => {
    const { world, about, notices } = openPattern(bytes);
    const kept = trimmed(about);
    return { snapshot: Snapshot.of(world, kept.about), notices: [...notices, ...kept.notices] };
  }),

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
    dots: raster(snapshot.world.pattern, window),
  })),

  picture: task(
    cost.neverLight,
    (input: OnBoard<{ format: PictureFormat } & PictureOptions>, context: Context) => ({
      bytes: drawPicture(input.format, input.snapshot.world, input, context),
    }),
  ),

  identify: task(cost.neverLight, ({ snapshot, area }: OnBoard<{ area?: Box }>, context: Context) => {
    const world = area ? { ...snapshot.world, pattern: snapshot.world.pattern.crop(area) } : snapshot.world;
    return withFigures(names.identity(identify(world, context), world), world);
  }),

  census: task(cost.neverLight, ({ snapshot: { world } }: OnBoard, context: Context) =>
    names.census(census(world, context), world),
  ),

  ending: task(cost.neverLight, ({ snapshot: { world } }: OnBoard, context: Context) => ({
    census: endingOf(world, context),
  })),

  object: task(cost.neverLight, ({ snapshot, x, y }: OnBoard<Position>) => ({
    identity: objectAt(snapshot.world, { x, y }, names),
  })),

  /** The cells of one kind of object, on a board that has settled. */
  locate: task(cost.neverLight, ({ snapshot, apgcode }: OnBoard<{ apgcode: string }>, context: Context) => {
    const objects = ashByCode(snapshot.world, context)?.get(apgcode) ?? [];
    const found = SparseStepper.of(snapshot.world).patternOf(objects.flat());
    const cells = found.cells().slice(0, MAX_LOCATED_CELLS);
    return { cells: cells.map(([x, y]) => [`${x}`, `${y}`] as const), bounds: found.bounds };
  }),

  explain: task(cost.lightIfBoardIs, ({ snapshot, x, y }: OnBoard<Position>) =>
    explainCell(snapshot.world, x, y),
  ),

  check: task(cost.neverLight, ({ snapshot, puzzle }: OnBoard<{ puzzle: Puzzle }>, context: Context) =>
    check(puzzle, snapshot.world, context),
  ),

  worksheets: task(cost.neverLight, ({ snapshot, order }: OnBoard<{ order: Order }>) => ({
    sheets: sheetsOf(snapshot.world, order),
  })),

  soups: task(cost.heavy, searchBatch),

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
