import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Express, Response } from 'express';
import ejs from 'ejs';
import { packagePath } from '../paths';
import * as wording from './presenters/wording';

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
  app.engine('ejs', ejs.renderFile);
  app.set('view engine', 'ejs').set('views', packagePath('views')).set('view cache', true);
  Object.assign(app.locals, wording, { asset, icon });
}

/** Renders views/pages/NAME.ejs inside the layout. */
export function renderPage(
  res: Response,
  page: string,
  locals: { title: string } & Record<string, unknown>,
): void {
  res.set('Cache-Control', 'no-store').render('layout', { ...locals, page });
}
