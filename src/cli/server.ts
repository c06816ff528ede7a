import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { pino } from 'pino';
import { Library } from '../library/Library';
import { InputError, quoted } from '../life/InputError';
import { openingOf } from '../play/opening';
import { createServices } from '../play/services';
import { GameStore } from '../store/GameStore';
import { SqliteDatabase } from '../store/SqliteDatabase';
import { createApp } from '../web/app';
import { Workers } from '../workers/Workers';
import { openingOptions } from './openingFlags';
import type { ServeFlags } from './serve';

export async function serve(placements: string[], flags: ServeFlags): Promise<void> {
  const { PORT, HOST, LIFE_DATA_DIR, LIFE_RATE_LIMIT } = process.env;
  const port = flags.port ?? (PORT || '3000');
  if (!/^\d+$/.test(port) || +port > 65535)
    throw new InputError(`The port must be from 0 to 65535, not ${quoted(port)}.`);

  const library = new Library(flags.patterns);
  const options = openingOptions(placements, flags);
  for (const notice of options.file?.notices ?? []) console.error(notice);
  const opening = openingOf(library, options);

  const folder = LIFE_DATA_DIR || envPaths('game-of-life', { suffix: '' }).data;
  mkdirSync(folder, { recursive: true });
  const store = new GameStore(new SqliteDatabase(join(folder, 'life.sqlite')));
  const services = createServices({ store, workers: new Workers(), library, opening, log: pino() });
  const app = createApp(services, { rateLimit: LIFE_RATE_LIMIT ? Number(LIFE_RATE_LIMIT) : undefined });

  const server = app.listen(+port, flags.host ?? (HOST || '127.0.0.1'));
  await once(server, 'listening');
  console.log(`Life is at http://localhost:${(server.address() as AddressInfo).port}`);
}
