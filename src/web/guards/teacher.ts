import type { RequestHandler } from 'express';
import { renderPage } from '../views';

/** Whoever holds the link is the teacher. No cookie is, so a pupil at the same computer gains nothing. */
export const asTeacher: RequestHandler = async (req, res, next) => {
  // Not even our own assets hear of the path. With no referrer at all, forms would send "Origin: null".
  res.set({ 'Referrer-Policy': 'strict-origin', 'X-Robots-Tag': 'noindex', 'Cache-Control': 'no-store' });
  // On the game's page a refused form would leave its address in a cookie.
  if (req.method === 'POST') {
    req.faultPage = async (_req, res, problem) =>
      renderPage(res, 'error', { title: 'That did not work', message: problem?.fault.message });
  }
  const secret = String(req.params.secret);
  req.class = await req.app.services.classes.open(secret);
  req.teacherPath = `/classes/${secret}`;
  next();
};
