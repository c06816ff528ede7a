// Runs the command once, and keeps the bytecode of all that it used, for src/cli/life.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { Script } from 'node:vm';

const filename = resolve('dist/main.js');
// Stack traces show the name that the bytecode was made with, wherever the package is installed.
const script = new Script(readFileSync(filename, 'utf8'), { filename: 'dist/main.js' });
const bytecode = `dist/main.${process.version}-${process.platform}-${process.arch}.bytecode`;
process.on('exit', () => writeFileSync(bytecode, script.createCachedData()));
script.runInThisContext()(createRequire(filename), filename, dirname(filename));
