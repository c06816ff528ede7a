// Code that the game page and the viewer fetch only when a board needs it.
import type * as Tilings from './rare/tilings';

const failures: Record<string, number> = {};

export async function importLater<Exports>(address: string): Promise<Exports> {
  try {
    // A browser remembers that a module failed to load, so another try needs another address.
    return await import(`${address}#${(failures[address] ??= 0)}`);
  } catch {
    failures[address]++;
    throw new Error('That needs a script which did not load. Check the connection, and try again.');
  }
}

/** Each page's entry says where its scripts are. */
export const later: { tilings?: () => Promise<typeof Tilings> } = {};

/** The code that draws hexagons and triangles, or undefined if it cannot be fetched now. */
export const loadTilings = async (): Promise<typeof Tilings | undefined> =>
  later.tilings?.().catch(() => undefined);
