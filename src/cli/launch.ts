#!/usr/bin/env node
// dist/life.js, which runs the bundle of main.ts.
import { existsSync, readFileSync } from 'node:fs';
import { CACHE, compileCommands } from './codeCache';

const commands = compileCommands(existsSync(CACHE) ? readFileSync(CACHE) : undefined);
commands.runInThisContext()(require, module, __filename, __dirname);
