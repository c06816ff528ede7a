import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ejs from 'ejs';
import type { Express, Response } from 'express';
import { packagePath } from '../../paths';
import { withGrid, type HasGrid } from './grid';
import { mastheadOf } from '../presenters/masthead';
import * as wording from '../presenters/wording';

/** In strict mode a template starts by naming what it takes from `locals`. */
const EJS_OPTIONS = { root: packagePath('views'), cache: true, strict: true, unsafePrototypeLocals: true };

/** Changes with any file in public/, so that browsers may cache those and still see a new release. */
function assetVersion(): string {
  const hash = createHash('sha1');
  for (const entry of readdirSync(packagePath('public'), { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) hash.update(readFileSync(join(entry.parentPath, entry.name)));
  }
  return hash.digest('hex').slice(0, 8);
}

export function useViews(app: Express): void {
  const version = assetVersion();
  const asset = (path: string): string => `/assets/${path}?v=${version}`;
  const icon = (name: string): string =>
    `<svg class="icon" aria-hidden="true"><use href="${asset('build/icons.svg')}#${name}"/></svg>`;
  Object.assign(app.locals, wording, { asset, assetVersion: version, icon });
  app.engine('ejs', (path, locals, done) => ejs.renderFile(path, locals, EJS_OPTIONS, done));
  app.set('views', packagePath('views')).set('view engine', 'ejs').enable('view cache');
}

/** Sends views/NAME.ejs. */
export function sendView(
  res: Response,
  name: string,
  locals: Record<string, unknown> & { board?: HasGrid },
): void {
  res.render(name, locals, (error, html) => {
    if (error) return res.req.next!(error);
    const pieces = withGrid(html, locals.board);
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    res.set({ 'Content-Type': 'text/html', 'Content-Length': length }).cork();
    for (const piece of pieces) res.write(piece);
    res.end();
  });
}

/** Sends views/pages/NAME.ejs inside the layout. */
export function renderPage<Locals extends { title: string; board?: HasGrid; isFramed?: boolean }>(
  res: Response,
  page: string,
  locals: Locals,
): void {
  const { req } = res;
  // A page that needs no database is still sent while that is away, and a refusal costs it nothing.
  const isBare =
    locals.isFramed || res.locals.isEmbed || !req.device || res.statusCode === 429 || res.statusCode >= 500;
  if (isBare) return sendView(res, 'layout', { ...locals, page });
  mastheadOf(req)
    .catch(() => undefined)
    .then((masthead) => sendView(res, 'layout', { masthead, ...locals, page }))
    .catch(req.next);
}
