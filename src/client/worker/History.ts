import type { World } from '../../life/pattern/World';
import { Chapter } from './Chapter';

/** The server keeps more, and is asked for those. */
const MAX_UNDOS = 50;

export type Direction = 'undo' | 'redo';

/** The run on the other side of an edit, and where the player stood in it. */
interface Turn {
  readonly label: string;
  readonly chapters: readonly Chapter[];
  readonly generation: bigint;
}

/** This tab's copy of the server's Game: the present run, and the edits made here since it was fetched. */
export class History {
  chapters: readonly Chapter[];
  private readonly turns: Record<Direction, Turn[]> = { undo: [], redo: [] };

  constructor(
    edits: readonly bigint[],
    /** What the server could undo and redo once this tab's own turns are used up. */
    private readonly beyond: Record<Direction, string | null>,
  ) {
    this.chapters = edits.map((generation) => new Chapter(generation));
  }

  get earliest(): bigint {
    return this.chapters[0].generation;
  }

  chapterAt(generation: bigint): Chapter {
    return this.chapters.findLast((chapter) => chapter.generation <= generation)!;
  }

  label(direction: Direction): string | null {
    return this.turns[direction].at(-1)?.label ?? this.beyond[direction];
  }

  /** An edit hides those made at or after its generation. */
  record(label: string, before: World, after: World, startsRun: boolean): void {
    const { undo } = this.turns;
    this.chapterAt(before.generation).closeAt(before);
    undo.push({ label, chapters: this.chapters, generation: before.generation });
    if (undo.length > MAX_UNDOS) this.beyond.undo = undo.shift()!.label;
    this.turns.redo = [];
    this.beyond.redo = null;

    const chapter = new Chapter(after.generation);
    chapter.keep(after);
    const earlier = startsRun ? [] : this.chapters.filter(({ generation }) => generation < after.generation);
    this.chapters = [...earlier, chapter];
  }

  /** Leaves `now` and gives the generation to stand at, or nothing if only the server knows. */
  turn(direction: Direction, now: World): bigint | undefined {
    const turn = this.turns[direction].pop();
    if (!turn) return undefined;
    this.chapterAt(now.generation).keep(now);
    const way = direction === 'undo' ? 'redo' : 'undo';
    this.turns[way].push({ label: turn.label, chapters: this.chapters, generation: now.generation });
    this.chapters = turn.chapters;
    return turn.generation;
  }
}
