import type { Request } from 'express';
import { tilingNameOf } from '../../display/tilingName';
import { areaOf, centreOf } from '../../display/view';
import { withLabelsRead } from '../../formats/labels';
import type { Fill } from '../../game/edits';
import {
  boxAround,
  cellAt,
  combined,
  parsePlacement,
  PASTE_MODES,
  placeOf,
  type Target,
} from '../../game/placement';
import type { Snapshot } from '../../game/Snapshot';
import { labelsPlaced } from '../../game/stampLabels';
import { InputError, quoted } from '../../InputError';
import { shortened } from '../../life/notation/ruleNames';
import { box, intersect, type Box, type Position } from '../../life/pattern/Box';
import { stateCountsIn } from '../../life/pattern/summary';
import { ANONYMOUS, suits, type About } from '../../life/pattern/World';
import { describeConversion } from '../../life/states/conversion';
import type { Action } from '../../play/games/Games';
import type { OpenGame } from '../../play/games/OpenGame';
import { applyScript } from '../../play/games/scripts';
import { decodeMoves, encodePosition } from '../../protocol/editFields';
import { action, openPattern, switchingAction } from '../action';
import {
  choice,
  coordinate,
  field,
  flag,
  line,
  required,
  SHOWN_AREA,
  signedGenerations,
} from '../requests/fields';
import { isFromPage, wantsJson } from '../requests/negotiate';
import { sentFile, sentPattern, SOURCE_FIELDS } from '../requests/sources';
import { viewFor, windowFor } from '../requests/stage';
import { FILL_FIELDS, fillOf } from './drawing';

const grow = flag('Grow');

function noteOtherRule(game: OpenGame, { ruleAndGrid: { rule }, summary }: Snapshot): void {
  const own = game.snapshot.ruleAndGrid.rule;
  game.notify(...describeConversion(stateCountsIn(summary), rule, own));
  if (!suits(rule, own))
    game.notify(
      `That pattern is for ${shortened(rule.name)}. Here it follows this board's rule, ${shortened(own.name)}.`,
    );
}

/** Says so if a turn or a mirror has parted hexagons or triangles from their neighbours. */
function noteLostNeighbours(game: OpenGame, { moves }: Target): void {
  const tiling = tilingNameOf(game.snapshot.ruleAndGrid.rule);
  const [first, turns = first] = combined(moves);
  const isQuarterTurn = +turns % 2 === 1;
  if (tiling === 'triangular' && isQuarterTurn)
    game.notify(
      'Triangles do not fit a quarter turn, so the pattern will not act as before. A half turn works.',
    );
  if (tiling === 'hexagonal' && isQuarterTurn !== (first === 'h'))
    game.notify(
      'Hexagons do not fit that way round, so the pattern will not act as before. A half turn works, and so does a quarter turn with a mirror.',
    );
}

/** For a rule file that came with no pattern. */
export function useRule(game: OpenGame, { ruleAndGrid: { rule }, header }: Snapshot): Promise<void> {
  const use = header.ruleFile
    ? 'Patterns that name it will open on this board'
    : 'It is built in, so the file was not used';
  game.notify(`The rule is now ${rule.name}. ${use}.`);
  return game.changeRule({ rule, topology: game.topology });
}

export async function loadPattern(
  game: OpenGame,
  pattern: Snapshot,
  grow: boolean | undefined,
  req: Request,
): Promise<void> {
  await game.load(pattern, grow);
  applyScript(game, viewFor(game, req));
}

export const load = switchingAction(
  'Opening the pattern',
  { ...SOURCE_FIELDS, grow },
  async (game, form, req) => {
    const { snapshot, isRuleAlone } = await sentFile(game, form, req);
    if (isRuleAlone) return useRule(game, snapshot);
    await openPattern(game, req, (target) => loadPattern(target, snapshot, form.grow, req));
  },
);

const PLACE_FIELDS = {
  ...SOURCE_FIELDS,
  grow,
  /** The pattern, its place and its moves as one word, such as glider/5,7/1/h, in place of the other fields. */
  placement: field('The placement', parsePlacement),
  row: coordinate('The row'),
  column: coordinate('The column'),
  turns: choice('The number of turns', ['0', '1', '2', '3']),
  flip: choice('The flip', ['h', 'v']),
  moves: field('The moves', decodeMoves),
  generations: signedGenerations('The number of generations'),
  mode: choice('The mode', PASTE_MODES),
  fit: flag('Fit'),
  shown: SHOWN_AREA,
};

