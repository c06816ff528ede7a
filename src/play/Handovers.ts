import type { PupilRecord } from '../store/PupilTable';
import type { Assignments } from './Assignments';
import { stopRefresh } from './autoRefresh';
import type { Challenges } from './Challenges';
import type { Games } from './Games';
import type { Pupils } from './Pupils';

/** Makes a pupil's browser ready for someone else, with none of that pupil's work in it. */
export class Handovers {
  constructor(
    private readonly games: Games,
    private readonly challenges: Challenges,
    private readonly assignments: Assignments,
    private readonly pupils: Pupils,
  ) {}

  /** For a pupil who has moved or been removed. `notice` is shown at the browser that they had. */
  async clearAfter({ player, classId }: PupilRecord, notice?: string): Promise<void> {
    if (!player) return;
    const set = await this.assignments.inClass(classId);
    await this.games.adjust(player, async (game) => {
      await stopRefresh(game, undefined);
      await this.challenges.forget(game, set);
      if (notice) game.notify(notice);
    });
  }

  /** Takes the player out of each of their classes, except those where `stays` says so. */
  async vacate(player: string, stays: (pupil: PupilRecord) => boolean = () => false): Promise<void> {
    for (const { pupil } of await this.pupils.seatsOf(player)) {
      if (stays(pupil)) continue;
      await this.clearAfter(pupil);
      await this.pupils.unseat(pupil);
    }
  }
}
