// Questions about the board. The latest answers are kept, in brief, with the game until its next edit.
import type { CensusRow } from '../analysis/census';
import type { Identity } from '../analysis/identify';
import type { PopulationPoint } from '../analysis/populationCurve';
import type { Snapshot } from '../game/Snapshot';
import type { Box } from '../life/pattern/Box';
import type { Workers } from '../workers/Workers';
import type { OpenGame } from './OpenGame';

export interface Findings {
  /** The edit that they were made after. */
  readonly version: string;
  readonly identity?: Identity & { readonly askedAt: string; readonly isOfSelection: boolean };
  readonly census?: {
    /** The edit that it followed from. A later one in the run leads to other objects. */
    readonly keyframe: string;
    readonly settlesAt: string | null;
    readonly population: string;
    readonly objects: Pick<CensusRow, 'apgcode' | 'name' | 'count'>[];
    /** How many kinds of object there are. Only the commonest are listed. */
    readonly kinds: number;
  };
  readonly graph?: [generation: string, population: string][];
}

// Findings are read and written with every request, so they are kept small.
const MAX_LISTED_KINDS = 100;
const MAX_KEPT_CODE = 2000;
const GRAPH_POINTS = 300;

export function findingsOf({ state: { findings }, version }: OpenGame): Findings {
  return findings?.version === version ? findings : { version };
}

/** The board at each edit of the run so far, and the generation that the player has reached. */
export async function runSoFar(play: OpenGame): Promise<{ starts: Snapshot[]; until: bigint }> {
  const { run, generation: until } = play.history;
  const edits = run.filter(({ generation }) => generation <= until);
  return {
    starts: await Promise.all(
      edits.map(({ generation }) => play.snapshotAt(play.history.momentAt(generation))),
    ),
    until,
  };
}

const thinned = (points: PopulationPoint[]): PopulationPoint[] =>
  points.filter((_, at) => at % Math.ceil(points.length / GRAPH_POINTS) === 0 || at === points.length - 1);

type Analysis = (play: OpenGame, workers: Workers, area?: Box) => Promise<Partial<Findings>>;

/** Running out of time is an answer to these, "unknown", and not a failure. */
const untilTimeIsUp = ({ control: { signal, onProgress } }: OpenGame): object => ({
  signal,
  onProgress,
  acceptsPartial: true,
});

export const ANALYSES = {
  async identify(play, workers, area) {
    const { identity } = await workers.run(
      'identify',
      { snapshot: play.snapshot, area },
      untilTimeIsUp(play),
    );
    const apgcode =
      identity.apgcode && identity.apgcode.length <= MAX_KEPT_CODE ? identity.apgcode : undefined;
    return {
      identity: { ...identity, apgcode, askedAt: `${play.history.generation}`, isOfSelection: !!area },
    };
  },

  async census(play, workers) {
    const { census } = await workers.run('census', { snapshot: play.snapshot }, untilTimeIsUp(play));
    const listed = census.objects
      .filter(({ apgcode }) => apgcode.length <= MAX_KEPT_CODE)
      .slice(0, MAX_LISTED_KINDS);
    const objects = listed.map(({ apgcode, name, count }) => ({ apgcode, name, count }));
    return {
      census: { ...census, keyframe: play.history.now.keyframe, objects, kinds: census.objects.length },
    };
  },

  async graph(play, workers) {
    const { points } = await workers.run('populations', await runSoFar(play), untilTimeIsUp(play));
    return { graph: thinned(points).map(({ generation, population }) => [generation, population]) };
  },
} satisfies Record<string, Analysis>;
