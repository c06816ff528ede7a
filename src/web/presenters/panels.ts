// The side panel's tabs, and what each needs to be drawn. Only the open one is rendered.
import type { Request } from 'express';
import { EDGES, edgesOf } from '../../display/gridChoices';
import { CELL_SIZES } from '../../display/view';
import type { Entry } from '../../library/Entry';
import type { Library } from '../../library/Library';
import { NAMED_RULES } from '../../life/notation/ruleNames';
import { hasEditableComments } from '../../play/credit';
import type { OpenGame } from '../../play/OpenGame';
import type { Marks } from './board';
import { exploreTools } from './explore';

const FAVOURITES = ['gosper-glider-gun', 'glider', 'pulsar', 'lwss', 'r-pentomino', 'acorn'];

/** The patterns to meet first. */
export const favourites = (library: Library): Entry[] => FAVOURITES.map((name) => library.get(name));

/** What a panel's template needs. A panel may also mark cells, and give a click on a cell another meaning. */
export type Tools = Record<string, unknown> & { readonly marks?: Marks };

interface Panel {
  readonly label: string;
  readonly icon: string;
  readonly load?: (game: OpenGame, req: Request, hasProblem: boolean) => Promise<Tools> | Tools;
}

export const PANELS: Record<string, Panel> = {
  learn: { label: 'Learn', icon: 'graduation-cap' },
  patterns: {
    label: 'Patterns',
    icon: 'shapes',
    load: (_game, { app: { services } }) => ({
      favourites: favourites(services.library),
      entries: services.library.search({}),
      agars: services.library.search({ kind: 'agar' }),
    }),
  },
  draw: { label: 'Draw', icon: 'pencil' },
  explore: { label: 'Explore', icon: 'microscope', load: exploreTools },
  view: { label: 'View', icon: 'eye', load: () => ({ cellSizes: CELL_SIZES }) },
  rules: {
    label: 'Rules',
    icon: 'sliders-horizontal',
    load: ({ snapshot: { laws } }) => ({
      namedRules: NAMED_RULES,
      allEdges: EDGES,
      edges: edgesOf(laws.topology),
    }),
  },
  files: {
    label: 'Files',
    icon: 'folder-open',
    load: async ({ player, state, about }, { app: { services } }) => ({
      author: state.author,
      hasEditableComments: hasEditableComments(about),
      saves: await services.saves.list(player),
      shares: await services.shares.list(player),
    }),
  },
};

export const panelOf = (req: Request): string =>
  typeof req.query.panel === 'string' && Object.hasOwn(PANELS, req.query.panel) ? req.query.panel : 'learn';
