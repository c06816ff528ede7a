// Turns a change to the game into a route: read the fields, make the change, and answer in kind.
import type { Request, RequestHandler, Response } from 'express';
import { stopRun } from '../play/autoRefresh';
import type { Outcome } from '../play/Jobs';
import type { OpenGame } from '../play/OpenGame';
import { Conflict } from '../play/refusals';
import { generations, line, readFields, type Fields, type Values } from './fields';
import { lastSeenFrame } from './guards/cookie';
import { backToGame, wantsJson } from './negotiate';
import { gameJson } from './presenters/json';
import { viewFor } from './stage';

type Change<F extends Fields> = (game: OpenGame, values: Values<F>, req: Request) => Promise<void> | void;

/** What a client that runs ahead of the server may add to any action. */
const ENVELOPE = {
  /** The generation to go to first. */
  at: generations('The generation'),
  /** The version that the client last saw. If the game has another, nothing is done. */
  base: line('The base'),
  /** Names the request, so that sending it again is safe. */
  request: line('The request id', 64),
};

function checkBase(game: OpenGame, base: string | undefined): void {
  if (base && base !== game.version) throw new Conflict('The game has been edited in another tab.');
}

/** A change to the cells or the generation. It ends auto-refresh, and may go on as a job. */
export function action<F extends Fields>(title: string, fields: F, change: Change<F>): RequestHandler {
  return async (req, res) => {
    const { at, base, request } = readFields(ENVELOPE, req.body);
    const values = readFields(fields, req.body);
    const outcome = await req.app.services.actions.act(req.player, title, async (game) => {
      if (request && request === game.state.lastRequest) return;
      checkBase(game, base);
      game.set({ notices: [], lastRequest: request ?? game.state.lastRequest, view: viewFor(game, req) });
      await stopRun(game, lastSeenFrame(req));
      if (at !== undefined) await game.goTo(at);
      await change(game, values, req);
      game.set({ view: viewFor(game, req) });
    });
    await answer(req, res, outcome, (game) => gameJson(game, req));
  };
}

/** A quick change to how the game is shown. It leaves a run or a job alone. */
export function adjustment<F extends Fields>(fields: F, change: Change<F>): RequestHandler {
  return async (req, res) => {
    const { base } = readFields({ base: ENVELOPE.base }, req.body);
    const values = readFields(fields, req.body);
    const result = await req.app.services.actions.adjust(req.player, (game) => {
      checkBase(game, base);
      game.set({ notices: [], view: viewFor(game, req) });
      return change(game, values, req);
    });
    await answer(req, res, { result }, (game) => gameJson(game, req));
  };
}

/** A browser goes back to the game, where a job shows its progress. A JSON client waits for the end. */
export async function answer<T>(
  req: Request,
  res: Response,
  outcome: Outcome<T>,
  toJson: (result: T) => object,
): Promise<void> {
  if (!wantsJson(req)) return backToGame(req, res);
  res.json(toJson('result' in outcome ? outcome.result : await outcome.pending));
}
