// The Explore panel, and the cells that it marks on the board.
import type { Request } from 'express';
import { describeIdentity } from '../../analysis/objects/describe';
import type { Identity } from '../../analysis/identify';
import { whyNoObjects } from '../../analysis/stepperFor';
import type { Explanation } from '../../analysis/why';
import { cellOnGrid } from '../../game/edits';
import { placeOf, type RowAndColumn } from '../../game/placement';
import type { Entry } from '../../library/Entry';
import { objectSource } from '../../library/objectSource';
import type { Position } from '../../life/pattern/Box';
import { populationGraph } from '../../pictures/graph';
import { findingsOf, timelineSoFar } from '../../play/analyses/analyses';
import type { Findings } from '../../play/analyses/Findings';
import type { OpenGame } from '../../play/games/OpenGame';
import { decodePosition } from '../../protocol/editFields';
import { QueueFull, WorkStopped } from '../../workers/Workers';
import { CELL_FIELDS, readFields } from '../requests/fields';
import type { Marks } from './board';
import { libraryPath, objectLinksFor, type ObjectLinks } from './objectLinks';

/** What the panel adds to an identity. The entry has its story, if it is in the library. */
interface IdentityText {
  readonly sentence: string;
  readonly entry?: Entry;
  readonly links: ObjectLinks;
}

export interface ExplorePanel extends Pick<Findings, 'keyframe' | 'census'> {
  /** Whether the rule's objects have codes, and so a census. */
  readonly hasObjects: boolean;
  /** An object's page in the library. */
  pathOf(apgcode: string): string;
  readonly marks?: Marks;
  readonly why?: Explanation & RowAndColumn;
  /** The object on or beside the cell that is explained. */
  readonly object?: Identity & IdentityText;
  readonly identity?: Findings['identity'] & IdentityText;
  /** The row of the census whose objects are marked. */
  readonly highlight?: number;
  /** The board was run backward, which is harder each time, so one generation more is offered. */
  readonly isParent: boolean;
  readonly graph: { readonly svg?: string; readonly isCurrent: boolean };
}

/** A larger timeline is graphed only when the player asks, as a job. */
const GRAPHED_UNASKED_BYTES = 2 ** 20;

function withText<Found extends Identity>(
  identity: Found,
  game: OpenGame,
  req: Request,
): Found & IdentityText {
  const entry = identity.name ? req.app.services.library.find(identity.name) : undefined;
  const links = objectLinksFor(identity.apgcode, game.snapshot.ruleAndGrid.rule, entry);
  return { ...identity, sentence: describeIdentity(identity), entry, links };
}

function cellAskedAbout({ topology }: OpenGame, req: Request): Position {
  const { x, y } = cellOnGrid(topology, decodePosition(readFields(CELL_FIELDS, req.query), topology));
  return { x, y };
}

export async function objectFor(game: OpenGame, req: Request): Promise<ExplorePanel['object']> {
  const input = { snapshot: game.snapshot, ...cellAskedAbout(game, req) };
  const { identity } = await req.app.services.workers.run('object', input);
  return identity && withText(identity, game, req);
}

/** A cell can be explained though no thread is free to name its object. */
function unlessBusy(error: unknown): undefined {
  if (error instanceof QueueFull || error instanceof WorkStopped) return undefined;
  throw error;
}

export async function explanationFor(
  game: OpenGame,
  req: Request,
): Promise<{ x: bigint; y: bigint; explanation: Explanation }> {
  const [{ snapshot }, { x, y }] = [game, cellAskedAbout(game, req)];
  return { x, y, explanation: await req.app.services.workers.run('explain', { snapshot, x, y }) };
}

/** The objects of one census row, or else those that a search led to, if the board is at the generation where they were counted. */
async function highlighted(game: OpenGame, req: Request): Promise<Marks | undefined> {
  const { census, sought } = findingsOf(game);
  if (!req.query.highlight) return sought?.generation === `${game.history.generation}` ? sought : undefined;
  const row = census?.objects[Number(req.query.highlight)];
  if (!row || census.settlesAt !== `${game.history.generation}`) return undefined;
  const { cells } = await req.app.services.workers.run('locate', {
    snapshot: game.snapshot,
    apgcode: row.apgcode,
  });
  return { generation: census.settlesAt, cells };
}

async function graphOf(game: OpenGame, req: Request): Promise<ExplorePanel['graph']> {
  const isSmall = game.history.timeline.reduce((sum, { bytes }) => sum + bytes, 0) <= GRAPHED_UNASKED_BYTES;
  const fresh = isSmall
    ? await req.app.services.workers.run('populations', await timelineSoFar(game), { isOptional: true })
    : undefined;
  const points =
    fresh?.points ?? findingsOf(game).graph?.map(([generation, population]) => ({ generation, population }));
  const isCurrent = points?.at(-1)?.generation === `${game.history.generation}`;
  return { svg: points && points.length > 1 ? populationGraph(points) : undefined, isCurrent };
}

export async function explorePanel(game: OpenGame, req: Request, hasProblem: boolean): Promise<ExplorePanel> {
  const { keyframe, ...found } = findingsOf(game);
  // The panel is not refreshed with its frame, and would go on describing the board before an edit.
  const isRunningToEdit = game.state.refreshId && keyframe !== game.history.lastEdit.id;
  const { identity, census } = isRunningToEdit ? {} : found;
  const why = 'row' in req.query && !hasProblem ? await explanationFor(game, req) : undefined;
  const marks: Marks | undefined = why
    ? {
        generation: `${game.history.generation}`,
        cells: why.explanation.neighbours.map(({ x, y }) => [x, y]),
        faint: why.explanation.deadNeighbours.map(({ x, y }) => [x, y]),
        focus: [`${why.x}`, `${why.y}`],
      }
    : await highlighted(game, req);
  const row =
    req.query.highlight ?? census?.objects.findIndex(({ apgcode }) => apgcode === found.sought?.apgcode);
  const { rule } = game.snapshot.ruleAndGrid;
  return {
    hasObjects: !whyNoObjects(rule),
    pathOf: (apgcode) => libraryPath(objectSource(apgcode, rule)),
    marks,
    isParent: game.history.lastEdit.kind === 'parent',
    keyframe,
    why: why && { ...why.explanation, ...placeOf(game.topology, why) },
    object: why && (await objectFor(game, req).catch(unlessBusy)),
    identity: identity && withText(identity, game, req),
    census,
    highlight: marks && !why ? Number(row) : undefined,
    graph: await graphOf(game, req),
  };
}
