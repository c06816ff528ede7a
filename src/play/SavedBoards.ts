import { viewFromJson, viewToJson, type View } from '../display/view';
import { Snapshot } from '../game/Snapshot';
import { LimitError } from '../InputError';
import type { Summary } from '../life/pattern/summary';
import { randomId } from '../protocol/ids';
import { SAVED_BOARD_LIMITS, type SavedBoardRecord, type SavedBoardTable } from '../store/SavedBoardTable';
import { NotFound } from './refusals';

/** A save or a share, as a list shows it. */
export interface SavedBoardSummary {
  readonly id: string;
  readonly owner: string;
  readonly name: string;
  readonly createdAt: Date;
  readonly summary: Summary;
  readonly view: View;
  /** The grid was the player's choice, and not a file's. */
  readonly isGridChosen?: boolean;
}

export type SavedBoard = SavedBoardSummary & { readonly snapshot: Snapshot };

function summaryOf({ id, player, name, details, createdAt }: SavedBoardRecord): SavedBoardSummary {
  const { view, ...rest } = JSON.parse(details);
  return { ...rest, id, owner: player, name, createdAt: new Date(createdAt), view: viewFromJson(view) };
}

/** Boards that players keep for good: their private saves, or their public shares. */
export class SavedBoards {
  constructor(
    private readonly table: SavedBoardTable,
    private readonly noun: 'save' | 'shared link',
  ) {}

  async add(player: string, snapshot: Snapshot, view: View, isGridChosen?: boolean): Promise<string> {
    const id = randomId();
    const details = JSON.stringify({ summary: snapshot.summary, view: viewToJson(view), isGridChosen });
    const record = { id, player, name: snapshot.about.name, details, createdAt: Date.now() };
    if (await this.table.add(record, snapshot.bytes)) return id;
    const { count, bytes } = SAVED_BOARD_LIMITS;
    throw new LimitError(
      `You can keep ${count} ${this.noun}s, of ${bytes / 2 ** 20} MB in all. Delete one to make room.`,
    );
  }

  async list(player: string): Promise<SavedBoardSummary[]> {
    return (await this.table.list(player)).map(summaryOf);
  }

  /** With `player`, another player's board looks the same as none. */
  async get(id: string, player?: string): Promise<SavedBoard> {
    const found = isId(id) ? await this.table.find(id) : undefined;
    if (!found || (player && found.player !== player)) throw this.notFound();
    const stored = new Snapshot(found.bytes);
    return { ...summaryOf(found), snapshot: stored.describedAs({ ...stored.about, name: found.name }) };
  }

  async rename(player: string, id: string, name: string): Promise<void> {
    if (!isId(id) || !(await this.table.rename(player, id, name))) throw this.notFound();
  }

  async delete(player: string, id: string): Promise<void> {
    if (!isId(id) || !(await this.table.delete(player, id))) throw this.notFound();
  }

  private notFound(): NotFound {
    return new NotFound(`There is no such ${this.noun}. It may have been deleted.`);
  }
}

const isId = (text: string): boolean => /^[\w-]{22}$/.test(text);