/** Chooses the place, turn and phase, and reports them as the fields that would place it there. */
async function fitted(game: OpenGame, stamp: Snapshot, near: Position, req: Request): Promise<Target> {
  const input = { snapshot: game.snapshot, stamp, ...near };
  const fit = await req.app.services.workers.run('fit', input, game.control);
  const { row, column } = encodePosition(fit, game.topology);
  game.answer = { placed: { row, column, moves: fit.moves.join('/'), generations: `${fit.generations}` } };
  game.notify(`At row ${row}, column ${column} it ${fit.phrase}. ${fit.advice ?? ''}`.trim());
  return { x: fit.x, y: fit.y, moves: fit.moves, generations: BigInt(fit.generations) };
}

/** The stamp's description. Its labels stand still while it runs, and then turn and move with it. */
async function aboutPlaced(game: OpenGame, stamp: Snapshot, target: Target, req: Request): Promise<About> {
  const about = withLabelsRead(stamp.about, stamp.bounds, stamp.ruleAndGrid.topology);
  if (!about.labels) return about;
  const { snapshot, control } = game;
  const { generations } = target;
  const { bounds } = generations
    ? await req.app.services.workers.run('stampBounds', { snapshot, stamp, generations }, control)
    : stamp;
  return bounds ? { ...about, labels: labelsPlaced(about.labels, bounds, target) } : about;
}

export const place = action('Adding the pattern', PLACE_FIELDS, async (game, form, req) => {
  const { placement, turns, flip, generations, mode, grow } = form;
  const { row, column, moves = [turns, flip].filter((move) => move !== undefined) } = placement ?? form;
  const stamp = await sentPattern(game, placement ? { ...form, pattern: placement.name } : form, req).catch(
    (error) => {
      if (placement && error instanceof InputError) error.field = 'placement';
      throw error;
    },
  );
  if ((row === undefined) !== (column === undefined)) {
    throw new InputError(
      'Give both a row and a column, or neither for the middle of the view.',
      row === undefined ? 'row' : 'column',
    );
  }
  if (form.fit && mode && mode !== 'or')
    throw new InputError('A fitted piece only adds cells, so its mode must be or.', 'mode');
  const shown = form.shown ?? areaOf(windowFor(game, req));
  const middle = boxAround(centreOf(shown), stamp.bounds ?? box(0, 0, 0, 0), moves);
  const asked = row === undefined ? middle : { ...middle, ...cellAt(game.topology, row, column!) };
  const target = form.fit
    ? await fitted(game, stamp, centreOf(asked), req)
    : { x: asked.x, y: asked.y, moves, generations };
  const corner = placeOf(game.topology, target);
  // The library's patterns and the player's saves are parts to build with, and keep their credit where they are.
  const isPart = placement || form.pattern || form.save;
  const about = await aboutPlaced(game, stamp, target, req);
  const brought = isPart ? { ...ANONYMOUS, ...(about.labels && { labels: about.labels }) } : about;
  await game.edit({ kind: 'place', ...target, mode, grow }, stamp, brought);
  // A program has no view, and a grid that has grown is shown whole.
  if (!wantsJson(req) && game.state.view && !intersect({ ...asked, ...target }, shown))
    game.notify(
      `It was added out of view, at row ${corner.row}, column ${corner.column}. Press Fit to see it.`,
    );
  noteOtherRule(game, stamp);
  noteLostNeighbours(game, target);
});

async function tileWith(game: OpenGame, agar: Snapshot, tile: Box, fill: Fill): Promise<void> {
  await game.edit({ kind: 'tile', tile, ...fill }, agar);
  noteOtherRule(game, agar);
  const { surface, width, height } = game.topology;
  if (
    surface !== 'torus' ||
    !width ||
    !height ||
    BigInt(width) % tile.width ||
    BigInt(height) % tile.height
  ) {
    game.notify(
      `It will fray from its edges. It joins up on a wrapping grid that is a multiple of ${tile.width}×${tile.height}.`,
    );
  }
}

export const tile = switchingAction(
  'Tiling',
  { pattern: required(line('The agar'), 'Choose an agar.'), ...FILL_FIELDS },
  async (game, { pattern, ...form }, req) => {
    const { library, catalogue } = req.app.services;
    const { tile: size, name } = library.get(pattern);
    if (!size)
      throw new InputError(`${quoted(name)} is not an agar, so it has no tile to repeat.`, 'pattern');
    const { snapshot } = await catalogue.open(pattern);
    const { left, top } = snapshot.ruleAndGrid.topology;
    const cover: Action = (target) =>
      tileWith(target, snapshot, box(left, top, size.width, size.height), fillOf(target, form, req));
    await (fillOf(game, form, req).anew && isFromPage(req) ? openPattern(game, req, cover) : cover(game));
  },
);
