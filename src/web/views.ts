import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Express, Response } from 'express';

import { packagePath } from '../paths';
import * as wording from './presenters/wording';
import { withGrid, type Grid } from './grid';
import { renderView } from './templates';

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
  Object.assign(app.locals, wording, { asset, icon });
}

type Locals = Record<string, unknown> & { readonly board?: Grid };

/** Sends views/NAME.ejs. Every page shows a player's own game or may change, so none is cached. */
export function sendView(res: Response, name: string, locals: Locals): void {
  const pieces = withGrid(renderView(name, { ...res.app.locals, ...locals }), locals.board);
  res.setHeader('Cache-Control', 'no-store');
  res.setHeader('Content-Type', 'text/html; charset=utf-8');
  res.setHeader(
    'Content-Length',
    pieces.reduce((sum, { length }) => sum + length, 0),
  );
  res.cork();
  for (const piece of pieces) res.write(piece);
  res.end();
}

/** Sends views/pages/NAME.ejs inside the layout. */
export function renderPage(res: Response, page: string, locals: Locals & { title: string }): void {
  sendView(res, 'layout', { ...locals, page });
}
