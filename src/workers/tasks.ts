// Work that can take long. Each task is a plain function, so it runs the same in a worker or inline.
import type { Watcher } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import { openPattern } from '../files/openPattern';
import { writePattern, type Format } from '../formats/write';
import { applyEdit, startsRun, type Edit } from '../game/edits';
import { centredOnGrid } from '../game/fitting';
import { Snapshot } from '../game/Snapshot';
import { parseRuleAndGrid } from '../life/gridNotation';
import { raster, type Window } from '../life/raster';
import { Topology } from '../life/Topology';
import { ANONYMOUS } from '../life/World';
import { drawPicture, type PictureFormat, type PictureOptions } from '../pictures/draw';

/** Every task takes and gives one object. Its Snapshots, alone or in a list, survive the trip between threads. */
export interface Subject {
  readonly snapshot: Snapshot;
}

export interface Context {
  readonly watcher: Watcher;
  readonly memoryBytes: number;
}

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
    return { snapshot: Snapshot.of(world, about), notices };
  },

  write({ snapshot, format }: Subject & { format: Format }): { bytes: Uint8Array; notices: string[] } {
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
