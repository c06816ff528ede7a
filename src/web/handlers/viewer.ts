import { readFile } from 'node:fs/promises';
import type { RequestHandler } from 'express';
import { packagePath } from '../../paths';
import { linkTo } from '../addresses';
import { renderPage } from '../responses/views';

const built: Record<string, Promise<string>> = {};

/** Its first line names this app, so that a viewer links to it even from a copy of the file. `?full` has the rare rules inside. */
export const script: RequestHandler = async (req, res) => {
  const app = `if(document.currentScript)document.currentScript.dataset.app??=${JSON.stringify(linkTo(req, '').url)};`;
  const name = 'full' in req.query ? 'full' : 'viewer';
  built[name] ??= readFile(packagePath(`public/build/viewer/${name}.js`), 'utf8');
  res
    .set('Cache-Control', 'private, max-age=3600')
    .type('js')
    .send(`${app}\n${await built[name]}`);
};

/** Where a viewer's link leads, with its pattern. */
export const open: RequestHandler = (_req, res) => renderPage(res, 'open', { title: 'Open a pattern' });
