// The ways that a request can name or carry a pattern.
import type { Request } from 'express';
import { z } from 'zod';
import { fetchFile } from '../../files/fetchFile';
import { checkImageOptions, parsePictureSize, parseThreshold } from '../../files/images/options';
import { fileNameIn, parseLink, patternFileOf } from '../../files/links';
import type { RulePlaces } from '../../files/ruleFolder';
import { isZip } from '../../files/zips/isZip';
import { MAX_ENTRY_LENGTH, tidyName } from '../../files/zips/names';
import type { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import type { OpenGame } from '../../play/games/OpenGame';
import { Job } from '../../play/jobs/Jobs';
import { KeyedSemaphore } from '../../workers/KeyedSemaphore';
import type { Opened } from '../../workers/tasks';
import { WorkStopped, type Control } from '../../workers/Workers';
import { field, flag, line, type Values } from './fields';
import { ownerOf } from './identity';
import { keepZip, keptZip, noLongerKept, ZipOfMany, type KeptZip } from './keptZips';
import { isFromPage } from './negotiate';

const untrimmed = z.string('The text must be given once, as text.').optional();

const SOURCES = {
  pattern: line('The pattern name', 10_000),
  save: line('The save'),
  url: line('The link', 2000),
  /** Leading spaces can be dead cells, so text is kept as it came. */
  text: untrimmed,
  /** An upload that a page sends back, in base64, since a browser cannot choose the file again by itself. */
  resent: untrimmed,
  resentName: untrimmed,
  /** The id of a zip that was sent before. */
  zip: line('The zip'),
};

export const SOURCE_FIELDS = {
  ...SOURCES,
  entry: line('The entry', MAX_ENTRY_LENGTH),
  pictureSize: field('The picture size', parsePictureSize),
  threshold: field('The threshold', parseThreshold),
  dither: flag('Dither'),
};

type Sources = Values<typeof SOURCE_FIELDS>;

/** Each fetch may hold a file of the largest size. */
const fetches = new KeyedSemaphore(8);

export const rulePlacesFor = ({ snapshot }: OpenGame, req: Request): RulePlaces => ({
  ruleFile: snapshot.header.ruleFile,
  folder: req.app.services.ruleFolder,
});

export async function listedZip(
  req: Request,
  bytes: Uint8Array,
  fileName: string | undefined,
  control?: Control,
): Promise<KeptZip> {
  const listing = await req.app.services.workers.run('listZip', { bytes }, control);
  return { ...listing, bytes, name: tidyName(fileName ?? '') || 'Your zip' };
}

function openers(game: OpenGame, sources: Sources, req: Request): Record<string, () => Promise<Opened>> {
  const { pattern, save, url, text, resent, resentName, zip, entry, pictureSize, threshold, dither } =
    sources;
  const [{ control }, rules] = [game, rulePlacesFor(game, req)];
  const { catalogue, saves, workers } = req.app.services;
  const file = req.file?.buffer ?? (resent && Buffer.from(resent, 'base64'));
  const options = { entry, pictureSize, threshold, dither };
  const readOne = (bytes: Uint8Array, fileName?: string): Promise<Opened> =>
    workers.run('read', { bytes, rules, fileName, options }, control);

  async function readZip(listed: KeptZip): Promise<Opened> {
    if (listed.entries.length === 1) return readOne(listed.bytes);
    const job = !entry && control instanceof Job ? control.id : undefined;
    keepZip(await ownerOf(req), { ...listed, job });
    if (!entry) throw new ZipOfMany(listed);
    const opened = await readOne(listed.bytes);
    const more = isFromPage(req) ? ['The rest of the zip is under Files.'] : [];
    return { ...opened, notices: [...opened.notices, ...more] };
  }

  const read = async (bytes: Uint8Array, fileName?: string): Promise<Opened> =>
    isZip(bytes) ? readZip(await listedZip(req, bytes, fileName, control)) : readOne(bytes, fileName);

  async function readKept(id: string): Promise<Opened> {
    const kept = keptZip(await ownerOf(req), id);
    if (!kept) throw noLongerKept();
    return readZip(kept);
  }

  function readLink(link: URL): Promise<Opened> {
    const { signal } = control;
    const address = patternFileOf(link);
    const fetchAndRead = async (): Promise<Opened> =>
      read(await fetchFile(address, req.app.fetchOptions, signal), fileNameIn(address));
    return fetches.hold('all', fetchAndRead, signal).catch(async (error) => {
      if (signal?.aborted) throw new WorkStopped('cancelled', String(signal.reason), undefined);
      const fromLibrary = error instanceof InputError && (await catalogue.openInsteadOf(link, control));
      if (fromLibrary) return fromLibrary;
      throw error;
    });
  }
  return {
    ...(pattern && { pattern: () => catalogue.open(pattern, control) }),
    ...(save && { save: async () => ({ ...(await saves.get(save, await ownerOf(req))), notices: [] }) }),
    ...(url && { url: () => readLink(parseLink(url)) }),
    ...(zip && { zip: () => readKept(zip) }),
    ...(text?.trim() && { text: () => read(Buffer.from(text)) }),
    ...(file && { [req.file?.fieldname ?? 'file']: () => read(file, req.file?.name ?? resentName) }),
  };
}

export const hasSource = (sources: Sources, req: Request): boolean =>
  !!req.file || Object.keys(SOURCES).some((name) => sources[name as keyof typeof SOURCES]?.trim());

/** The one pattern or rule file that the request gives. Its notices go to the player. */
export async function sentFile(game: OpenGame, sources: Sources, req: Request): Promise<Opened> {
  checkImageOptions(sources);
  const given = Object.entries(openers(game, sources, req));
  if (given.length === 0) throw new InputError('Choose a pattern or a file, or paste some text, first.');
  if (given.length > 1)
    throw new InputError(`Give only one of ${given.map(([name]) => name).join(' and ')}.`);
  const [[name, open]] = given;
  try {
    const opened = await open();
    game.notify(...opened.notices);
    return opened;
  } catch (error) {
    if (error instanceof InputError && error.field !== 'entry') error.field = name;
    throw error;
  }
}

export async function sentPattern(game: OpenGame, sources: Sources, req: Request): Promise<Snapshot> {
  const { snapshot, isRuleAlone } = await sentFile(game, sources, req);
  if (isRuleAlone)
    throw new InputError('That is a rule file, with no pattern. Open it, and the board takes its rule.');
  return snapshot;
}
