import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import { checkedRuleFolder } from '../../files/ruleFolder';
import { Library } from '../../library/Library';
import { defaultGameOf } from '../../play/games/defaultGame';
import { createServices } from '../../play/services';
import { createApp } from '../../web/app';
import { httpClasses } from '../../web/httpClasses';
import { Workers } from '../../workers/Workers';
import { announcement, listen } from './listening';
import { defaultGameOptions, type ServeFlags } from './defaultGameFlags';
import { exitWith } from '../output';
import { readSettings } from './settings';
import { stopOnSignal } from './shutdown';
import { expireIdleGames, openStore } from './storage';
import { warmUp } from './warmUp';

/** This file is bundled apart, with its own copy of InputError, so it reports its own failures. */
export const serve = (placements: string[], flags: ServeFlags): Promise<void> =>
  start(placements, flags).catch(exitWith);

async function start(placements: string[], flags: ServeFlags): Promise<void> {
  const settings = readSettings(flags, process.env);
  const library = new Library(flags.patterns);
  const options = await defaultGameOptions(placements, flags);
  const defaultGame = defaultGameOf(library, options);

  // A log that cannot be written, as on a full disk, must not end the server.
  process.stderr.on('error', () => {});
  const log = pino({ level: settings.logLevel }, process.stderr);
  const store = await openStore(settings, log);
  const [workers, ruleFolder] = [new Workers(settings.jobLimits), checkedRuleFolder(flags.rules)];
  const services = createServices({ store, workers, library, ruleFolder, defaultGame, log });
  const classes = httpClasses();
  const server = await listen(settings.port, settings.host, classes.options);
  const addresses = { publicUrl: settings.publicUrl, listening: server.address() as AddressInfo };
  server.on('request', classes.adopt(createApp(services, { ...settings.web, addresses })));

  stopOnSignal(server, services);
  if (settings.expireDays) expireIdleGames(store, settings.expireDays, log);
  for (const notice of options.file?.notices ?? []) log.warn(notice);
  await warmUp(services);
  // A signal may have stopped it meanwhile.
  if (server.listening) console.log(announcement(addresses.listening, addresses.publicUrl));
}
