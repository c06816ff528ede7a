import { find } from '../viewer/dom';
import { importLater } from '../viewer/later';

type Name = 'advice' | 'commands' | 'fonts' | 'tilings' | 'video';

/** One of the scripts that the game page loads only when they are used. views/live/page.ejs gives their addresses. */
export const loadScript = <Exports>(name: Name): Promise<Exports> =>
  importLater(find('script[data-detail]').dataset[name]!);
