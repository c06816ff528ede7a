import type { Request } from 'express';
import type { Summary } from '../../life/pattern/summary';
import type { Play } from '../../play/Play';
import type { GameDetail } from '../../protocol/detail';
import type { JobRecord } from '../../store/JobTable';
import { viewFor } from '../stage';

export function gameDetail(play: Play, req: Request): GameDetail {
  const { game, look, pace, run, notices } = play.state;
  const view = viewFor(play, req);
  return {
    ...play.snapshot.summary,
    name: play.about.name,
    identity: req.app.services.workshop.glance(play.snapshot),
    version: play.version,
    revision: play.revision,
    edits: game.run.map(({ generation }) => `${generation}`),
    undo: game.undoable?.label ?? null,
    redo: game.redoable?.label ?? null,
    view: { ...view, x: `${view.x}`, y: `${view.y}` },
    look,
    pace,
    isRefreshing: run !== null,
    notices,
  };
}

/** The fields of `life run --json`, with any notices from a change; or with ?detail, all that the canvas needs. */
export function gameJson(play: Play, req: Request): Summary & { notices?: readonly string[] } {
  if ('detail' in req.query) return gameDetail(play, req);
  const { notices } = play.state;
  return req.method === 'POST' && notices.length > 0
    ? { ...play.snapshot.summary, notices }
    : play.snapshot.summary;
}

export function jobJson(job: JobRecord | undefined): object {
  const { status = 'none', title, reached, fraction, message } = job ?? {};
  return { status, title, reached, fraction, message };
}
