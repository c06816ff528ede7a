// A page and the code that it fetches for rare rules call each other, so they must be of one release.
import { readFileSync } from 'node:fs';
import type { RequestHandler } from 'express';
import { packagePath } from '../../paths';

const ADVICE: Record<string, string> = {
  '/build/later/full-worker.js': 'Reload the page.',
  '/build/later/tilings.js': 'Reload the page.',
  '/build/viewer/full-worker.js': 'Reload the page, or save /viewer.js?full from the app.',
};

let viewerVersion: string | undefined;

/** Answers 410 to an older tab, or a saved viewer.js, that asks for its own version of that code. */
export const refuseOtherRelease: RequestHandler = (req, res, next) => {
  const [advice, { v }] = [ADVICE[req.path], req.query];
  if (!advice || !v || v === req.app.locals.assetVersion) return next();
  viewerVersion ??= readFileSync(packagePath('public/build/viewer/version.txt'), 'utf8');
  if (v === viewerVersion) return next();
  res.set('Cache-Control', 'no-store');
  res.status(410).json({ error: `Rare rules come from the app, which has been updated. ${advice}` });
};
