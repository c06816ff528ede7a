// The work of `life run`, once its flags are checked.
import { simulate } from '../../engine/Simulation';
import { threadedEngines } from '../../engine/threads/threadedEngines';
import { cellsAfter } from '../../game/timing/running';
import { summarize } from '../../life/pattern/summary';
import { traitsOf } from '../../life/pattern/traits';
import type { World } from '../../life/pattern/World';
import type { PictureOptions } from '../../pictures/options';
import { HelperThreads } from '../../workers/HelperThreads';
import { forEachSource, type Answer, type Input } from '../batch';
import { save } from './destination';
import { withProgress } from '../output';
import type { SourceOptions } from '../source';

export interface RunOptions extends SourceOptions, PictureOptions {
  readonly generations: string;
  readonly engine?: string;
  readonly threads: number;
  readonly to?: string;
  readonly output?: string;
  readonly transparent?: boolean;
}

export interface Plan {
  readonly sources: string[];
  readonly generations: bigint;
  /** Without a path, the result is printed. */
  pathFor(source: string): string | undefined;
}

/** Makes the content of a file. */
type Write = (world: World, input: Input) => string | Uint8Array;

export function advanceEach(plan: Plan, options: RunOptions, write: Write): Promise<void> {
  return forEachSource(plan.sources, options, (input) => advanceOne(input, plan, options, write));
}

/** No file holds a generation below 0, so the count stops there, or at 1 where the rule tells odd from even. */
function runBack(world: World, generations: bigint): World {
  const pattern = withProgress((watcher) => cellsAfter(world, generations, { watcher }));
  const generation = world.generation + generations;
  const earliest = traitsOf(world.rule).alternates ? generation & 1n : 0n;
  return { ...world, pattern, generation: generation < 0n ? earliest : generation };
}

async function advanceOne(
  input: Input,
  { generations: count, pathFor }: Plan,
  options: RunOptions,
  write: Write,
): Promise<Answer> {
  const [world, generations] = count < 0n ? [runBack(input.world, count), 0n] : [input.world, count];
  const threads = new HelperThreads(options.threads);
  const preferred = threadedEngines(threads);
  const engine =
    generations > 0n || options.engine ? simulate(world, { engine: options.engine, preferred }) : undefined;
  try {
    withProgress((watcher) => engine?.advance(generations, watcher), world.generation + generations);
  } finally {
    threads.terminate();
  }

  let result: World | undefined;
  const finished = (): World =>
    (result ??= engine ? { ...world, pattern: engine.pattern(), generation: engine.generation } : world);

  const path = pathFor(input.source);
  if (path !== undefined || !options.json) {
    const content = write(finished(), input);
    if (path === undefined) return { content };
    await save(path, content);
  }
  if (!options.json) return {};
  // The summary comes from the engine, since building the pattern can cost more than running it.
  const counts = engine?.stateCounts?.();
  if (!engine || (!counts && traitsOf(world.rule).numbersStates)) return { json: summarize(finished()) };
  const cells = { population: engine.population(), bounds: engine.bounds(), counts };
  return { json: summarize({ ...world, generation: world.generation + generations }, cells) };
}
