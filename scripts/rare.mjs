import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';

const isRare = (path) => relative('src', path).split(sep).includes('rare');

/**
 * For the bundles that every visitor gets. Common code imports only lists from the folders named rare/, and here
 * those are empty. Importing anything else from one fails the build.
 */
export const withoutRare = {
  name: 'without-rare',
  setup(build) {
    build.onLoad({ filter: /[\\/]rare[\\/]/ }, ({ path }) => {
      if (!isRare(path)) return undefined;
      const lists = readFileSync(path, 'utf8').match(/^export const [A-Z_]+(?=: readonly .*\[\] =)/gm) ?? [];
      return { contents: `${lists.map((list) => `${list} = [];`).join('')}export {};` };
    });
  },
};
