// Every failure becomes a response here.
import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import { InputError } from '../InputError';
import { Conflict, NoSuchBoard, NotFound } from '../play/refusals';
import { DamagedBoard } from '../play/saves/SavedBoards';
import { StoreUnavailable } from '../store/Database';
import { QueueFull, WorkStopped } from '../workers/Workers';
import { ownerOf } from './requests/identity';
import { readGame, requestedBoard } from './requests/board';
import { zipJson, ZipOfMany } from './requests/keptZips';
import { backToGame, wantsJson } from './requests/negotiate';
import { gamePage } from './presenters/gamePage';
import { Problem, sentForm, type Fault } from './presenters/Problem';
import { keepProblem } from './responses/problemCookie';
import { renderPage } from './responses/views';

/** A request that a guard rejected. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

type Failure = Fault & { readonly status: number };

/** An upload up to this size is put in the page, so that accepting an offer need not ask for it again. */
const MAX_RESENT_BYTES = 4 * 2 ** 20;

const STOPPED_STATUS = { time: 422, memory: 422, cancelled: 409, crashed: 503 };
const INPUT_STATUS = { invalid: 400, limit: 413, memory: 422, damaged: 422 };

function failureOf(error: Error): Failure {
  const { message, status } = error as Error & { status?: number };
  if (error instanceof InputError) {
    const { code, field, advice, offer } = error;
    const defaultAdvice = code === 'limit' && !advice ? ' Try something smaller.' : '';
    return { status: INPUT_STATUS[code], message: message + defaultAdvice, field, offer };
  }
  if (error instanceof Refused) return { status: error.status, message };
  if (error instanceof NotFound) return { status: 404, message };
  if (error instanceof Conflict) return { status: 409, message };
  if (error instanceof WorkStopped) return { status: STOPPED_STATUS[error.why], message };
  if (error instanceof QueueFull) return { status: 503, message };
  if (error instanceof StoreUnavailable) {
    return {
      status: 503,
      message: 'The database is away or full. What was saved is safe. Try again in a moment.',
    };
  }
  // The rest with a status come from Express.
  if (status && status >= 400 && status < 500) {
    return { status, message: `The request could not be read: ${message}.` };
  }
  return { status: 500, message: 'Something went wrong on the server. Your game is as it was.' };
}

/** A form's error is shown on the game page, beside its field. */
async function showBesideField(req: Request, res: Response, fault: Fault): Promise<void> {
  const problem = new Problem(fault, sentForm(req, MAX_RESENT_BYTES));
  // A browser sends this header when it goes to a page. Scripts and programs get the status.
  const isVisit = req.method === 'POST' && req.get('Upgrade-Insecure-Requests');
  await requestedBoard(req);
  if (isVisit && keepProblem(req, res, problem)) return backToGame(req, res);
  const page = await readGame(req, (game) => gamePage(game, req, problem));
  renderPage(res, 'game', page);
}

/** A share's id is its secret, so the log names the row by its owner and its time. */
function logDamage(req: Request, { cause, board: { owner, createdAt } }: DamagedBoard): void {
  const row = { owner, created_at: createdAt.getTime() };
  req.app.services.log.error({ err: cause, route: req.route?.path, row }, 'a save or a share is damaged');
}

export const noSuchPage: RequestHandler = () => {
  throw new NotFound('There is no page at this address.');
};

export const answerError: ErrorRequestHandler = async (error, req, res, next) => {
  if (res.headersSent) return next(error);
  const { status, message, field, offer } = failureOf(error);
  if (status >= 500) req.app.services.log.error({ err: error, route: req.route?.path }, 'a request failed');
  if (error instanceof DamagedBoard) logDamage(req, error);
  if (status === 503) res.set('Retry-After', '5');
  res.status(status).set('Cache-Control', 'no-store');

  if (wantsJson(req))
    return void res.json({
      error: message,
      field,
      offer,
      code: error instanceof NoSuchBoard ? 'no-board' : undefined,
      ...(error instanceof ZipOfMany && zipJson(error.zip)),
    });
  // A share is deleted from its own page, which a damaged one does not have.
  const isDamagedShare = error instanceof DamagedBoard && req.path.startsWith('/shares/');
  if (isDamagedShare && error.board.owner === (await ownerOf(req).catch(() => '')))
    return renderPage(res, 'damaged-share', { title: error.board.name, id: error.board.id, message });
  const isFramed = /^\/(frame|classes\/.*\/(frame|wall))$/.test(req.path);
  // A run goes on by itself once the server can answer again.
  const refresh = isFramed && (status >= 500 || status === 429) && '3';
  const showAlone = (): void =>
    renderPage(res, 'error', {
      title: 'That did not work',
      message,
      isFramed,
      refresh,
      isAboutBoard: error instanceof NoSuchBoard,
    });
  if (req.faultPage) {
    const problem = new Problem({ message, field }, sentForm(req, MAX_RESENT_BYTES));
    return req.faultPage(req, res, problem).catch(showAlone);
  }
  const isFormFault =
    !(error instanceof Refused) && status < 500 && (req.method === 'POST' || req.path === '/');
  if (isFormFault && req.device) await showBesideField(req, res, { message, field, offer }).catch(showAlone);
  else showAlone();
};
