import type { Request } from 'express';
import type { Summary } from '../../life/pattern/summary';
import type { OpenGame } from '../../play/OpenGame';
import type { GameDetail } from '../../protocol/detail';
import type { JobRecord } from '../../store/JobTable';
import { viewFor } from '../stage';

export function gameDetail(game: OpenGame, req: Request): GameDetail {
  const { look, pace, run, notices } = game.state;
  const view = viewFor(game, req);
  return {
    ...game.snapshot.summary,
    name: game.about.name,
    identity: req.app.services.workshop.glance(game.snapshot),
    version: game.version,
    revision: game.revision,
    edits: game.history.run.map(({ generation }) => `${generation}`),
    undo: game.history.undoable?.label ?? null,
    redo: game.history.redoable?.label ?? null,
    view: { ...view, x: `${view.x}`, y: `${view.y}` },
    look,
    pace,
    isRefreshing: run !== null,
    notices,
  };
}

/** The fields of `life run --json`, with any notices from a change; or with ?detail, all that the canvas needs. */
export function gameJson(game: OpenGame, req: Request): Summary & { notices?: readonly string[] } {
  if ('detail' in req.query) return gameDetail(game, req);
  const { notices } = game.state;
  return req.method === 'POST' && notices.length > 0
    ? { ...game.snapshot.summary, notices }
    : game.snapshot.summary;
}

export function jobJson(job: JobRecord | undefined): object {
  const { status = 'none', title, reached, fraction, message } = job ?? {};
  return { status, title, reached, fraction, message };
}
