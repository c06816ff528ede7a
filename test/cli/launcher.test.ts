import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { jsonOf, LIFE } from '../support/commandLine';

const DIST = dirname(LIFE);
const BYTECODE = readdirSync(DIST).find((name) => name.endsWith('.bytecode'));

/** Runs the command with some properties of `process` changed, and says what V8 made of the bytecode. */
function launchWith(properties = {}) {
  const script = `
    Object.defineProperties(process, ${JSON.stringify(properties)});
    const vm = require('node:vm');
    vm.Script = class extends vm.Script {
      runInThisContext() {
        console.error('rejected:', this.cachedDataRejected);
        return super.runInThisContext();
      }
    };
    require(${JSON.stringify(LIFE)});`;
  const { stdout, stderr } = spawnSync(process.execPath, ['-e', script, 'run', 'glider', '--json']);
  return [`${stderr}`.trim(), JSON.parse(`${stdout}`).population];
}

test('the bytecode is used by the Node that made it, and is offered to no other', () => {
  // The commands are also tested on a newer Node than the one that built them.
  const isMaker = BYTECODE.startsWith(`main.${process.version}-`);
  expect(launchWith()).toEqual([`rejected: ${isMaker ? false : undefined}`, '5']);
  expect(launchWith({ version: { value: 'v20.0.0' } })).toEqual(['rejected: undefined', '5']);
  expect(launchWith({ arch: { value: 'other' } })).toEqual(['rejected: undefined', '5']);
});

test('the bytecode does not name the folder that it was built in, which stack traces would show', () => {
  expect(readFileSync(join(DIST, BYTECODE)).includes(DIST)).toBe(false);
});

test('the bundle keeps its characters that are not ASCII', () => {
  expect(jsonOf(['find', 'still-life', '--size', '2×2']).status).toBe('found');
});
