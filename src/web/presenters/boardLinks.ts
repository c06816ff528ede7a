// How a page names its board, since another tab may make another one current.
import type { OpenGame } from '../../play/games/OpenGame';
import { randomId } from '../../protocol/ids';
import type { BoardRecord } from '../../store/BoardTable';
import { tagOf } from '../requests/identity';

type Query = Record<string, string | undefined>;

/** An address on the board's page. A player with one board needs no id in it. */
export function boardUrlOf(
  { id, hasOthers }: Pick<BoardRecord, 'id' | 'hasOthers'>,
  path: string,
  query: Query = {},
): string {
  const given = [...Object.entries(query), ['board', hasOthers && id]].filter(([, value]) => value);
  return given.length > 0 ? `${path}?${new URLSearchParams(given as [string, string][])}` : path;
}

export const gameUrlOf = (board: BoardRecord, query?: Query): string => boardUrlOf(board, '/', query);

/**
 * A link to a panel, or to the page alone. It names even an only board, once that is stored: the player may get
 * another before they follow it.
 */
export const panelUrlOf = (board: BoardRecord, panel?: string): string =>
  boardUrlOf({ id: board.id, hasOthers: board.hasOthers || !!board.stamp }, '/', { panel });

/** The hidden fields of each form that posts to the game. The values are ids, so they need no escaping. */
export const boardFieldsOf = ({ board, history }: OpenGame): string =>
  Object.entries({ owner: tagOf(board.owner), board: board.id, base: history.version, page: randomId(9) })
    .map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`)
    .join('');
