import { Command } from 'commander';
import { version } from '../../package.json';
import * as census from './census';
import * as find from './find/find';
import * as identify from './identify';
import { exitWith } from './output';
import * as recipe from './recipe';
import * as run from './run/run';
import * as search from './search/search';
import * as serve from './serve/serve';

const program = new Command('life').description(
  "Conway's Game of Life, in a browser or on the command line.",
);
program.version(version);
const oneLine = (text: string): string => text.replace(/^error: |\s+$/g, '').replaceAll('\n', ' ');
program.configureOutput({ outputError: (text, write) => write(`life: ${oneLine(text)}\n`) });
for (const command of [serve, run, identify, census, recipe, search, find]) command.register(program);

program.parseAsync().catch(exitWith);
