import { EDGES, edgesOf, gridOf, parseSize } from '../../display/gridChoices';
import { centreOf } from '../../display/view';
import { Snapshot } from '../../game/Snapshot';
import {
  formatRuleAndGrid,
  formatTopology,
  MAX_GRID_SIDE,
  parseRuleAndGrid,
} from '../../life/notation/gridNotation';
import { worldOf } from '../../life/pattern/World';
import { action } from '../action';
import { choice, field, flag, whole } from '../fields';
import { cellSize } from './view';

const FIELDS = {
  rule: field('The rule', parseRuleAndGrid),
  /** A preset, as 28x24 or "infinite". Otherwise a blank width or height is an infinite one. */
  size: field('The size', (text) => (text === 'infinite' ? { width: 0, height: 0 } : parseSize(text))),
  width: whole('The width', 1, MAX_GRID_SIDE),
  height: whole('The height', 1, MAX_GRID_SIDE),
  edges: choice('The edges', Object.keys(EDGES) as (keyof typeof EDGES)[]),
  shift: whole('The shift', -MAX_GRID_SIDE, MAX_GRID_SIDE),
  cellSize,
  /** Start an empty game, and do not carry the cells over. */
  empty: flag('Empty'),
  grow: flag('Grow'),
};

/** Changes the rule and the grid. Whatever is left out stays as it is. */
export const change = action('Changing the grid', FIELDS, async (game, form, req) => {
  const { rule, topology: grid } = game.snapshot.laws;
  const side = (name: 'width' | 'height'): number =>
    form.size?.[name] ?? form[name] ?? (name in (req.body ?? {}) ? 0 : grid[name]);
  const edges = form.edges ?? edgesOf(grid);
  const topology =
    form.rule?.topology ??
    gridOf(side('width'), side('height'), edges, form.shift ?? (form.edges ? 0 : grid.shift));
  const laws = { rule: form.rule?.rule ?? rule, topology };

  if (form.empty) await game.replace(Snapshot.of(worldOf(laws)), 'start an empty game');
  else if (formatRuleAndGrid(laws) !== game.snapshot.summary.rule) {
    await game.edit({ kind: 'laws', rule: formatRuleAndGrid(laws), grow: form.grow });
  }
  // A change of the rule alone leaves a file's grid the file's.
  const namesGrid = form.size || form.rule?.topology || (form.empty && 'width' in req.body);
  if (namesGrid || formatTopology(topology) !== formatTopology(grid)) {
    game.updateGame((history) => history.keepingGrid());
  }
  const { box } = game.topology;
  if (form.cellSize && box) game.update({ view: { ...centreOf(box), cellSize: form.cellSize } });
});
