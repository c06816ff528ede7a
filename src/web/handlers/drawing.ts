import { randomInt } from 'node:crypto';
import type { Request } from 'express';
import { areaOf } from '../../display/view';
import { cellAt, parseMoves } from '../../game/placement';
import type { Box } from '../../life/pattern/Box';
import type { OpenGame } from '../../play/OpenGame';
import { action } from '../action';
import { CELL_FIELDS, chosenCell } from '../cellFields';
import { area, coordinate, field, flag, line, number, readFields, required } from '../fields';
import { sentPattern, SOURCE_FIELDS } from '../sources';
import { windowFor } from '../stage';

const selection = area('The area');

/** What a fill covers: the selection, or else a new board of the whole grid, or of the view if that is endless. */
export function target(game: OpenGame, req: Request, selected?: Box): { area: Box; anew: boolean } {
  // A canvas shows another part of the board than the HTML grid would, and says which.
  const { shown } = readFields({ shown: area('The area shown') }, req.body);
  return {
    area: selected ?? game.snapshot.laws.topology.across(shown ?? areaOf(windowFor(game, req))),
    anew: !selected,
  };
}

export const flip = action('Flipping a cell', CELL_FIELDS, (game, form) =>
  game.edit({ kind: 'flip', ...chosenCell(game.snapshot.laws.topology, form) }),
);

/** Draws or erases the cells of a pattern where that pattern lies. */
export const stroke = action('Drawing', { ...SOURCE_FIELDS, erase: flag('Erase') }, async (game, form, req) =>
  game.edit({ kind: form.erase ? 'erase' : 'draw' }, await sentPattern(game, form, req)),
);

export const clear = action('Clearing', { area: selection }, (game, form, req) =>
  game.edit({ kind: 'clear', ...target(game, req, form.area) }),
);

export const fill = action('Filling', { area: selection }, (game, form, req) =>
  game.edit({ kind: 'fill', ...target(game, req, form.area) }),
);

export const random = action(
  'Filling at random',
  { area: selection, density: number('The density, in percent,', 0, 100), seed: line('The seed', 64) },
  async (game, { area, density = 50, seed }, req) => {
    const chosenSeed = seed ?? `${randomInt(1_000_000)}`;
    await game.edit({ kind: 'random', density, seed: chosenSeed, ...target(game, req, area) });
    if (!seed)
      game.notify(`Filled to ${density}% with seed ${chosenSeed}. The same seed gives the same cells again.`);
  },
);

export const move = action(
  'Moving cells',
  {
    area: required(selection, 'Give the area to move, as x,y,width,height.'),
    row: required(coordinate('The row'), 'Give the row to move to.'),
    column: required(coordinate('The column'), 'Give the column to move to.'),
    moves: field('The moves', (text) => parseMoves(text.split('/'))),
  },
  (game, { area, row, column, moves = [] }) =>
    game.edit({ kind: 'move', area, moves, ...cellAt(game.snapshot.laws.topology, row, column) }),
);
