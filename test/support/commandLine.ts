import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const LIFE = join(__dirname, '..', '..', 'dist', 'life.js');

/** Runs the built command line. */
export function life(args, input?) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [LIFE, ...args], { input });
  return { status, bytes: stdout, stdout: stdout.toString(), stderr: stderr.toString() };
}

export const jsonOf = (args, input?) => JSON.parse(life([...args, '--json'], input).stdout);
