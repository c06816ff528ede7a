#!/usr/bin/env node
// Runs the bundle of main.ts with the bytecode that the build kept, since parsing it is a quarter of a short run.
// V8 ignores the bytecode of another version.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { packagePath } from '../paths';

const filename = packagePath('dist', 'main.js');
const cachedData = readFileSync(packagePath('dist', 'main.bytecode'));
new Script(readFileSync(filename, 'latin1'), { filename, cachedData }).runInThisContext()(
  module.require.bind(module),
  __dirname,
);
