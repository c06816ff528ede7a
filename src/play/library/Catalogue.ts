import { readFile, stat } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { wikiFileNameOf, wikiTitleOf } from '../../files/links';
import { MAX_SENT_BYTES } from '../../files/openPattern';
import { Snapshot } from '../../game/Snapshot';
import { InputError, LimitError, quoted } from '../../InputError';
import type { Entry } from '../../library/Entry';
import type { Library } from '../../library/Library';
import { openPatternOrDemo } from '../../library/recipes/demos';
import type { Opened } from '../../workers/tasks';
import type { Control, Workers } from '../../workers/Workers';
import { weigh } from '../games/Snapshots';

/** Opens the library's patterns for the server. A folder's files can be huge, so a worker reads those. */
export class Catalogue {
  private readonly opened = new LRUCache<string, Opened>({
    maxSize: 32 * 2 ** 20,
    sizeCalculation: ({ snapshot }) => weigh(snapshot),
    ttl: 60_000,
  });

  constructor(
    readonly library: Library,
    private readonly workers: Workers,
    private readonly ruleFolder?: string,
  ) {
    // A large folder takes a while to list, and no request should wait for that.
    library.prepare();
  }

  /** Whatever `resolvePattern` takes, or a demo's name. */
  async open(name: string, control?: Control): Promise<Opened> {
    let found = this.opened.get(name);
    if (!found) this.opened.set(name, (found = await this.read(name, control)));
    return found;
  }

  /** The fallback for a LifeWiki link that could not be opened, if the library knows its title. */
  async openInsteadOf(link: URL, control?: Control): Promise<Opened | undefined> {
    const title = wikiTitleOf(link);
    const entry = title && (this.library.find(title) ?? this.library.find(wikiFileNameOf(title)));
    if (!entry) return undefined;
    const { snapshot, notices } = await this.open(entry.slug, control);
    const notice = `LifeWiki's file could not be opened, so this is the library's ${quoted(entry.name)}.`;
    return { snapshot, notices: [notice, ...notices] };
  }

  private async read(name: string, control?: Control): Promise<Opened> {
    const entry = this.library.find(name);
    if (entry?.kind === 'folder') {
      const input = { bytes: await bytesOf(entry), rules: { folder: this.ruleFolder } };
      const { snapshot, notices } = await this.workers.run('read', input, control);
      return {
        snapshot: snapshot.describedAs({ ...snapshot.about, name: snapshot.about.name || entry.name }),
        notices,
      };
    }
    const { world, about, notices } = openPatternOrDemo(this.library, name);
    return { snapshot: Snapshot.of(world, about), notices };
  }
}

/** The errors name the entry, since visitors must not see the server's paths. */
async function bytesOf({ path, name }: Entry): Promise<Uint8Array> {
  const unreadable = (): never => {
    throw new InputError(`The file of ${quoted(name)} can no longer be read.`, 'pattern');
  };
  if ((await stat(path).catch(unreadable)).size > MAX_SENT_BYTES) {
    throw new LimitError(`The file of ${quoted(name)} is over ${MAX_SENT_BYTES / 2 ** 20} MB.`, 'pattern');
  }
  return readFile(path).catch(unreadable);
}
