import { areaOf, centreOf } from '../../display/view';
import { cellAt, parseMoves, parsePlacement } from '../../game/placement';
import type { Snapshot } from '../../game/Snapshot';
import { InputError, quoted } from '../../InputError';
import { box } from '../../life/pattern/Box';
import type { OpenGame } from '../../play/OpenGame';
import { action } from '../action';
import { choice, coordinate, field, flag, line, required } from '../fields';
import { sentPattern, SOURCE_FIELDS } from '../sources';
import { windowFor } from '../stage';
import { target } from './drawing';

const grow = flag('Grow');

function noteOtherRule(game: OpenGame, { laws: { rule } }: Snapshot): void {
  const own = game.snapshot.laws.rule;
  if (!rule.equals(own))
    game.notify(`That pattern is for ${rule.name}. Here it follows this board's rule, ${own.name}.`);
}

export const load = action('Opening the pattern', { ...SOURCE_FIELDS, grow }, async (game, form, req) =>
  game.load(await sentPattern(game, form, req), form.grow),
);

const PLACE_FIELDS = {
  ...SOURCE_FIELDS,
  grow,
  /** All of the rest in one, as in glider/5,7/1/h. */
  placement: field('The placement', parsePlacement),
  row: coordinate('The row'),
  column: coordinate('The column'),
  turns: choice('The number of turns', ['0', '1', '2', '3']),
  flip: choice('The flip', ['h', 'v']),
  moves: field('The moves', (text) => parseMoves(text.split('/'))),
};

export const place = action('Adding the pattern', PLACE_FIELDS, async (game, form, req) => {
  const { placement, turns, flip, grow } = form;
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
  const middle = centreOf(areaOf(windowFor(game, req)));
  const { width = 0n, height = 0n } = stamp.bounds ?? {};
  const isSideways = moves.filter((move) => move === '1' || move === '3').length % 2 === 1;
  const corner =
    row === undefined || column === undefined
      ? { x: middle.x - (isSideways ? height : width) / 2n, y: middle.y - (isSideways ? width : height) / 2n }
      : cellAt(game.snapshot.laws.topology, row, column);
  await game.edit({ kind: 'place', ...corner, moves, grow }, stamp);
  noteOtherRule(game, stamp);
});

export const tile = action(
  'Tiling',
  { pattern: required(line('The agar'), 'Choose an agar.') },
  async (game, { pattern }, req) => {
    const { library, catalogue } = req.app.services;
    const { tile: size, name } = library.get(pattern);
    if (!size)
      throw new InputError(`${quoted(name)} is not an agar, so it has no tile to repeat.`, 'pattern');
    const { snapshot } = await catalogue.open(pattern);
    const { left, top } = snapshot.laws.topology;
    await game.edit(
      { kind: 'tile', tile: box(left, top, size.width, size.height), ...target(game, req) },
      snapshot,
    );
    noteOtherRule(game, snapshot);

    const { surface, width, height } = game.snapshot.laws.topology;
    if (surface !== 'torus' || !width || !height || width % size.width || height % size.height) {
      game.notify(
        `It will fray from its edges. It joins up on a wrapping grid that is a multiple of ${size.width}×${size.height}.`,
      );
    }
  },
);
