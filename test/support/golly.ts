// Golly's command line as an oracle.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finderOf } from '../../src/files/ruleFolder';
import { readPattern } from '../../src/formats/read';
import { BGOLLY, GOLLY_DIR } from './programs';

export const COLLECTION = join(GOLLY_DIR, 'Patterns');
export const GOLLY_RULES = join(GOLLY_DIR, 'Rules');

/** The pattern files of Golly's collection, relative to COLLECTION. */
export const collectionFiles = () =>
  (existsSync(COLLECTION) ? readdirSync(COLLECTION, { recursive: true, encoding: 'utf8' }) : [])
    .filter((path) => /\.(rle|lif|mc|mcl)(\.gz)?$/.test(path))
    .sort();

/**
 * The text that bgolly saves after running a file (`{ path }` or `{ text }`) to an absolute generation.
 * QuickLife and Larger than Life can save only RLE, which has no position. A `ruleFile` replaces Golly's own.
 */
export function gollyOutput(
  { path = '', text = '', ruleFile = '' },
  generation = 0n,
  algorithm = 'HashLife',
) {
  const folder = mkdtempSync(join(tmpdir(), 'golly-'));
  try {
    const input = path || join(folder, 'in');
    const output = join(folder, /^(Quick|Larger)/.test(algorithm) ? 'out.rle' : 'out.mc');
    if (!path) writeFileSync(input, text);
    if (ruleFile) writeFileSync(join(folder, `${/@RULE (\S+)/.exec(ruleFile)[1]}.rule`), ruleFile);
    const options = [
      '-q',
      '-q',
      '-a',
      algorithm,
      '-s',
      `${ruleFile ? folder : GOLLY_RULES}/`,
      '-m',
      `${generation}`,
    ];
    const run = spawnSync(BGOLLY, [...options, '-o', output, input], { encoding: 'utf8', timeout: 100_000 });
    if (run.status !== 0 || !existsSync(output)) throw new Error(`bgolly failed: ${run.stdout}${run.stderr}`);
    return readFileSync(output, 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The same as a World. */
export const gollyWorld = (file, generation = 0n, algorithm = 'HashLife') =>
  readPattern(gollyOutput(file, generation, algorithm), finderOf({ folder: GOLLY_RULES })).world;

/** Empty space flashes under B0 without S8, and only QuickLife runs that. */
export const strobes = (rule) => rule.next(0) === 1 && rule.next(511) === 0;
