// The teacher's wall: a tile for each pupil.
import { hash } from 'node:crypto';
import type { Request } from 'express';
import type { Challenge } from '../../../challenges/Challenge';
import { guideOf } from '../../../challenges/view';
import type { Snapshot } from '../../../game/Snapshot';
import { box, enclose, grow, type Box } from '../../../life/pattern/Box';
import { patternOf } from '../../../life/pattern/PatternBuilder';
import { handedIn, type ClassMember, type Work } from '../../../play/classes/PupilWork';
import { challengesIn, lessonToShow, shownWith, type Assignment } from '../../../teaching/Assignment';
import { pathOf } from '../../guards/teacher';
import { graphOf, pupilsFigures, type PooledGraph } from './pooled';
import { drawDiagram, squareAround, type Diagram } from './diagram';
import { shownName } from './classPage';
import { resultsOf, type Result } from './results';
import { counted } from '../wording';

const THUMBNAIL_SIDE = 64;

interface Tile {
  readonly id: string;
  /** Changes with anything that the tile shows. */
  readonly version: string;
  /** Left out if the page has this version already. */
  readonly content?: {
    readonly name: string;
    /** Where pressing it leads. */
    readonly path: string;
    readonly results: readonly Result[];
    readonly current?: Result;
  } & Thumbnail;
}

interface Thumbnail {
  readonly diagram?: Diagram;
  /** In place of a diagram. */
  readonly words?: string;
  /** In place of the number of attempts. */
  readonly figure?: string;
}

interface Wall {
  readonly summary: string;
  readonly tiles: Tile[];
  readonly query: string;
  /** Where the wall is narrowed to an experiment. The graph is left out as a tile's content is. */
  readonly pooled?: { readonly version: string; readonly graph?: PooledGraph };
}

export const versionOf = (shown: unknown): string =>
  hash('sha1', JSON.stringify(shown), 'base64url').slice(0, 8);

/** The drawing, with all that its challenge is about. */
export function areaOfWork({ area, start, view }: Challenge, { bounds }: Snapshot): Box {
  const parts = [view, area, ...[bounds, patternOf(start).bounds].map((cells) => cells && grow(cells, 1n))];
  const whole = parts.filter((part) => !!part);
  return whole.length > 0 ? whole.reduce(enclose) : box(0, 0, 5, 5);
}

async function thumbnailOf(req: Request, work?: Work): Promise<Thumbnail> {
  const snapshot = await work?.drawing();
  if (!work || !snapshot) return { words: work ? 'Too large to show' : 'Not started' };
  const [area, { dots }] = [squareAround(areaOfWork(work.challenge, snapshot)), guideOf(work.challenge)];
  return { diagram: await drawDiagram(req, snapshot, area, THUMBNAIL_SIDE, { marks: dots }) };
}

/** A tour or an experiment is not drawn on a board, so a tile has it only from its hand-in to the pupil's next move. */
function offBoard(
  { handIns: [latest], board }: ClassMember,
  all: readonly Assignment[],
  only?: Assignment,
): Assignment | undefined {
  const isDrawing = board?.challenge && latest && board.changedAt! > latest.checkedAt;
  const shown = only ?? (isDrawing ? undefined : all.find(({ slug }) => slug === latest?.challenge));
  return shown?.kind === 'challenge' ? undefined : shown;
}

async function outcomeOf(req: Request, member: ClassMember, assignment: Assignment): Promise<Thumbnail> {
  const [{ passed, slug }] = resultsOf(member, [assignment]);
  if (assignment.kind === 'tour') return { words: passed ? 'Finished' : 'Not finished', figure: '' };
  const last = passed && (await handedIn(req.app.services.store.handIns, member.pupil, slug));
  if (!last) return { words: passed ? 'Handed in' : 'Not handed in' };
  const grid = last.ruleAndGrid.topology.box!;
  const diagram = await drawDiagram(req, last, grid, Number(grid.width));
  return { diagram, figure: counted(Number(last.summary.population), 'cell') };
}

async function pooledOn(
  req: Request,
  members: readonly ClassMember[],
  only: Assignment | undefined,
  had: readonly string[],
): Promise<Wall['pooled']> {
  if (only?.kind !== 'experiment') return undefined;
  const handedAt = ({ handIns }: ClassMember): number | undefined =>
    handIns.find(({ challenge }) => challenge === only.slug)?.checkedAt;
  const version = versionOf(members.map((member) => [shownName(req, member.pupil), handedAt(member)]));
  if (had.includes(version)) return { version };
  return { version, graph: graphOf(only.experiment, await pupilsFigures(req, only)) };
}

function summaryOf(members: readonly ClassMember[], only?: Assignment): string {
  if (members.length === 0) return 'Nobody has joined yet.';
  const pupils = counted(members.length, 'pupil');
  if (!only) return pupils;
  const passed = members.filter((member) => resultsOf(member, [only])[0].passed).length;
  return `${only.title}${/[?!.]$/.test(only.title) ? '' : ':'} ${passed} of ${pupils} done`;
}

/** `only` narrows the wall to one assignment, and `had` lists the versions of the tiles that the page has. */
export async function wallOf(
  req: Request,
  assignments: readonly Assignment[],
  only?: Assignment,
  had: readonly string[] = [],
): Promise<Wall> {
  const { pupilWork } = req.app.services;
  const [base, query] = [pathOf(req.class), only ? `?assignment=${only.slug}` : ''];
  const marked = shownWith(assignments, lessonToShow(assignments, only?.lesson ?? req.class.lesson));
  const [challenges, onlyChallenge] = [
    challengesIn(assignments),
    only?.kind === 'challenge' ? only.challenge : undefined,
  ];
  async function tileOf(member: ClassMember): Promise<Tile> {
    const [{ id }, name] = [member.pupil, shownName(req, member.pupil)];
    const other = offBoard(member, assignments, only);
    const work = other ? undefined : await pupilWork.work(member, challenges, onlyChallenge);
    const slug = (other ?? work?.challenge ?? only)?.slug;
    const current = resultsOf(member, assignments).find((result) => result.slug === slug);
    const results = resultsOf(member, marked);
    const version = versionOf([id, name, results, current, work?.version]);
    if (had.includes(version)) return { id, version };
    const path =
      other?.kind === 'experiment'
        ? `${base}/experiments/${slug}?pupil=${id}`
        : `${base}/pupils/${id}${query}`;
    const thumbnail = await (other ? outcomeOf(req, member, other) : thumbnailOf(req, work));
    return { id, version, content: { name, path, results, current, ...thumbnail } };
  }
  const all = await pupilWork.inClass(req.class.id);
  await pupilWork.readBoards(all);
  const tiles: Tile[] = [];
  // One at a time, so that a wall never holds every connection to the database.
  for (const member of all) tiles.push(await tileOf(member));
  return { summary: summaryOf(all, only), tiles, query, pooled: await pooledOn(req, all, only, had) };
}
