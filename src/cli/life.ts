#!/usr/bin/env node
// Runs the bundle of main.ts with the bytecode that the build kept, since parsing it is a quarter of a short run.
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { packagePath } from '../paths';

const filename = packagePath('dist', 'main.js');
// V8 checks only its own version, which is not enough: another build of Node may crash on the bytecode.
const bytecode = packagePath('dist', `main.${process.version}-${process.platform}-${process.arch}.bytecode`);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(
  module.require.bind(module),
  filename,
  __dirname,
);
