// Keeps the code for many states out of a bundle, so that a player of plain Life does not load it.
// Other code calls into a states/ folder only when it has met a rule that is not plain. In this bundle the
// call throws, and the page then loads a worker that has them.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const REFUSAL = JSON.stringify(resolve('src/viewer/needsStates.ts'));

export const withoutStates = {
  name: 'without-states',
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/]src[\\/]\w+[\\/]states[\\/].*\.ts$/ }, ({ path }) => {
      const exported = readFileSync(path, 'utf8').matchAll(/^export (?:function|const) (\w+)/gm);
      const names = [...exported].map(([, name]) => `refuseStates as ${name}`);
      return { contents: `export { ${names} } from ${REFUSAL};`, loader: 'js' };
    }),
};
