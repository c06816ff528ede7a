import { viewFromJson, viewToJson, type View } from '../../display/view';
import { checkSummary } from '../../game/checkSnapshot';
import type { Snapshot } from '../../game/Snapshot';
import { InputError, LimitError } from '../../InputError';
import type { Box } from '../../life/pattern/Box';
import type { Summary } from '../../life/pattern/summary';
import type { About } from '../../life/pattern/World';
import { decodeArea, encodeArea } from '../../protocol/area';
import { randomId } from '../../protocol/ids';
import { SAVED_BOARD_LIMITS, type SavedBoardRecord, type SavedBoardTable } from '../../store/SavedBoardTable';
import { DOUBLE_CLICK_MS } from './doubleClick';
import { NotFound } from '../refusals';
import { fromStored, toStored } from '../games/storedForm';

/** What is known even of a damaged save or share. */
interface Label {
  readonly id: string;
  readonly owner: string;
  readonly name: string;
  readonly createdAt: Date;
}

/** A save or a share, as a list shows it. */
export interface SavedBoardSummary extends Label {
  readonly summary: Summary;
  readonly view: View;
  /** The grid was the player's choice, and not a file's. */
  readonly isGridChosen?: boolean;
  /** The part of a share's view that every visitor must see. */
  readonly area?: Box;
  readonly hasDrawing?: boolean;
  /** The viewer script in its comments was still in force. */
  readonly hasScript?: boolean;
  /** It was made to hold a tour. Such a save can be revised. */
  readonly isTour?: boolean;
  /** Its summary and view could not be read, and are placeholders. */
  readonly isDamaged?: boolean;
}

export type SavedBoard = SavedBoardSummary & { readonly snapshot: Snapshot };

interface AddOptions {
  readonly isGridChosen?: boolean;
  readonly area?: Box;
  /** The board at the last edit, if that is earlier. */
  readonly drawing?: Snapshot;
  readonly hasScript?: boolean;
  readonly isTour?: boolean;
  /** The same board under the same name a moment ago is the same request, so its id is given again. */
  readonly mayBeDoubleClick?: boolean;
}

const UNREADABLE = {
  isDamaged: true,
  summary: { rule: '?', generation: '?', population: '?', bounds: null },
  view: { x: 0n, y: 0n, cellSize: 1 },
};

/** A save or a share whose row cannot be read. The row is left as it is. */
export class DamagedBoard extends InputError {
  constructor(
    noun: string,
    readonly board: Label,
    override readonly cause: unknown,
  ) {
    super(`This ${noun} is damaged in the server's database, so it cannot be opened.`, { code: 'damaged' });
  }
}

function labelOf({ id, owner, name, createdAt }: SavedBoardRecord): Label {
  return { id, owner, name, createdAt: new Date(createdAt) };
}

/** Throws if the details are damaged. */
function summaryOf(record: SavedBoardRecord): SavedBoardSummary {
  const { summary, view, isGridChosen, area, hasDrawing, hasScript, isTour } = JSON.parse(record.details);
  checkSummary(summary);
  return {
    ...labelOf(record),
    summary,
    view: viewFromJson(view),
    isGridChosen,
    hasDrawing,
    hasScript,
    isTour,
    area: area && decodeArea(area),
  };
}

/** A damaged one is listed too, so that it can be deleted. */
function listed(record: SavedBoardRecord): SavedBoardSummary {
  try {
    return summaryOf(record);
  } catch {
    return { ...labelOf(record), ...UNREADABLE };
  }
}

/** Boards that players keep for good: their private saves, or their public shares. */
export class SavedBoards {
  constructor(
    private readonly table: SavedBoardTable,
    private readonly noun: 'save' | 'shared link',
  ) {}

