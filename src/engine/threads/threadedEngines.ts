import { ruleAndGridOf } from '../../life/notation/ruleAndGrid';
import type { EngineKind } from '../Engine';
import { instantiate, type Start } from '../kernel/Program';
import { SHARED_BYTE_TILES } from './byteTiles';
import { Gate } from './Gate';
import { SHARED_HASHLIFE, SHARED_STATE_HASHLIFE } from './hashLife';
import type { SharedEngine } from './SharedEngine';
import { SharedMemory, type Helpers } from './SharedMemory';
import type { Assignment, Threads } from './Threads';
import { SHARED_PLANE_TILES, SHARED_TILES } from './tiles';

/** In the order of ENGINES. */
const SHARED: readonly SharedEngine[] = [
  SHARED_TILES,
  SHARED_HASHLIFE,
  SHARED_PLANE_TILES,
  SHARED_BYTE_TILES,
  SHARED_STATE_HASHLIFE,
];

/** The fast engines, for one run that may use these threads. */
export function threadedEngines(threads: Threads): EngineKind[] {
  const helpers: Helpers = { threads };
  return (threads.most > 1 ? SHARED : []).map(({ kind, compile, create }) => ({
    ...kind,
    create: (world, budget) =>
      create(world, budget, new SharedMemory(helpers, kind.name, compile(world), world)),
  }));
}

/** What a helper thread does with an assignment. It returns when another engine of the run wants the thread. */
export function serve(assignment: Assignment): void {
  const { engine, modules, memory, areaBytes, sharedStart, thread, detail } = assignment;
  const gate = new Gate(assignment.gate);
  const ownStart = thread * areaBytes;
  const never = (): number => 1;
  const start: Start = (host) =>
    instantiate(
      modules,
      { ...host, ownStart, areaBytes, sharedStart, openRound: never, closeRound: never },
      memory,
    );
  const { helper } = SHARED.find(({ kind }) => kind.name === engine)!;
  const ruleAndGrid = ruleAndGridOf(assignment.ruleAndGrid, assignment.ruleFile);
  gate.serve(
    thread,
    helper({ ...ruleAndGrid, start, ownStart, detail, isAdmitted: () => gate.admits(thread) }),
  );
}
