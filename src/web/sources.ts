// The ways that a request can name or carry a pattern.
import type { Request } from 'express';
import { z } from 'zod';
import type { Snapshot } from '../game/Snapshot';
import { InputError } from '../InputError';
import type { Opened } from '../play/Catalogue';
import type { OpenGame } from '../play/OpenGame';
import { line, type Values } from './fields';

const untrimmed = z.string('The text must be given once, as text.').optional();

export const SOURCE_FIELDS = {
  pattern: line('The pattern name', 10_000),
  save: line('The save'),
  url: line('The link', 2000),
  /** Leading spaces can be dead cells, so text is kept as it came. */
  text: untrimmed,
  /** An upload that a page sends back, in base64, since a browser cannot choose the file again by itself. */
  resent: untrimmed,
};

type Sources = Values<typeof SOURCE_FIELDS>;

function openers(
  game: OpenGame,
  { pattern, save, url, text, resent }: Sources,
  req: Request,
): Record<string, () => Promise<Opened>> {
  const { catalogue, saves, workers } = req.app.services;
  const file = req.file?.buffer ?? (resent && Buffer.from(resent, 'base64'));
  return {
    ...(pattern && { pattern: () => catalogue.open(pattern, game.control) }),
    ...(save && {
      save: async () => ({ snapshot: (await saves.get(save, req.player)).snapshot, notices: [] }),
    }),
    ...(url && { url: () => req.app.importer.open(url, game.control) }),
    ...(text?.trim() && { text: () => workers.run('read', { bytes: Buffer.from(text) }, game.control) }),
    ...(file && { file: () => workers.run('read', { bytes: file }, game.control) }),
  };
}

/** The one pattern that the request gives. What its reader had to say is passed on to the player. */
export async function sentPattern(game: OpenGame, sources: Sources, req: Request): Promise<Snapshot> {
  const given = Object.entries(openers(game, sources, req));
  if (given.length === 0) throw new InputError('Choose a pattern or a file, or paste some text, first.');
  if (given.length > 1)
    throw new InputError(`Give only one of ${given.map(([name]) => name).join(' and ')}.`);
  const [[field, open]] = given;
  try {
    const { snapshot, notices } = await open();
    game.notify(...notices);
    return snapshot;
  } catch (error) {
    if (error instanceof InputError) error.field = field;
    throw error;
  }
}
