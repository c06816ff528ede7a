import type { Request, RequestHandler } from 'express';
import { EDGES, edgesOf, GRID_PRESETS, gridOf, parseSize } from '../../display/gridChoices';
import { describeGrid } from '../../display/headings';
import { centreOf } from '../../display/view';
import { finderOf } from '../../files/ruleFolder';
import { Snapshot } from '../../game/Snapshot';
import { InputError, quoted } from '../../InputError';
import { countsOf, spellCounts } from '../../life/notation/counts';
import {
  formatRuleAndGrid,
  formatTopology,
  MAX_GRID_SIDE,
  topologyIn,
} from '../../life/notation/gridNotation';
import { parseRuleAndGrid } from '../../life/notation/ruleAndGrid';
import { shortened } from '../../life/notation/ruleNames';
import { isSameRule, ruleFileOf, worldOf, type AnyRule } from '../../life/pattern/World';
import { noticesOfName } from '../../life/states/parse';
import type { Topology } from '../../life/Topology';
import type { OpenGame } from '../../play/games/OpenGame';
import { openPattern, switchingAction } from '../action';
import { choice, field, flag, whole, type Values } from '../requests/fields';
import { rulePlacesFor } from '../requests/sources';
import { cellSize } from './view';

const count = field('The count', (text) => {
  if (/^[BS][0-8]$/i.test(text))
    return { letter: text[0].toUpperCase() as 'B' | 'S', number: Number(text[1]) };
  throw new InputError(`The count must be B or S and a digit to 8, such as B6, not ${quoted(text)}.`);
});

const FIELDS = {
  rule: field('The rule', (text) => text),
  /** As 28x24 or "infinite". Otherwise a blank width or height is an infinite one. */
  size: field('The size', (text) => (text === 'infinite' ? GRID_PRESETS.infinite : parseSize(text))),
  width: whole('The width', 1, MAX_GRID_SIDE),
  height: whole('The height', 1, MAX_GRID_SIDE),
  edges: choice('The edges', Object.keys(EDGES) as (keyof typeof EDGES)[]),
  shift: whole('The shift', -MAX_GRID_SIDE, MAX_GRID_SIDE),
  cellSize,
  /** The page's buttons for a size and a rule, which come with the rest of their form and override it. */
  preset: choice('The preset', Object.keys(GRID_PRESETS)),
  namedRule: field('The rule', (text) => parseRuleAndGrid(text)),
  /** One count of the rule. They name no whole rule, so that quick presses on a slow link add up. */
  add: count,
  remove: count,
  /** Start an empty game, and do not carry the cells over. */
  empty: flag('Empty'),
  grow: flag('Grow'),
};

type GridChoice = Pick<Topology, 'width' | 'height' | 'shift'> & { readonly edges: keyof typeof EDGES };

const choiceOf = (grid: Topology): GridChoice => ({ ...grid, edges: edgesOf(grid) });

/** Why the grid is not as it was asked for, if it is not. What the player left alone was not asked for. */
function unusedInput(asked: GridChoice, before: Topology, after: Topology, isFromRule: boolean): string[] {
  const [had, got] = [choiceOf(before), choiceOf(after)];
  const isUnused = (name: keyof GridChoice): boolean =>
    asked[name] !== had[name] && asked[name] !== got[name];
  if (!(['width', 'height', 'edges', 'shift'] as const).some(isUnused)) return [];
  if (isFromRule) return [`The rule ends in a grid of its own, so this is ${describeGrid(after)}.`];
  if (after.isInfinitePlane) return ['The infinite plane has no edges. Give a width or a height with them.'];
  if (after.surface === 'klein')
    return ['A Klein bottle shifts only by 1, and only if its mirrored sides have an even length.'];
  if (asked.edges.startsWith('shift'))
    return [`A shift of ${asked.shift} goes all the way round, so it comes to ${after.shift}.`];
  return ['Those edges have no shift. Choose shifted or Klein edges to use one.'];
}

