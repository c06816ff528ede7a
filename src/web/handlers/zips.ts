// The list of a zip's patterns, and the ways to it.
import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import { baseOf, folderOf, searchNames } from '../../files/zips/names';
import { isZip } from '../../files/zips/isZip';
import { InputError } from '../../InputError';
import { NotFound } from '../../play/refusals';
import type { Problem } from '../presenters/Problem';
import { line, readFields, whole } from '../requests/fields';
import { ownerOf } from '../requests/identity';
import {
  keepZip,
  keptZip,
  noLongerKept,
  zipJson,
  ZipOfMany,
  zipPath,
  zipsOf,
  type KeptZip,
} from '../requests/keptZips';
import { isFromPage, untilClosed, wantsJson } from '../requests/negotiate';
import { listedZip } from '../requests/sources';
import type { FormPage } from '../responses/formPages';
import { renderPage } from '../responses/views';

const PAGE_SIZE = 120;

const LIST_FIELDS = { q: line('The search'), page: whole('The page', 1, 1e6) };

function sendList(req: Request, res: Response, zip: KeptZip, problem?: Problem): void {
  const { q = '', page = 1 } = readFields(LIST_FIELDS, req.query);
  const found = searchNames(zip.entries, q);
  if (wantsJson(req)) return void res.json(zipJson({ ...zip, entries: found }));
  const count = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const current = Math.min(page, count);
  const shown = found.slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE);
  const folders = new Map<string, object[]>();
  for (const { name } of shown)
    folders.set(folderOf(name), [...(folders.get(folderOf(name)) ?? []), { name, label: baseOf(name) }]);
  const queryFor = (page: number): string => `?${new URLSearchParams({ ...(q && { q }), page: `${page}` })}`;
  renderPage(res, 'zip', {
    title: zip.name,
    id: zip.id,
    kind: zip.kind,
    path: zipPath(zip),
    isLong: zip.entries.length > 20,
    q,
    total: found.length,
    folders: [...folders],
    pages: { current, count },
    queryFor,
    problem,
  });
}

/** Asks for the zip again. A choice that was made from it is then opened at once. */
export const askAgain: FormPage = async (_req, res, problem) =>
  renderPage(res, 'zip-again', { title: 'Choose the zip again', entry: problem?.form.typed.entry, problem });

export const show: RequestHandler = async (req, res) => {
  const zip = keptZip(await ownerOf(req), String(req.params.id));
  if (zip) return sendList(req, res, zip);
  if (wantsJson(req)) throw new NotFound(noLongerKept().message);
  await askAgain(req, res.status(404));
};

/** It answers with the list itself, since a redirect might lead to a server that does not have the zip. */
export const create: RequestHandler = async (req, res) => {
  const { file } = req;
  if (!file || !isZip(file.buffer)) throw new InputError('Choose a zip file.', 'file');
  const zip = await listedZip(req, file.buffer, file.name, { signal: untilClosed(res) });
  keepZip(await ownerOf(req), zip);
  sendList(req, res, zip);
};

const listWithFault: FormPage = async (req, res, problem) => {
  const zip = keptZip(await ownerOf(req), req.body.zip);
  if (zip) sendList(req, res, zip, problem);
  else await askAgain(req, res, problem);
};

/** After a failed load, a page goes to the list: to choose, or to see why its choice did not open. */
export const leadToList: ErrorRequestHandler = (error, req, res, next) => {
  if (error instanceof ZipOfMany && isFromPage(req)) return res.redirect(303, zipPath(error.zip));
  // An offer of a larger grid is made on the game's page.
  if (error instanceof InputError && !error.offer && req.body?.zip) req.faultPage = listWithFault;
  next(error);
};

/** A slow link or a large zip makes the load a job, whose page goes to the list when it ends. */
export const leadFromJob: RequestHandler = async (req, res, next) => {
  const { job } = req.query;
  const zip = job && !wantsJson(req) && zipsOf(await ownerOf(req)).find((one) => one.job === job);
  if (!zip) return next();
  delete zip.job;
  res.redirect(303, zipPath(zip));
};
