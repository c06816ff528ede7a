import type { Logger } from 'pino';
import type { Library } from '../library/Library';
import type { GameStore } from '../store/GameStore';
import type { Workers } from '../workers/Workers';
import { Workshop } from '../workers/Workshop';
import { Actions } from './Actions';
import { Catalogue } from './Catalogue';
import { Games } from './Games';
import { Jobs } from './Jobs';
import type { Opening } from './opening';
import { SavedBoards } from './SavedBoards';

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
  readonly games: Games;
  readonly jobs: Jobs;
  readonly actions: Actions;
  readonly catalogue: Catalogue;
  readonly saves: SavedBoards;
  readonly shares: SavedBoards;
}

export function createServices(parts: Parts): Services {
  const { store, workers, library, opening, log } = parts;
  const workshop = new Workshop(workers);
  const games = new Games(store, workshop, opening);
  const jobs = new Jobs(store.jobs, (err) => log.error({ err }, 'a job failed'));
  return {
    ...parts,
    workshop,
    games,
    jobs,
    actions: new Actions(games, jobs),
    catalogue: new Catalogue(library, workshop),
    saves: new SavedBoards(store.saves, 'save'),
    shares: new SavedBoards(store.shares, 'shared link'),
  };
}
