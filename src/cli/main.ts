#!/usr/bin/env node
import { Command } from 'commander';
import { InputError } from '../life/InputError';
import * as census from './census';
import * as identify from './identify';
import * as run from './run';
import * as serve from './serve';

const program = new Command('life').description(
  "Conway's Game of Life, in a browser or on the command line.",
);
program.configureOutput({
  outputError: (text, write) =>
    write(
      `life: ${text
        .replace(/^error: /, '')
        .trim()
        .replace(/\n/g, ' ')}\n`,
    ),
});
for (const command of [serve, run, identify, census]) command.register(program);

program.parseAsync().catch((error) => {
  // Anything else is a fault of ours, and keeps its stack.
  console.error(error instanceof InputError ? `life: ${error.message}` : error);
  process.exit(1);
});
