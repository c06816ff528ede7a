// The side panel's tabs, and what each needs to be drawn. Only the open one is rendered.
import type { Request } from 'express';
import { EDGES, edgesOf, GRID_PRESETS, type EdgesChoice } from '../../display/gridChoices';
import { THEMES } from '../../display/themes';
import { CELL_SIZES } from '../../display/view';
import { beyondGolly } from '../../formats/gollyReach';
import { USUAL_DENSITY } from '../../game/fills';
import type { Entry } from '../../library/Entry';
import type { Library } from '../../library/Library';
import { NAMED_RULES, type NamedRule } from '../../life/notation/ruleNames';
import { areEditable, digestOf } from '../../play/credit';
import type { OpenGame } from '../../play/OpenGame';
import type { PlayerState } from '../../play/PlayerState';
import type { SavedBoardSummary } from '../../play/SavedBoards';
import { explorePanel, type ExplorePanel } from './explore';

const FAVOURITES = ['gosper-glider-gun', 'glider', 'pulsar', 'lwss', 'r-pentomino', 'acorn'];

/** The patterns to meet first. */
export const favourites = (library: Library): Entry[] => FAVOURITES.map((name) => library.get(name));

/** What each panel's template finds in `tools`. */
interface PanelData {
  learn: undefined;
  patterns: { favourites: Entry[]; entries: Entry[]; agars: Entry[] };
  draw: { soup: NonNullable<PlayerState['soup']> };
  explore: ExplorePanel;
  view: { cellSizes: number[]; themes: typeof THEMES };
  rules: {
    namedRules: readonly NamedRule[];
    presets: typeof GRID_PRESETS;
    allEdges: typeof EDGES;
    edges: EdgesChoice;
  };
  files: {
    author: string;
    /** Of the comments, if they are short enough to edit. */
    commentsDigest?: string;
    saves: SavedBoardSummary[];
    shares: SavedBoardSummary[];
    downloadWarnings: string[];
  };
}

export type PanelName = keyof PanelData;
export type AnyPanelData = PanelData[PanelName];

interface Tab<Data> {
  readonly label: string;
  readonly icon: string;
  load(game: OpenGame, req: Request, hasProblem: boolean): Promise<Data> | Data;
}

export const PANELS: { [Name in PanelName]: Tab<PanelData[Name]> } = {
  learn: { label: 'Learn', icon: 'graduation-cap', load: () => undefined },
  patterns: {
    label: 'Patterns',
    icon: 'shapes',
    load: (_game, { app: { services } }) => ({
      favourites: favourites(services.library),
      entries: services.library.search({}),
      agars: services.library.search({ kind: 'agar' }),
    }),
  },
  draw: {
    label: 'Draw',
    icon: 'pencil',
    load: ({ state }) => ({ soup: state.soup ?? { density: USUAL_DENSITY } }),
  },
  explore: { label: 'Explore', icon: 'microscope', load: explorePanel },
  view: { label: 'View', icon: 'eye', load: () => ({ cellSizes: CELL_SIZES, themes: THEMES }) },
  rules: {
    label: 'Rules',
    icon: 'sliders-horizontal',
    load: ({ topology }) => ({
      namedRules: NAMED_RULES,
      presets: GRID_PRESETS,
      allEdges: EDGES,
      edges: edgesOf(topology),
    }),
  },
  files: {
    label: 'Files',
    icon: 'folder-open',
    load: async ({ player, state, about, snapshot }, { app: { services } }) => ({
      author: state.author,
      commentsDigest: areEditable(about.comments) ? digestOf(about.comments) : undefined,
      saves: await services.saves.list(player),
      shares: await services.shares.list(player),
      downloadWarnings: beyondGolly('RLE', snapshot.bounds),
    }),
  },
};

export const panelOf = ({ query: { panel } }: Request): PanelName =>
  typeof panel === 'string' && Object.hasOwn(PANELS, panel) ? (panel as PanelName) : 'learn';
