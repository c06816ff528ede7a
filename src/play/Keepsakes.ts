import type { View } from '../display/view';
import { Snapshot } from '../game/Snapshot';
import { LimitError } from '../InputError';
import type { Summary } from '../life/pattern/summary';
import { SHELF_LIMITS, type Keepsake, type Shelf } from '../store/Shelf';
import { randomId } from './ids';
import { NotFound } from './refusals';

/** A save or a share, as a list shows it. */
export interface Card {
  readonly id: string;
  readonly owner: string;
  readonly name: string;
  readonly createdAt: Date;
  readonly summary: Summary;
  readonly view: View;
}

export type Kept = Card & { readonly snapshot: Snapshot };

function toCard({ id, player, name, details, createdAt }: Keepsake): Card {
  const { summary, view } = JSON.parse(details);
  const [x, y] = [BigInt(view.x), BigInt(view.y)];
  return { id, owner: player, name, createdAt: new Date(createdAt), summary, view: { ...view, x, y } };
}

/** Boards that players keep for good: their private saves, or their public shares. */
export class Keepsakes {
  constructor(
    private readonly shelf: Shelf,
    private readonly noun: 'save' | 'shared link',
  ) {}

  async add(player: string, snapshot: Snapshot, view: View): Promise<string> {
    const id = randomId();
    const details = JSON.stringify({
      summary: snapshot.summary,
      view: { ...view, x: `${view.x}`, y: `${view.y}` },
    });
    const keepsake = { id, player, name: snapshot.about.name, details, createdAt: Date.now() };
    if (await this.shelf.add(keepsake, snapshot.bytes)) return id;
    const { count, bytes } = SHELF_LIMITS;
    throw new LimitError(
      `You can keep ${count} ${this.noun}s, of ${bytes / 2 ** 20} MB in all. Delete one to make room.`,
    );
  }

  async list(player: string): Promise<Card[]> {
    return (await this.shelf.list(player)).map(toCard);
  }

  /** With `player`, another's keepsake looks the same as none. */
  async get(id: string, player?: string): Promise<Kept> {
    const found = isId(id) ? await this.shelf.find(id) : undefined;
    if (!found || (player && found.player !== player)) throw this.notFound();
    const stored = new Snapshot(found.bytes);
    return { ...toCard(found), snapshot: stored.describedAs({ ...stored.about, name: found.name }) };
  }

  async rename(player: string, id: string, name: string): Promise<void> {
    if (!isId(id) || !(await this.shelf.rename(player, id, name))) throw this.notFound();
  }

  async delete(player: string, id: string): Promise<void> {
    if (!isId(id) || !(await this.shelf.delete(player, id))) throw this.notFound();
  }

  private notFound(): NotFound {
    return new NotFound(`There is no such ${this.noun}. It may have been deleted.`);
  }
}

const isId = (text: string): boolean => /^[\w-]{22}$/.test(text);
