import type { Request } from 'express';
import { hintFor } from '../../display/firstSteps';
import { titleOf } from '../../display/headings';
import { areaOf } from '../../display/view';
import { activityOf } from '../../play/games/firstSteps';
import { jobNotice } from '../../play/jobs/Jobs';
import type { OpenGame, StoredGame } from '../../play/games/OpenGame';
import { hasTour, isScripted } from '../../play/games/scripts';
import { repairNotice } from '../../play/games/Repairs';
import { encodeArea } from '../../protocol/area';
import { randomId } from '../../protocol/ids';
import { isBusy, type JobRecord } from '../../store/JobTable';
import { BAD_COOKIE } from '../guards/cookie';
import { stageFor } from '../requests/stage';
import { boardOf, type BoardModel } from './board';
import { challengeCard } from './challenge';
import { endingReached } from './ending';
import { gameDetail } from './json';
import { panelOf, PANELS, type AnyPanelData } from './panels';
import { Problem } from './Problem';
import { boardFieldsOf, boardUrlOf, gameUrlOf, panelUrlOf } from './boardLinks';
import { identityOf } from '../requests/identity';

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
type GamePage = { title: string; board: BoardModel; tools: AnyPanelData } & Record<string, unknown>;

/** A job that ended because its pattern did not fit makes the same offer as a quick refusal. */
function offerOf({ job, revision }: StoredGame): Problem | undefined {
  const message = jobNotice(job, revision);
  return message && job?.form ? new Problem({ message, offer: job.offer }, job.form) : undefined;
}

export async function gamePage(game: OpenGame, req: Request, refused?: Problem): Promise<GamePage> {
  const { history, stored } = game;
  const problem = refused ?? offerOf(stored);
  const { refreshId, notices } = game.state;
  const panel = panelOf(req);
  const tools = await PANELS[panel].load(game, req, !!refused);
  const isPanelOpen = 'panel' in req.query;
  const here = isPanelOpen ? panel : undefined;
  const job = isBusy(stored.job) ? stored.job : undefined;
  const detail = gameDetail(game, req);
  const cookieNotice = req.cookieState === 'invalid' && !problem ? BAD_COOKIE : undefined;
  const jobNews = stored.job?.form ? undefined : jobNotice(stored.job, stored.revision);
  const board = await boardOf(game, req, tools && 'marks' in tools ? tools.marks : undefined);
  // A page that runs by refresh cannot know the generation in its frame.
  const moment: Record<string, string> = refreshId
    ? { keyframe: history.lastEdit.id }
    : { keyframe: history.now.keyframe, generation: `${history.generation}` };
  return {
    title: titleOf(detail),
    about: game.about,
    ruleAndGrid: game.snapshot.ruleAndGrid,
    ruleChange: history.ruleChangeAfter(history.generation),
    board,
    challenge: await challengeCard(game, req),
    tourUrl: isScripted(game) && hasTour(game) && `/tour?board=${game.board.id}`,
    ending: endingReached(game, req),
    viewArea: encodeArea(game.topology.across(areaOf(board.window))),
    moment,
    momentQuery: `${new URLSearchParams({ ...moment, board: game.board.id })}`,
    // For a button whose second press would give another result, so that a double click acts once.
    request: randomId(12),
    detail,
    boardFields: boardFieldsOf(game),
    classNotice: (await identityOf(req)).notice,
    frameUrl: refreshId && `/frame?run=${refreshId}&generation=${history.generation}&board=${game.board.id}`,
    paces: [...new Set([...PACES, detail.pace])].sort((a, b) => b - a),
    job,
    refresh:
      job &&
      `${secondsToWait(job)};url=${gameUrlOf(game.board, { panel: here, job: req.query.job === job.id ? job.id : undefined })}`,
    notices: [cookieNotice, jobNews, ...repairNotice(game.state), ...(problem ? [] : notices)].filter(
      (notice) => notice !== undefined,
    ),
    problem,
    panels: PANELS,
    panel,
    isPanelOpen,
    // A visitor who has only looked has no history to move through.
    isNew: stored.revision === 0,
    hint: hintFor(detail.firstStep, activityOf(game)),
    tools,
    isPhone: !!stageFor(req).fingerCell,
    // After a tab, or a form that names no control, the keyboard goes on from the open tab.
    focus: problem ? undefined : (req.query.focus ?? (req.query.panel && 'tab')),
    /** A form's address, which brings the player back to this panel and, if named, to the control they used. */
    to: (path: string, focus?: string): string => boardUrlOf(game.board, path, { panel: here, focus }),
    panelUrl: (panel?: string): string => panelUrlOf(game.board, panel),
  };
}
