// The side panel's tabs, and what each needs to be drawn. Only the open one is rendered.
import type { Request } from 'express';
import { EDGES, edgesOf, GRID_PRESETS, type EdgesChoice } from '../../display/gridChoices';
import { THEMES } from '../../display/themes';
import { CELL_SIZES } from '../../display/view';
import { beyondGolly } from '../../formats/gollyReach';
import { USUAL_DENSITY } from '../../game/density';
import type { Entry } from '../../library/Entry';
import type { Library } from '../../library/Library';
import { countsOf, type Counts } from '../../life/notation/counts';
import {
  NAMED_RULES,
  NAMED_STATE_RULES,
  ruleNameOf,
  type NamedRule,
  shortened,
} from '../../life/notation/ruleNames';
import { traitsOf } from '../../life/pattern/traits';
import type { AnyRule } from '../../life/pattern/World';
import { History } from '../../life/states/History';
import { areEditable, digestOf, offeredAuthor } from '../../play/saves/credit';
import type { OpenGame } from '../../play/games/OpenGame';
import type { PlayerState } from '../../play/games/PlayerState';
import type { SavedBoardSummary } from '../../play/saves/SavedBoards';
import { zipPath, zipsOf } from '../requests/keptZips';
import { explorePanel, type ExplorePanel } from './explore';
import { labelsOf, type ListedLabel } from './labels';
import { toysOf, type ShownToy } from './toys';

const FAVOURITES = ['gosper-glider-gun', 'glider', 'pulsar', 'lwss', 'r-pentomino', 'acorn'];

/** The patterns to meet first. */
export const favourites = (library: Library): Entry[] => FAVOURITES.map((name) => library.get(name));

interface RuleOffer {
  readonly rule: string;
  readonly label: string;
}

/** The button that turns a plain board into History, or back. */
function historyOffer(rule: AnyRule): RuleOffer | undefined {
  const { plain, unmarked } = traitsOf(rule);
  if (plain) return { rule: new History(plain).name, label: 'Show trails (History)' };
  return unmarked && { rule: unmarked.name, label: 'Drop trails and marks' };
}

/** What each panel's template finds in `tools`. */
interface PanelData {
  learn: { toys: ShownToy[] };
  patterns: { favourites: Entry[]; entries: Entry[] };
  draw: { soup: NonNullable<PlayerState['soup']>; agars: Entry[]; labels: ListedLabel[] };
  explore: ExplorePanel;
  view: { cellSizes: number[]; themes: typeof THEMES };
  rules: {
    counts?: Counts;
    isNamed: boolean;
    namedRules: readonly NamedRule[];
    history?: RuleOffer;
    /** The library's patterns for rules other than Conway's. */
    otherPatterns: Entry[];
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
    zips: { name: string; path: string }[];
    downloadWarnings: string[];
  };
}

export type PanelName = keyof PanelData;
export type AnyPanelData = PanelData[PanelName];

interface Tab<Data> {
  readonly label: string;
  readonly icon: string;
  /** Beside the canvas it has a tab only while it is open. Other controls lead to it. */
  readonly isSecondary?: boolean;
  load(game: OpenGame, req: Request, hasProblem: boolean): Promise<Data> | Data;
}

export const PANELS: { [Name in PanelName]: Tab<PanelData[Name]> } = {
  learn: { label: 'Learn', icon: 'graduation-cap', load: (game, req) => ({ toys: toysOf(game, req) }) },
  patterns: {
    label: 'Patterns',
    icon: 'shapes',
    load: (_game, { app: { services } }) => ({
      favourites: favourites(services.library),
      entries: services.library.search({}),
    }),
  },
  draw: {
    label: 'Draw',
    icon: 'pencil',
    isSecondary: true,
    load: (game, { app: { services } }) => ({
      labels: labelsOf(game),
      soup: game.state.soup ?? { density: USUAL_DENSITY },
      agars: services.library.search({ kind: 'agar' }),
    }),
  },
  explore: { label: 'Explore', icon: 'microscope', load: explorePanel },
  view: {
    label: 'View',
    icon: 'eye',
    isSecondary: true,
    load: () => ({ cellSizes: CELL_SIZES, themes: THEMES }),
  },
  rules: {
    label: 'Rules',
    icon: 'sliders-horizontal',
    load: ({ topology, snapshot: { ruleAndGrid } }, { app: { services } }) => ({
      counts: countsOf(ruleAndGrid.rule),
      isNamed: ruleNameOf(ruleAndGrid.rule) !== shortened(ruleAndGrid.rule.name),
      namedRules: [...NAMED_RULES, ...NAMED_STATE_RULES],
      history: historyOffer(ruleAndGrid.rule),
      otherPatterns: services.library.search({ kind: 'other-rule' }),
      presets: GRID_PRESETS,
      allEdges: EDGES,
      edges: edgesOf(topology),
    }),
  },
  files: {
    label: 'Files',
    icon: 'folder-open',
    load: async (game, { app: { services } }) => ({
      author: offeredAuthor(game),
      commentsDigest: areEditable(game.about.comments) ? digestOf(game.about.comments) : undefined,
      saves: await services.saves.list(game.board.owner),
      shares: await services.shares.list(game.board.owner),
      zips: zipsOf(game.board.owner).map((zip) => ({ name: zip.name, path: zipPath(zip) })),
      downloadWarnings: beyondGolly('RLE', game.snapshot.bounds),
    }),
  },
};

export const panelOf = ({ query: { panel } }: Request): PanelName =>
  typeof panel === 'string' && Object.hasOwn(PANELS, panel) ? (panel as PanelName) : 'learn';
