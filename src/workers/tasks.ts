// Work that can take long. Each task is a plain function, so it runs the same in a worker or inline.
import { cellsOfRow, census, type Census } from '../analysis/census';
import { identify, type Identity } from '../analysis/identify';
import { populationCurve, type PopulationPoint } from '../analysis/populationCurve';
import { explainCell, type Explanation } from '../analysis/why';
import type { Watcher } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import { openPattern } from '../files/openPattern';
import { writePattern } from '../formats/write';
import { applyEdit, startsRun, type Edit } from '../game/edits';
import { centredOnGrid } from '../game/fitting';
import { Snapshot } from '../game/Snapshot';
import { trimmed } from '../game/trimming';
import { Library } from '../library/Library';
import { Names } from '../library/Names';
import { parseRuleAndGrid } from '../life/notation/gridNotation';
import type { Box, Position } from '../life/pattern/Box';
import { raster, type Window } from '../life/pattern/raster';
import { ANONYMOUS } from '../life/pattern/World';
import { Topology } from '../life/Topology';
import { drawPicture } from '../pictures/draw';
import type { PictureFormat, PictureOptions } from '../pictures/options';

/** Every task takes and gives one object. Its Snapshots, alone or in a list, survive the trip between threads. */
export interface Subject {
  readonly snapshot: Snapshot;
}

export interface Context {
  readonly watcher: Watcher;
  readonly memoryBytes: number;
}

const MAX_LOCATED_CELLS = 50_000;

export const names = new Names(new Library());

export const tasks = {
  advance({ snapshot, to }: Subject & { to: bigint }, { watcher, memoryBytes }: Context): Subject {
    const engine = simulate(snapshot.world, { memoryBytes });
    engine.advance(to - snapshot.generation, watcher);
    if (engine.generation < to) return { snapshot };
    return {
      snapshot: Snapshot.of({ ...snapshot.world, pattern: engine.pattern(), generation: to }, snapshot.about),
    };
  },

  edit({ snapshot, edit, stamp }: Subject & { edit: Edit; stamp?: Snapshot }): Subject {
    const world = applyEdit(snapshot.world, edit, stamp?.world.pattern);
    return { snapshot: Snapshot.of(world, startsRun(edit) ? ANONYMOUS : snapshot.about) };
  },

  /** Puts a pattern in the middle of the grid of `laws`, under its own rule. */
  centre({ snapshot, laws, grow }: Subject & { laws: string; grow?: boolean }): Subject {
    const { topology = Topology.PLANE } = parseRuleAndGrid(laws);
    return { snapshot: Snapshot.of(centredOnGrid({ ...snapshot.world, topology }, grow), snapshot.about) };
  },

  read({ bytes }: { bytes: Uint8Array }): Subject & { notices: string[] } {
    const { world, about, notices } = openPattern(bytes);
    const kept = trimmed(about);
    return { snapshot: Snapshot.of(world, kept.about), notices: [...notices, ...kept.notices] };
  },

  write({ snapshot, format }: Subject & { format: string }): { bytes: Uint8Array; notices: string[] } {
    const { text, notices } = writePattern(format, snapshot.world, snapshot.about);
    return { bytes: new TextEncoder().encode(text), notices };
  },

  raster({ snapshot, window }: Subject & { window: Window }): { dots: Uint8Array } {
    return { dots: raster(snapshot.world.pattern, window) };
  },

  picture(
    { snapshot, format, options }: Subject & { format: PictureFormat; options: PictureOptions },
    { watcher }: Context,
  ): { bytes: Uint8Array } {
    return { bytes: drawPicture(format, snapshot.world, options, watcher) };
  },

  identify({ snapshot, area }: Subject & { area?: Box }, { watcher }: Context): { identity: Identity } {
    const world = area ? { ...snapshot.world, pattern: snapshot.world.pattern.crop(area) } : snapshot.world;
    return { identity: names.identity(identify(world, watcher), world) };
  },

  census({ snapshot: { world } }: Subject, { watcher }: Context): { census: Census } {
    return { census: names.census(census(world, watcher), world) };
  },

  /** The cells of one kind of object, on a board that has settled. */
  locate(
    { snapshot, apgcode }: Subject & { apgcode: string },
    { watcher }: Context,
  ): { cells: [string, string][]; bounds: Box | null } {
    const row = census(snapshot.world, watcher).objects.find((object) => object.apgcode === apgcode);
    const found = cellsOfRow(row ?? { boxes: [], shapes: [] });
    const cells = found.cells().slice(0, MAX_LOCATED_CELLS);
    return { cells: cells.map(([x, y]) => [`${x}`, `${y}`]), bounds: found.bounds };
  },

  explain({ snapshot, x, y }: Subject & Position): Explanation {
    return explainCell(snapshot.world, x, y);
  },

  populations(
    { starts, until }: { starts: Snapshot[]; until: bigint },
    { watcher }: Context,
  ): { points: PopulationPoint[] } {
    return {
      points: populationCurve(
        starts.map(({ world }) => world),
        until,
        watcher,
      ),
    };
  },
};

export type TaskName = keyof typeof tasks;
export type Input<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type Output<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;

export function perform<Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  context: Context,
): Output<Name> {
  return (tasks[name] as (input: unknown, context: Context) => unknown)(input, context) as Output<Name>;
}
