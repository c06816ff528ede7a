// Work that can take long. Each task is a plain function, so it runs the same in a worker or inline.
import { cellsOfRow, census } from '../analysis/census';
import { identify } from '../analysis/identify';
import { populationCurve } from '../analysis/populationCurve';
import { explainCell } from '../analysis/why';
import { fitsBoard } from '../engine/BoardEngine';
import type { Watcher } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import { openPattern } from '../files/openPattern';
import { writePattern } from '../formats/write';
import { applyEdit, type Edit } from '../game/edits';
import { centredOnGrid } from '../game/fitting';
import { Snapshot } from '../game/Snapshot';
import { trimmed } from '../game/trimming';
import { Library } from '../library/Library';
import { Names } from '../library/Names';
import { parseTopology } from '../life/notation/gridNotation';
import type { Box, Position } from '../life/pattern/Box';
import { raster, type Window } from '../life/pattern/raster';
import { drawPicture } from '../pictures/draw';
import type { PictureFormat, PictureOptions } from '../pictures/options';
import { costOn, HEAVY_CELLS, isLight, isSmall, LIGHT_CELLS, type Cost } from './cost';

export interface TaskContext {
  readonly watcher: Watcher;
  readonly memoryBytes: number;
}

/** A task takes and gives one object. Its Snapshots, alone or in a list, survive the trip between threads. */
interface Task<Input, Output> {
  cost(input: Input): Cost;
  run(input: Input, context: TaskContext): Output;
}

type OnBoard<More = unknown> = { readonly snapshot: Snapshot } & More;

const task = <Input, Output>(definition: Task<Input, Output>): Task<Input, Output> => definition;

const MAX_LOCATED_CELLS = 50_000;

export const names = new Names(new Library());

export const tasks = {
  advance: task({
    cost: ({ snapshot, to }: OnBoard<{ to: bigint }>) =>
      costOn(snapshot, to - snapshot.generation === 1n && isLight(snapshot) && fitsBoard(snapshot.world)),
    run({ snapshot, to }, { watcher, memoryBytes }): OnBoard {
      const engine = simulate(snapshot.world, { memoryBytes });
      engine.advance(to - snapshot.generation, watcher);
      if (engine.generation < to) return { snapshot };
      return { snapshot: Snapshot.of({ ...snapshot.world, pattern: engine.pattern(), generation: to }) };
    },
  }),

  edit: task({
    cost({ snapshot, edit, stamp }) {
      const cells = 'area' in edit ? edit.area.width * edit.area.height : 0n;
      if (cells > HEAVY_CELLS && edit.kind !== 'clear') return 'heavy';
      return costOn(snapshot, isLight(snapshot) && (!stamp || isSmall(stamp)) && cells <= LIGHT_CELLS);
    },
    run: ({ snapshot, edit, stamp }: OnBoard<{ edit: Edit; stamp?: Snapshot }>) => ({
      snapshot: Snapshot.of(applyEdit(snapshot.world, edit, stamp?.world.pattern)),
    }),
  }),

  /** Puts a pattern in the middle of a grid, under its own rule. */
  centre: task({
    cost: ({ snapshot }) => costOn(snapshot, isLight(snapshot)),
    run: ({ snapshot: { world, about }, grid, grow }: OnBoard<{ grid: string; grow?: boolean }>) => ({
      snapshot: Snapshot.of(centredOnGrid({ ...world, topology: parseTopology(grid) }, grow), about),
    }),
  }),

  read: task({
    // Never light: a few bytes of run counts, or of gzip, can be a great deal of reading.
    cost: (file) => costOn(file),
    run({ bytes }: { bytes: Uint8Array }) {
      const { world, about, notices } = openPattern(bytes);
      const kept = trimmed(about);
      return { snapshot: Snapshot.of(world, kept.about), notices: [...notices, ...kept.notices] };
    },
  }),

  write: task({
    cost({ snapshot }) {
      const { width = 0n, height = 0n } = snapshot.bounds ?? {};
      return costOn(snapshot, isSmall(snapshot) && width * height <= LIGHT_CELLS);
    },
    run({ snapshot, format }: OnBoard<{ format: string }>) {
      const { text, notices } = writePattern(format, snapshot.world, snapshot.about);
      return { bytes: new TextEncoder().encode(text), notices };
    },
  }),

  raster: task({
    cost: ({ snapshot, window }) =>
      isSmall(snapshot) || (isLight(snapshot) && window.columns * window.rows <= LIGHT_CELLS)
        ? 'light'
        : 'unknown',
    run: ({ snapshot, window }: OnBoard<{ window: Window }>) => ({
      dots: raster(snapshot.world.pattern, window),
    }),
  }),

  picture: task({
    cost: ({ snapshot }) => costOn(snapshot),
    run: (
      { snapshot, format, options }: OnBoard<{ format: PictureFormat; options: PictureOptions }>,
      { watcher },
    ) => ({
      bytes: drawPicture(format, snapshot.world, options, watcher),
    }),
  }),

  identify: task({
    cost: ({ snapshot }) => costOn(snapshot),
    run({ snapshot, area }: OnBoard<{ area?: Box }>, { watcher }) {
      const world = area ? { ...snapshot.world, pattern: snapshot.world.pattern.crop(area) } : snapshot.world;
      return { identity: names.identity(identify(world, watcher), world) };
    },
  }),

  census: task({
    cost: ({ snapshot }) => costOn(snapshot),
    run: ({ snapshot: { world } }: OnBoard, { watcher }) => ({
      census: names.census(census(world, watcher), world),
    }),
  }),

  /** The cells of one kind of object, on a board that has settled. */
  locate: task({
    cost: ({ snapshot }) => costOn(snapshot),
    run({ snapshot, apgcode }: OnBoard<{ apgcode: string }>, { watcher }) {
      const row = census(snapshot.world, watcher).objects.find((object) => object.apgcode === apgcode);
      const found = cellsOfRow(row ?? { boxes: [], shapes: [] });
      const cells = found.cells().slice(0, MAX_LOCATED_CELLS);
      return { cells: cells.map(([x, y]) => [`${x}`, `${y}`] as const), bounds: found.bounds };
    },
  }),

  explain: task({
    cost: ({ snapshot }) => costOn(snapshot, isLight(snapshot)),
    run: ({ snapshot, x, y }: OnBoard<Position>) => explainCell(snapshot.world, x, y),
  }),

  populations: task({
    cost: () => 'unknown',
    run: ({ starts, until }: { starts: Snapshot[]; until: bigint }, { watcher }) => ({
      points: populationCurve(
        starts.map(({ world }) => world),
        until,
        watcher,
      ),
    }),
  }),
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]['run']>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof tasks)[Name]['run']>;

export const taskNamed = (name: TaskName): Task<object, object> => tasks[name];
