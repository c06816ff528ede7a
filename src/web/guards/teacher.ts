import type { Request, RequestHandler, Response } from 'express';
import { renderPage } from '../views';
import { guarded } from './cookie';

const SECRET_COOKIE = 'life-teacher';
/** About a school day. */
const HIDDEN_MS = 8 * 3600 * 1000;

/** Whoever holds the link is the teacher, and so is a browser in which they have hidden it. */
export const asTeacher: RequestHandler = async (req, res, next) => {
  // Not even our own assets hear of the path. With no referrer at all, forms would send "Origin: null".
  res.set({ 'Referrer-Policy': 'strict-origin', 'X-Robots-Tag': 'noindex', 'Cache-Control': 'no-store' });
  // On the game's page a refused form would leave its address in a cookie.
  if (req.method === 'POST') {
    req.faultPage = async (_req, res, problem) =>
      renderPage(res, 'error', { title: 'That did not work', message: problem?.fault.message });
  }
  const inPath = String(req.params.secret);
  req.class = await req.app.services.classes.open(String(req.cookies[SECRET_COOKIE] ?? inPath));
  req.teacherPath = `/classes/${inPath}`;
  next();
};

/** A browser sends the cookie only to the path that it was set for. */
export const isLinkHidden = (req: Request): boolean => SECRET_COOKIE in req.cookies;

/** Moves the secret from the address, which a projector shows, to a cookie. Gives the class's path without it. */
export function hideLink(req: Request, res: Response): string {
  if (isLinkHidden(req)) return req.teacherPath;
  const path = `/classes/${req.class.id}`;
  res.cookie(SECRET_COOKIE, req.params.secret, { ...guarded(req), path, maxAge: HIDDEN_MS });
  return path;
}

export function forgetLink(req: Request, res: Response): void {
  res.clearCookie(SECRET_COOKIE, { ...guarded(req), path: req.teacherPath });
}
