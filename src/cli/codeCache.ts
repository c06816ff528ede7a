// Compiling the commands' bundle would take a third of a short run, so the build keeps V8's code cache of it.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { packagePath } from '../paths';

const BUNDLE = packagePath('dist', 'commands.js');

/** A cache suits only the Node that made it. Any other finds none, and compiles the bundle as usual. */
export const CACHE = packagePath(
  'dist',
  `commands.${process.version}-${process.platform}-${process.arch}.cache`,
);

/** The bundle as a function of what CommonJS would give it. */
export function compileCommands(cachedData?: Buffer): Script {
  const source = `(function (require, module, __filename, __dirname) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  return new Script(source, { filename: BUNDLE, cachedData });
}
