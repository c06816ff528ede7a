// Pages other than the game's that have forms of their own.
import type { Request, RequestHandler, Response } from 'express';
import { wantsJson } from '../requests/negotiate';
import type { Problem } from '../presenters/Problem';

/** Sends the page, with what was typed and what was wrong with it if its form was refused. */
export type FormPage = (req: Request, res: Response, problem?: Problem) => Promise<void>;

export const faultsOn =
  (page: FormPage, applies: (req: Request) => boolean = () => true): RequestHandler =>
  (req, _res, next) => {
    // Express has dropped the route's parameters by the time that an error is answered.
    const { params } = req;
    if (applies(req))
      req.faultPage = (_req, res, problem) => page(Object.assign(req, { params }), res, problem);
    next();
  };

/** Answers a form that has worked. */
export function goOn(req: Request, res: Response, path: string, json: object = {}): void {
  if (wantsJson(req)) res.json(json);
  else res.redirect(303, path);
}
