#!/usr/bin/env node
// Starts the command line from V8's compiled code, which the build saves: compiling it afresh takes
// longer than a small run does. Another version of Node ignores the saved code, and only starts later.
import { readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { packagePath } from '../paths';

const filename = packagePath('dist', 'cli.js');
const compiledAt = packagePath('dist', 'cli.compiled');

function savedCode(): Buffer | undefined {
  try {
    return readFileSync(compiledAt);
  } catch {
    return undefined;
  }
}

const source = `(function (require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(source, { filename, cachedData: savedCode() });
// The build sets this for a trial run, so that what is saved includes the functions that a run calls.
if (process.env.LIFE_SAVE_COMPILED)
  process.once('exit', () => writeFileSync(compiledAt, script.createCachedData()));
script.runInThisContext()(require, __dirname);
