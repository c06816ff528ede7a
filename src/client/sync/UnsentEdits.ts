import type { Post } from '../../protocol/editFields';

const PREFIX = 'life-edit-';

/** An edit, an undo or a redo that the server has not taken. */
export interface UnsentEdit extends Post {
  readonly id: string;
  readonly label: string;
  /** The page that made it. Its later edits were made on top of this one. */
  readonly tab: string;
  readonly madeAt: number;
  /** Why the server refused it. It then waits for the player to apply or discard it. */
  readonly refusal?: string;
}

/** Keeps edits for the whole browser, each under a key of its own, so that no tab overwrites another's. */
export class UnsentEdits {
  /** Those that the browser would not store. */
  private readonly inMemory = new Map<string, UnsentEdit>();

  /** Oldest first. */
  all(): UnsentEdit[] {
    const edits = [...this.inMemory.values()];
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      edits.push(...keys.flatMap((key) => JSON.parse(localStorage.getItem(key)!) ?? []));
    } catch {
      // The browser keeps its storage shut.
    }
    return edits.sort((a, b) => a.madeAt - b.madeAt);
  }

  put(edit: UnsentEdit): void {
    try {
      localStorage.setItem(PREFIX + edit.id, JSON.stringify(edit));
      this.inMemory.delete(edit.id);
    } catch {
      this.delete(edit);
      this.inMemory.set(edit.id, edit);
    }
  }

  delete({ id }: UnsentEdit): void {
    this.inMemory.delete(id);
    try {
      localStorage.removeItem(PREFIX + id);
    } catch {
      // Then it was never stored.
    }
  }
}

/** The edits that are left once each undo and redo among them has had its effect on the others. */
export function withoutUndos(edits: readonly UnsentEdit[]): UnsentEdit[] {
  let [done, undone]: UnsentEdit[][] = [[], []];
  for (const edit of edits.filter((_, at) => !edits[at + 1]?.step)) {
    if (edit.path === '/undo') undone.push(...done.splice(-1));
    else if (edit.path === '/redo') done.push(...undone.splice(-1));
    else [done, undone] = [[...done, edit], []];
  }
  return done;
}
