// Compiles the engines' AssemblyScript to dist/NAME.wasm.
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);
const ROOT = join(SCRIPT, '../..');
const ENGINE = 'src/engine';
/**
 * Each module's entry. Tiles and HashLife are compiled again with the constant HAS_STATES, and again for a
 * memory that threads share with IS_SHARED. The compiler drops the branches that those rule out.
 */
const MODULES = {
  tiles: { entry: 'tiles/index' },
  hashlife: { entry: 'hashlife/index' },
  arena: { entry: 'arena/index' },
  planeTiles: { entry: 'states/planes/index', hasStates: true },
  byteTiles: { entry: 'states/bytes/index' },
  stateHashlife: { entry: 'states/hashlife/index', hasStates: true },
  weighted: { entry: 'rare/weighted/index' },
  sharedTiles: { entry: 'tiles/shared', isShared: true },
  sharedHashlife: { entry: 'hashlife/shared', isShared: true },
  sharedPlaneTiles: { entry: 'states/planes/shared', hasStates: true, isShared: true },
  sharedByteTiles: { entry: 'states/bytes/index', isShared: true },
  sharedStateHashlife: { entry: 'states/hashlife/shared', hasStates: true, isShared: true },
  sharedWeighted: { entry: 'rare/weighted/index', isShared: true },
};
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --importMemory --noExportMemory --use abort=';
const SHARED_FLAGS = '--enable threads --sharedMemory --maximumMemory 32768';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

async function compile({ entry: name, hasStates = false, isShared = false }, output) {
  const entry = `${ENGINE}/${name}.as.ts`;
  const { default: asc } = await import('assemblyscript/asc');
  const writeFile = (_name, bytes) => {
    // By rename, so that a test that is already running never reads half a file.
    writeFileSync(`${output}.${process.pid}`, bytes);
    renameSync(`${output}.${process.pid}`, output);
  };
  const options = [entry, '--baseDir', ROOT, '--outFile', 'out.wasm', ...FLAGS.split(' ')];
  options.push('--use', `HAS_STATES=${Number(hasStates)}`, '--use', `IS_SHARED=${Number(isShared)}`);
  if (isShared) options.push(...SHARED_FLAGS.split(' '));
  const { error, stderr } = await asc.main(options, { writeFile });
  if (error) throw new Error(`${entry} did not compile.\n${stderr}`);
}

export async function buildWasm() {
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  // A module that is no longer built must not be packed.
  for (const file of readdirSync(join(ROOT, 'dist')))
    if (file.endsWith('.wasm') && !(file.slice(0, -5) in MODULES)) rmSync(join(ROOT, 'dist', file));
  const sources = readdirSync(join(ROOT, ENGINE), { recursive: true })
    .filter((file) => file.endsWith('.as.ts') || file.endsWith('layout.ts'))
    .map((file) => join(ROOT, ENGINE, file));
  const lastChange = Math.max(...[SCRIPT, ...sources].map(changedAt));
  for (const [name, module] of Object.entries(MODULES)) {
    const output = join(ROOT, 'dist', `${name}.wasm`);
    if (changedAt(output) < lastChange) await compile(module, output);
  }
}

if (process.argv[1] === SCRIPT) await buildWasm();
