import type { Request, RequestHandler } from 'express';
import { viewOf } from '../../display/view';
import { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import { grow } from '../../life/pattern/Box';
import { ANONYMOUS, worldOf } from '../../life/pattern/World';
import { Rule } from '../../life/Rule';
import { goToObject } from '../../play/analyses/goToObject';
import { jobNotice, type Job } from '../../play/jobs/Jobs';
import { Conflict, NotFound } from '../../play/refusals';
import { boundedSearch } from '../../play/jobs/searching';
import { CSV_NAME, csvRowsOf } from '../../search/csv';
import { parsePlan, parseSoupRule } from '../../search/plan';
import { openSoup } from '../../search/soup';
import type { SearchResult } from '../../search/Tally';
import { action, openPattern, switchingAction } from '../action';
import { sendCsv } from '../responses/csv';
import { getGame, readGame } from '../requests/board';
import { field, line, readFields, required } from '../requests/fields';
import { wantsJson } from '../requests/negotiate';
import { stageFor } from '../requests/stage';
import { sentForm } from '../presenters/Problem';
import { PLAN_FIELDS, searchPage } from '../presenters/search';
import { renderPage } from '../responses/views';

async function latestResult(req: Request): Promise<SearchResult> {
  const search = await readGame(req, ({ state }) => state.search);
  if (!search) throw new NotFound('The server has run no search for you yet.');
  return search;
}

export const show: RequestHandler = async (req, res) => {
  if (wantsJson(req)) return void res.json(await latestResult(req));
  const { state, stored } = await getGame(req);
  const notice = stored.job?.page === '/search' ? jobNotice(stored.job, stored.revision) : undefined;
  const page = searchPage(req, state.search, stored.job);
  renderPage(res.status(page.problem ? 400 : 200), 'search', { ...page, notice });
};

const runOnServer = action(
  'Searching soups',
  PLAN_FIELDS,
  async (game, form, req) => {
    game.update({
      search: await boundedSearch(parsePlan(form), req.app.services.workers, game.control as Job),
    });
  },
  { elsewhere: { page: '/search', json: ({ state }) => state.search! } },
);

/** A browser is sent back to the Search page, which shows what is wrong, or the job that blocks it. */
export const start: RequestHandler = async (req, res, next) => {
  try {
    await runOnServer(req, res, next);
  } catch (error) {
    if (wantsJson(req) || !(error instanceof InputError || error instanceof Conflict)) throw error;
    const typed = Object.entries(sentForm(req, 0).typed).filter(([name]) => name in PLAN_FIELDS);
    const kept = typed.map(([name, text]): [string, string] => [name, text.slice(0, 500)]);
    res.redirect(303, error instanceof InputError ? `/search?${new URLSearchParams(kept)}` : '/search');
  }
};

export const csv: RequestHandler = async (req, res) => {
  sendCsv(res, CSV_NAME, csvRowsOf(await latestResult(req)));
};

let knownNames: object | undefined;

/** For a search in the browser, which has no library. */
export const objectNames: RequestHandler = async (req, res) => {
  knownNames ??= await req.app.services.workers.run('objectNames', {});
  res.set('Cache-Control', 'private, max-age=86400').json(knownNames);
};

/** A button has only one value, so the Search page gives this one in the address. */
const OBJECT_FIELD = { object: line('The object', 10_000) };
const SOUP_FIELDS = {
  ...OBJECT_FIELD,
  pattern: required(line('The pattern', 300), 'Give a pattern such as soup:life0.'),
  rule: field('The rule', parseSoupRule),
};

/** In pixels. A find is seen closer than usual. */
const CLOSE_CELL = 24;

/** Unlike a load, it leaves out the player's own grid, on which the soup would end otherwise. */
export const playSoup = switchingAction(
  'Opening the soup',
  SOUP_FIELDS,
  (game, { pattern: source, rule = Rule.LIFE, object }, req) => {
    const apgcode = object ?? readFields(OBJECT_FIELD, req.query).object;
    const { pattern, title } = openSoup(source);
    const soup = Snapshot.of(worldOf({ pattern, rule }), { ...ANONYMOUS, name: title });
    return openPattern(game, req, async (target) => {
      await target.replace(soup, 'load');
      const bounds = apgcode && (await goToObject(target, req.app.services.workers, apgcode));
      if (bounds) target.update({ view: viewOf(grow(bounds, 2n), stageFor(req), CLOSE_CELL) });
    });
  },
);
