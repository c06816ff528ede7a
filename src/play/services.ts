import type { Logger } from 'pino';
import type { Library } from '../library/Library';
import type { GameStore } from '../store/GameStore';
import type { Workers } from '../workers/Workers';
import { Belongings } from './boards/Belongings';
import { Boards } from './boards/Boards';
import { Transfers } from './boards/Transfers';
import { Assignments } from './classes/Assignments';
import { Catalogue } from './library/Catalogue';
import { Challenges } from './challenges/Challenges';
import { Endings } from './analyses/Endings';
import { Classes } from './classes/Classes';
import { Experiments } from './classes/Experiments';
import { PupilCopies } from './classes/PupilCopies';
import { PupilWork } from './classes/PupilWork';
import { Games } from './games/Games';
import { SignOuts } from './classes/SignOuts';
import { Jobs } from './jobs/Jobs';
import type { DefaultGame } from './games/defaultGame';
import { Pupils } from './classes/Pupils';
import { Repairs } from './games/Repairs';
import { SavedBoards } from './saves/SavedBoards';

/** What a server is made from. Whoever makes these closes them. */
export interface Dependencies {
  readonly store: GameStore;
  readonly workers: Workers;
  readonly library: Library;
  readonly ruleFolder?: string;
  readonly defaultGame: DefaultGame;
  readonly log: Logger;
}

export interface Services extends Dependencies {
  readonly boards: Boards;
  readonly belongings: Belongings;
  readonly transfers: Transfers;
  readonly games: Games;
  readonly jobs: Jobs;
  readonly catalogue: Catalogue;
  readonly challenges: Challenges;
  readonly endings: Endings;
  readonly classes: Classes;
  readonly pupils: Pupils;
  readonly assignments: Assignments;
  readonly experiments: Experiments;
  readonly pupilWork: PupilWork;
  readonly pupilCopies: PupilCopies;
  readonly signOuts: SignOuts;
  readonly saves: SavedBoards;
  readonly shares: SavedBoards;
}

export function createServices(dependencies: Dependencies): Services {
  const { store, workers, library, defaultGame, log } = dependencies;
  const jobs = new Jobs(store.jobs, (err) => log.error({ err }, 'a job failed'));
  const assignments = new Assignments(store);
  const games = new Games(store.games, workers, jobs, defaultGame, new Repairs(store, defaultGame, log));
  const boardServices = { store, games, defaultGame, assignments };
  const boards = new Boards(boardServices);
  const belongings = new Belongings(boardServices, boards);
  const pupils = new Pupils(store.pupils, store.classes);
  return {
    ...dependencies,
    jobs,
    games,
    endings: new Endings(workers, games),
    catalogue: new Catalogue(library, workers, dependencies.ruleFolder),
    boards,
    belongings,
    transfers: new Transfers(store, belongings),
    challenges: new Challenges(store, workers, boards, assignments),
    classes: new Classes(store.classes),
    pupils,
    assignments,
    experiments: new Experiments(store.handIns, workers, assignments),
    pupilWork: new PupilWork(store, games, boards),
    pupilCopies: new PupilCopies(store, belongings),
    signOuts: new SignOuts(store.devices, pupils),
    saves: new SavedBoards(store.saves, 'save'),
    shares: new SavedBoards(store.shares, 'shared link'),
  };
}