/** The form sends the board's own rule back by name, which a rule file may share with one that is built in. */
function readRule(text: string, game: OpenGame, req: Request): { rule: AnyRule; topology?: Topology } {
  const { rule } = game.snapshot.ruleAndGrid;
  if (text === rule.name) return { rule };
  if (text.startsWith(`${rule.name}:`)) return { rule, topology: topologyIn(text) };
  return parseRuleAndGrid(text, finderOf(rulePlacesFor(game, req)));
}

function withCounts(rule: AnyRule, { add, remove }: Values<typeof FIELDS>): AnyRule {
  if (!add && !remove) return rule;
  const counts = countsOf(rule);
  if (!counts)
    throw new InputError(
      `${shortened(rule.name)} does more than count its eight neighbours. Type the whole rule.`,
    );
  if (remove) counts[remove.letter] = counts[remove.letter].filter((number) => number !== remove.number);
  if (add) counts[add.letter] = [...new Set([...counts[add.letter], add.number])];
  return parseRuleAndGrid(spellCounts(counts)).rule;
}

/** What was typed in a field that a button replaces need not make sense. */
export const dropReplaced: RequestHandler = ({ body }, _res, next) => {
  if (body?.namedRule) delete body.rule;
  if (body?.preset) for (const name of ['size', 'width', 'height']) delete body[name];
  next();
};

async function changeSettings(game: OpenGame, form: Values<typeof FIELDS>, req: Request): Promise<void> {
  const before = game.snapshot.ruleAndGrid;
  const preset = form.preset ? GRID_PRESETS[form.preset] : undefined;
  const size = preset ?? form.size;
  const named = form.namedRule ?? (form.rule === undefined ? undefined : readRule(form.rule, game, req));
  const side = (name: 'width' | 'height'): number =>
    size?.[name] ?? form[name] ?? (name in (req.body ?? {}) ? 0 : before.topology[name]);
  const asked = {
    width: side('width'),
    height: side('height'),
    edges: form.edges ?? edgesOf(before.topology),
    shift: form.shift ?? (form.edges ? 0 : before.topology.shift),
  };
  const topology = named?.topology ?? gridOf(asked.width, asked.height, asked.edges, asked.shift);
  const ruleAndGrid = { rule: withCounts(named?.rule ?? before.rule, form), topology };
  const rule = formatRuleAndGrid(ruleAndGrid);
  const namesRule =
    named || size || form.edges || ['width', 'height', 'shift'].some((name) => name in (req.body ?? {}));
  const isOther = rule !== game.snapshot.summary.rule || !isSameRule(ruleAndGrid.rule, before.rule);

  if (form.empty) {
    const edit = { kind: 'rule', rule, ruleFile: ruleFileOf(ruleAndGrid.rule) } as const;
    const input = { snapshot: Snapshot.of(worldOf()), edit };
    await game.replace((await req.app.services.workers.run('edit', input, game.control)).snapshot, 'empty');
  }
  // The last edit may lie ahead of the player, and have another rule or grid than those on show.
  else if (isOther || (namesRule && rule !== game.history.lastEdit.ruleAndGrid))
    await game.changeRule(ruleAndGrid, form.grow);
  // A change of the rule alone leaves a file's grid the file's.
  const namesGrid = size || named?.topology || (form.empty && 'width' in req.body);
  if (namesGrid || formatTopology(topology) !== formatTopology(before.topology)) {
    game.updateGame((history) => history.keepingGrid());
  }
  if (named && form.rule) game.notify(...noticesOfName(form.rule, named.rule));
  game.notify(...unusedInput(asked, before.topology, topology, !!named?.topology));

  const [{ box }, cellSize] = [game.topology, preset?.cellSize ?? form.cellSize];
  if (cellSize && box) game.update({ view: { ...centreOf(box), cellSize } });
}

/** Changes the rule and the grid. Whatever is left out stays as it is. */
export const change = switchingAction('Changing the grid', FIELDS, (game, form, req) =>
  form.empty
    ? openPattern(game, req, (target) => changeSettings(target, form, req), false)
    : changeSettings(game, form, req),
);
