// Sends a board as a pattern file or a picture, whichever its URL's extension names.
import { shortened } from '../../life/notation/ruleNames';
import { createReadStream } from 'node:fs';
import type { Request, Response } from 'express';
import { fileName } from '../../display/fileName';
import { asBuffer } from '../../files/FileBackedBuffer';
import { WRITABLE_FORMATS, type WritableFormat } from '../../formats/write';
import type { Snapshot } from '../../game/Snapshot';
import { quoted } from '../../InputError';
import { parseGenerations } from '../../life/notation/generations';
import {
  isPictureFormat,
  PICTURE_TYPES,
  type PictureFormat,
  type PictureOptions,
} from '../../pictures/options';
import type { Drawing } from '../../pictures/Picture';
import { NotFound } from '../../play/refusals';
import { colour, field, flag, number, readFields, whole } from '../requests/fields';
import { untilClosed } from '../requests/negotiate';
import { downloadFormats } from '../presenters/wording';
import { withTemporaryFile } from '../requests/temporaryFiles';
import { whenOver } from '../requests/whenOver';

const deadColour = colour('The dead colour');

const PICTURE_FIELDS = {
  width: whole('The width', 1, 100_000),
  height: whole('The height', 1, 100_000),
  cellSize: number('The cell size', 0, 1000),
  frames: whole('The number of frames', 1, 1_000_000),
  step: field('The step', (text) => Number(parseGenerations(text))),
  delay: whole('The delay', 1, 1_000_000),
  gridLines: flag('Grid lines'),
  live: colour('The live colour'),
  dead: field('The dead colour', (text) =>
    text === 'none' ? null : readFields({ deadColour }, { deadColour: text }).deadColour,
  ),
};

function setNotices(res: Response, notices: string[]): void {
  if (notices.length > 0)
    res.set('Life-Notice', encodeURI(notices.join(' ').toWellFormed()).replaceAll('%20', ' '));
}

/** The file is whole before any of it is sent, so a refusal has its own status and the thread is soon free. */
function sendPattern(req: Request, res: Response, snapshot: Snapshot, format: WritableFormat): Promise<void> {
  return withTemporaryFile(req, async (path, reserve) => {
    const input = { snapshot, format: format.name, path };
    const { file, notices } = await req.app.services.workers.run('write', input, {
      signal: untilClosed(res),
    });
    reserve(file.length);
    setNotices(res, notices);
    res.attachment(fileName(snapshot.about.name, format.extension)).type('text/plain');
    if ('content' in file) return void res.send(file.content);

    res.set('Content-Length', `${file.length}`);
    if (req.method === 'HEAD') return void res.end();
    const stream = createReadStream(path).on('error', (error) => res.destroy(error));
    stream.pipe(res);
    await whenOver(res);
    stream.destroy();
  });
}

/** The options that the URL gives for a picture. */
export const askedPicture = (req: Request): PictureOptions =>
  Object.fromEntries(
    Object.entries(readFields(PICTURE_FIELDS, req.query)).filter(([, value]) => value !== undefined),
  );

export function pictureOf(
  req: Request,
  snapshot: Snapshot,
  format: PictureFormat,
  usual: PictureOptions,
  signal: AbortSignal,
): Promise<Drawing> {
  const asked = askedPicture(req);
  const isResized = asked.width || asked.height || asked.cellSize;
  const framing = isResized ? { window: undefined, cellSize: undefined } : {};
  // A usual length is a number of generations to show.
  const frames = usual.frames && Math.ceil(usual.frames / (asked.step || 1));
  const input = { ...usual, frames, ...framing, ...asked, snapshot, format };
  return req.app.services.workers.run('picture', input, { signal });
}

/** A picture is shown in place, unless its URL asks for a download. */
export function sendPicture(
  res: Response,
  name: string,
  format: PictureFormat,
  { bytes, notices }: Drawing,
): void {
  setNotices(res, notices);
  const disposition = res.attachment(fileName(name, format)).get('Content-Disposition')!;
  if (!('download' in res.req.query))
    res.set('Content-Disposition', disposition.replace('attachment', 'inline'));
  res.type(PICTURE_TYPES[format]).send(asBuffer(bytes));
}

export async function sendAs(
  req: Request,
  res: Response,
  snapshot: Snapshot,
  usual: PictureOptions = {},
): Promise<void> {
  const { name } = snapshot.about;
  const extension = String(req.params.extension);
  const format = WRITABLE_FORMATS.find((known) => extension === known.name || extension === known.extension);

  if (format) {
    await sendPattern(req, res, snapshot, format);
  } else if (isPictureFormat(extension)) {
    sendPicture(res, name, extension, await pictureOf(req, snapshot, extension, usual, untilClosed(res)));
  } else if (extension === 'snapshot') {
    res.attachment(fileName(name, extension)).type('application/octet-stream').send(asBuffer(snapshot.bytes));
  } else if (extension === 'rule') {
    const [{ ruleFile }, { rule }] = [snapshot.header, snapshot.ruleAndGrid];
    if (!ruleFile) throw new NotFound(`The rule ${shortened(rule.name)} is built in, so it has no file.`);
    res.attachment(`${rule.name}.rule`).type('text/plain').send(ruleFile);
  } else {
    throw new NotFound(
      `There is no format ${quoted(extension)}. Use one of ${downloadFormats.map((known) => known.extension).join(', ')}.`,
    );
  }
}
