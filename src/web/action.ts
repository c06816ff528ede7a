// Turns a change to the game into a route: read the fields, make the change, and answer in kind.
import type { Request, RequestHandler, Response } from 'express';
import { stopRun } from '../play/autoRefresh';
import type { Outcome } from '../play/Jobs';
import type { Play } from '../play/Play';
import { Conflict } from '../play/refusals';
import { generations, line, readFields, type Fields, type Values } from './fields';
import { lastSeenFrame } from './guards/cookie';
import { backToGame, wantsJson } from './negotiate';
import { gameJson } from './presenters/json';
import { viewFor } from './stage';

type Change<F extends Fields> = (play: Play, values: Values<F>, req: Request) => Promise<void> | void;

/** What a client that runs ahead of the server may add to any action. */
const ENVELOPE = {
  /** The generation to go to first. */
  at: generations('The generation'),
  /** The version that the client last saw. If the game has another, nothing is done. */
  base: line('The base'),
  /** Names the request, so that sending it again is safe. */
  request: line('The request id', 64),
};

function checkBase(play: Play, base: string | undefined): void {
  if (base && base !== play.version) throw new Conflict('The game has been edited in another tab.');
}

/** A change to the cells or the generation. It ends auto-refresh, and may go on as a job. */
export function action<F extends Fields>(title: string, fields: F, change: Change<F>): RequestHandler {
  return async (req, res) => {
    const { at, base, request } = readFields(ENVELOPE, req.body);
    const values = readFields(fields, req.body);
    const outcome = await req.app.services.actions.act(req.player, title, async (play) => {
      if (request && request === play.state.lastRequest) return;
      checkBase(play, base);
      play.set({ notices: [], lastRequest: request ?? play.state.lastRequest, view: viewFor(play, req) });
      await stopRun(play, lastSeenFrame(req));
      if (at !== undefined) await play.goTo(at);
      await change(play, values, req);
      play.set({ view: viewFor(play, req) });
    });
    await answer(req, res, outcome, (play) => gameJson(play, req));
  };
}

/** A quick change to how the game is shown. It leaves a run or a job alone. */
export function adjustment<F extends Fields>(fields: F, change: Change<F>): RequestHandler {
  return async (req, res) => {
    const { base } = readFields({ base: ENVELOPE.base }, req.body);
    const values = readFields(fields, req.body);
    const result = await req.app.services.actions.adjust(req.player, (play) => {
      checkBase(play, base);
      play.set({ notices: [], view: viewFor(play, req) });
      return change(play, values, req);
    });
    await answer(req, res, { result }, (play) => gameJson(play, req));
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
