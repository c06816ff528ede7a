// Runs the command once, and keeps the bytecode of all that it used, for src/cli/life.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { Script } from 'node:vm';

const filename = resolve('dist/main.js');
const script = new Script(readFileSync(filename, 'latin1'), { filename });
process.on('exit', () => writeFileSync('dist/main.bytecode', script.createCachedData()));
script.runInThisContext()(createRequire(filename), dirname(filename));
