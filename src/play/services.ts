import type { Logger } from 'pino';
import type { Library } from '../library/Library';
import type { GameStore } from '../store/GameStore';
import type { Workers } from '../workers/Workers';
import { Workshop } from '../workers/Workshop';
import { Actions } from './Actions';
import { Catalogue } from './Catalogue';
import { Jobs } from './Jobs';
import { Keepsakes } from './Keepsakes';
import type { Opening } from './opening';
import { Players } from './Players';

/** What a server is made from. Whoever makes these closes them. */
export interface Parts {
  readonly store: GameStore;
  readonly workers: Workers;
  readonly library: Library;
  readonly opening: Opening;
  readonly log: Logger;
}

export interface Services extends Parts {
  readonly workshop: Workshop;
  readonly players: Players;
  readonly jobs: Jobs;
  readonly actions: Actions;
  readonly catalogue: Catalogue;
  readonly saves: Keepsakes;
  readonly shares: Keepsakes;
}

export function createServices(parts: Parts): Services {
  const { store, workers, library, opening, log } = parts;
  const workshop = new Workshop(workers);
  const players = new Players(store, workshop, opening);
  const jobs = new Jobs(store.jobs, (err) => log.error({ err }, 'a job failed'));
  return {
    ...parts,
    workshop,
    players,
    jobs,
    actions: new Actions(players, jobs),
    catalogue: new Catalogue(library, workshop),
    saves: new Keepsakes(store.saves, 'save'),
    shares: new Keepsakes(store.shares, 'shared link'),
  };
}