  async add(owner: string, snapshot: Snapshot, view: View, options: AddOptions = {}): Promise<string> {
    const { isGridChosen, mayBeDoubleClick, area, drawing, hasScript, isTour } = options;
    const details = JSON.stringify({
      summary: snapshot.summary,
      view: viewToJson(view),
      isGridChosen,
      area: area && encodeArea(area),
      hasDrawing: drawing && true,
      hasScript: hasScript || undefined,
      isTour,
    });
    const record = { id: randomId(), owner, name: snapshot.about.name, details, createdAt: Date.now() };
    const since = mayBeDoubleClick ? record.createdAt - DOUBLE_CLICK_MS : undefined;
    const stored = toStored(snapshot);
    if (await this.table.add(record, stored, { uniqueSince: since, drawing: drawing && toStored(drawing) }))
      return record.id;
    const duplicate = since && (await this.table.duplicateOf(record, stored.bytes, since));
    if (duplicate) return duplicate;
    throw this.noRoom();
  }

  async list(owner: string): Promise<SavedBoardSummary[]> {
    return (await this.table.list(owner)).map(listed);
  }

  /** The saves that can still be restored, the latest deletion first. */
  async listDeleted(owner: string): Promise<SavedBoardSummary[]> {
    return (await this.table.listDeleted(owner)).map(listed);
  }

  /** Reads none of the cells. If `asker` is among its owners, it is given as theirs. */
  async describe(id: string, asker?: string): Promise<SavedBoardSummary> {
    const found = isId(id) ? await this.table.describe(id, asker) : undefined;
    if (!found) throw this.notFound();
    return this.reading(labelOf(found), () => summaryOf(found));
  }

  /** Another owner's board looks the same as none. */
  async get(id: string, owner: string): Promise<SavedBoard> {
    const found = isId(id) ? await this.table.find(id, owner) : undefined;
    if (!found) throw this.notFound();
    return this.reading(labelOf(found), () => {
      const stored = fromStored(found);
      const isRenamed = stored.about.name !== found.name;
      const snapshot = isRenamed ? stored.describedAs({ ...stored.about, name: found.name }) : stored;
      return { ...summaryOf(found), snapshot };
    });
  }

  async drawingOf(board: SavedBoardSummary): Promise<Snapshot> {
    const stored = await this.table.drawing(board.id);
    return this.reading(board, () => fromStored(stored!));
  }

  /** Gives a save another description. False if it has been revised since it was read. */
  async revise({ id, owner, snapshot, createdAt }: SavedBoard, about: About): Promise<boolean> {
    const before = createdAt.getTime();
    const record = { id, owner, name: about.name, createdAt: Math.max(Date.now(), before + 1) };
    if (await this.table.revise(record, toStored(snapshot.describedAs(about)).bytes, before)) return true;
    if ((await this.describe(id, owner)).createdAt.getTime() === before) throw this.noRoom();
    return false;
  }

  async rename(owner: string, id: string, name: string): Promise<void> {
    if (!isId(id) || !(await this.table.rename(owner, id, name))) throw this.notFound();
  }

  async delete(owner: string, id: string): Promise<void> {
    if (!isId(id) || !(await this.table.delete(owner, id))) throw this.notFound();
  }

  /** One that is not deleted, as on a double click, is not an error. */
  async restore(owner: string, id: string): Promise<void> {
    if (!isId(id)) throw this.notFound();
    if (await this.table.restore(owner, id)) return;
    if ((await this.table.describe(id, owner))?.owner === owner) return;
    throw (await this.table.listDeleted(owner)).some((save) => save.id === id)
      ? this.noRoom()
      : this.notFound();
  }

  async purge(owner: string, id: string): Promise<void> {
    if (isId(id)) await this.table.purge(owner, id);
  }

  private noRoom(): LimitError {
    const { count, bytes } = SAVED_BOARD_LIMITS;
    return new LimitError(`You can keep ${count} ${this.noun}s, of ${bytes / 2 ** 20} MB in all.`, {
      advice: 'Delete one to make room.',
    });
  }

  private reading<T>(board: Label, read: () => T): T {
    try {
      return read();
    } catch (cause) {
      throw new DamagedBoard(this.noun, board, cause);
    }
  }

  private notFound(): NotFound {
    return new NotFound(`There is no such ${this.noun}. It may have been deleted.`);
  }
}

const isId = (text: string): boolean => /^[\w-]{22}$/.test(text);
