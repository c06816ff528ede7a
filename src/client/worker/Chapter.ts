import type { World } from '../../life/pattern/World';

const MAX_CHECKPOINTS = 16;

/** The part of a run that follows from one edit, and the boards in it that this tab has at hand. */
export class Chapter {
  private checkpoints: World[] = [];

  constructor(readonly generation: bigint) {}

  nearest(generation: bigint): World | undefined {
    return this.checkpoints.findLast((world) => world.generation <= generation);
  }

  keep(world: World): void {
    const kept = this.checkpoints.filter(({ generation }) => generation !== world.generation);
    this.checkpoints = [...kept, world].sort((a, b) => Number(a.generation - b.generation));
    if (this.checkpoints.length > MAX_CHECKPOINTS) this.checkpoints.splice(this.mostCrowded(world), 1);
  }

  /** Keeps only what Undo and the timeline need, once another edit has followed this one. */
  closeAt(world: World): void {
    this.checkpoints = this.checkpoints.slice(0, 1);
    this.keep(world);
  }

  /** The checkpoint whose loss leaves the smallest gap for its distance from `now`. The ends stay. */
  private mostCrowded(now: World): number {
    const places = this.checkpoints.map(({ generation }) => Number(generation - now.generation));
    const gaps = places.slice(1, -1).map((place, at) => (places[at + 2] - places[at]) / Math.abs(place));
    return 1 + gaps.indexOf(Math.min(...gaps));
  }
}
