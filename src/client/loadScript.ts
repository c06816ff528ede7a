import { find } from '../viewer/dom';

const failures: Record<string, number> = {};

/** One of the scripts that the game page loads only when they are used. views/live/page.ejs gives their addresses. */
export async function loadScript<Exports>(name: 'advice' | 'commands' | 'fonts' | 'video'): Promise<Exports> {
  try {
    // A browser remembers that a module failed to load, so another try needs another address.
    return await import(`${find('script[data-detail]').dataset[name]}#${(failures[name] ??= 0)}`);
  } catch {
    failures[name]++;
    throw new Error('That needs a script which did not load. Check the connection, and try again.');
  }
}
