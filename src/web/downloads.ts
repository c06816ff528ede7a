// Sends a board as a pattern file or a picture, whichever its URL's extension names.
import type { Request, Response } from 'express';
import { WRITABLE_FORMATS } from '../formats/formats';
import type { Snapshot } from '../game/Snapshot';
import { quoted } from '../InputError';
import { isPictureFormat, PICTURE_TYPES, type PictureOptions } from '../pictures/options';
import { NotFound } from '../play/refusals';
import { colour, field, flag, number, readFields, whole } from './fields';
import { untilClosed } from './negotiate';
import { downloadFormats } from './presenters/wording';

const deadColour = colour('The dead colour');

const PICTURE_FIELDS = {
  width: whole('The width', 1, 100_000),
  height: whole('The height', 1, 100_000),
  cellSize: number('The cell size', 0, 1000),
  frames: whole('The number of frames', 1, 1_000_000),
  delay: whole('The delay', 1, 1_000_000),
  gridLines: flag('Grid lines'),
  live: colour('The live colour'),
  dead: field('The dead colour', (text) =>
    text === 'none' ? null : readFields({ deadColour }, { deadColour: text }).deadColour,
  ),
};

function fileName({ about }: Snapshot, extension: string): string {
  const words = about.name.match(/[\p{L}\p{N}]+/gu) ?? ['life'];
  return `${[...words.join('-').toLowerCase()].slice(0, 60).join('')}.${extension}`;
}

export async function sendAs(
  req: Request,
  res: Response,
  snapshot: Snapshot,
  usual: PictureOptions = {},
): Promise<void> {
  const { workers } = req.app.services;
  const extension = String(req.params.extension);
  const control = { signal: untilClosed(res) };
  const format = WRITABLE_FORMATS.find((known) => extension === known.name || extension === known.extension);

  if (format) {
    const { bytes, notices } = await workers.run('write', { snapshot, format: format.name }, control);
    if (notices.length > 0)
      res.set('Life-Notice', encodeURI(notices.join(' ').toWellFormed()).replaceAll('%20', ' '));
    res.attachment(fileName(snapshot, format.extension)).type('text/plain').send(bytes);
  } else if (isPictureFormat(extension)) {
    const asked = Object.entries(readFields(PICTURE_FIELDS, req.query)).filter(
      ([, value]) => value !== undefined,
    );
    const options: PictureOptions = Object.fromEntries(asked);
    const isResized = options.width || options.height || options.cellSize;
    const framing = isResized ? { window: undefined, cellSize: undefined } : {};
    const input = { ...usual, ...framing, ...options, snapshot, format: extension };
    const { bytes } = await workers.run('picture', input, control);
    // Pictures are made to be shown on other sites.
    res.set('Cross-Origin-Resource-Policy', 'cross-origin').type(PICTURE_TYPES[extension]).send(bytes);
  } else if (extension === 'snapshot') {
    res.type('application/octet-stream').send(snapshot.bytes);
  } else {
    throw new NotFound(
      `There is no format ${quoted(extension)}. Use one of ${downloadFormats.map((known) => known.extension).join(', ')}.`,
    );
  }
}
