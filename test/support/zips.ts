import { zipSync } from 'fflate';

export const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
export const BLOCK = 'x = 2, y = 2\n2o$2o!';

/** A zip of `{ name: text or bytes }`. */
export const zipOf = (files, options?) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [name, new Uint8Array(Buffer.from(content))]),
      ),
      options,
    ),
  );

/** A table in which nothing ever changes. */
export const tableOf = (states) =>
  `n_states:${states}\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,1\n`;
export const ruleFileOf = (name, states) => `@RULE ${name}\n@TABLE\n${tableOf(states)}`;
export const patternUnder = (rule) => `x = 2, y = 1, rule = ${rule}\nAB!`;
