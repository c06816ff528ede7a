import type { Request } from 'express';
import { describeSize } from '../../life/notation/gridNotation';
import { NAMED_RULES } from '../../life/notation/ruleNames';
import { jobNotice } from '../../play/Jobs';
import type { OpenGame } from '../../play/OpenGame';
import { isBusy, type JobRecord } from '../../store/JobTable';
import { BAD_COOKIE } from '../guards/cookie';
import { boardOf } from './board';
import { gameDetail } from './json';
import { panelOf, PANELS } from './panels';
import type { Problem } from './Problem';

const PACES = [5, 2, 1, 0.5, 0.2, 0.1];

/**
 * When the page should look again for a job's end. A refresh can swallow a click on Cancel,
 * so it comes as seldom as the job's progress allows; the progress itself is in a frame.
 */
function secondsToWait({ startedAt, fraction }: JobRecord): number {
  const spent = (Date.now() - startedAt) / 1000;
  return Math.round(Math.max(2, Math.min(8, spent, fraction ? spent / fraction - spent : Infinity)));
}

/** Everything that views/pages/game.ejs shows. */
export async function gamePage(
  game: OpenGame,
  req: Request,
  problem?: Problem,
): Promise<{ title: string } & Record<string, unknown>> {
  const { run, pace, notices } = game.state;
  const { laws } = game.snapshot;
  const panel = panelOf(req);
  const tools = await PANELS[panel].load?.(game, req, !!problem);
  const here = panel === 'learn' ? '' : `panel=${panel}`;
  const job = isBusy(game.job) ? game.job : undefined;
  const cookieNotice = req.cookieState === 'invalid' && !problem && BAD_COOKIE;
  return {
    title: game.about.name || 'Your pattern',
    about: game.about,
    laws,
    ruleName: NAMED_RULES.find(({ rule }) => rule === laws.rule.name)?.names[0] ?? laws.rule.name,
    gridName: describeSize(laws.topology),
    board: await boardOf(game, req, tools?.marks),
    detail: gameDetail(game, req),
    canGoBack: game.history.generation > game.history.earliest,
    canReset: game.history.generation !== game.history.lastEdit.generation,
    frameUrl: run && `/frame?run=${run}&generation=${game.history.generation}`,
    paces: [...new Set([...PACES, pace])].sort((a, b) => b - a),
    job,
    refresh: job && `${secondsToWait(job)};url=/?${here}`,
    notices: [cookieNotice, jobNotice(game.job, game.revision), ...(problem ? [] : notices)].filter(Boolean),
    problem,
    panels: PANELS,
    panel,
    tools,
    focus: req.query.focus,
    /** A form's address, which brings the player back to this panel and, if named, to the control they used. */
    to: (path: string, focus?: string): string => {
      const query = [here, focus && `focus=${focus}`].filter(Boolean).join('&');
      return query ? `${path}?${query}` : path;
    },
  };
}
