// Compiles the engines' AssemblyScript to dist/NAME.wasm.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);
const ROOT = join(SCRIPT, '../..');
/** Each module's folder, and the others that it is built from. */
const MODULES = {
  tiles: ['tiles'],
  stripes: ['stripes', 'tiles'],
  hashlife: ['hashlife'],
  arena: ['arena'],
  planeTiles: ['states/planes', 'tiles'],
  byteTiles: ['states/bytes', 'states'],
  stateHashlife: ['states/hashlife', 'states', 'hashlife'],
};
/** Two engines are compiled a second time, for many states, with these of their files taken from the module's folder. */
const STAND_INS = {
  planeTiles: /^src\/engine\/tiles\/((?:planes|sizes)\.as)\.ts$/,
  stateHashlife: /^src\/engine\/hashlife\/((?:block|sizes)\.as)\.ts$/,
};
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --importMemory --noExportMemory --use abort=';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function sourcesIn(name) {
  const folder = join(ROOT, 'src/engine', name);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.as.ts') || file === 'layout.ts')
    .map((file) => join(folder, file));
}

const readerFor = (module) => (path) => {
  const [, name] = STAND_INS[module]?.exec(path) ?? [];
  if (name) return `export * from '../${MODULES[module][0]}/${name}';`;
  return existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : null;
};

async function compile(entry, output, readFile) {
  const { default: asc } = await import('assemblyscript/asc');
  const writeFile = (_name, bytes) => {
    // By rename, so that a test that is already running never reads half a file.
    writeFileSync(`${output}.${process.pid}`, bytes);
    renameSync(`${output}.${process.pid}`, output);
  };
  const options = [entry, '--baseDir', ROOT, '--outFile', 'out.wasm', ...FLAGS.split(' ')];
  const { error, stderr } = await asc.main(options, { writeFile, readFile });
  if (error) throw new Error(`${entry} did not compile.\n${stderr}`);
}

export async function buildWasm() {
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  // A module that is no longer built must not be packed.
  for (const file of readdirSync(join(ROOT, 'dist')))
    if (file.endsWith('.wasm') && !(file.slice(0, -5) in MODULES)) rmSync(join(ROOT, 'dist', file));
  for (const [name, folders] of Object.entries(MODULES)) {
    const sources = folders.flatMap(sourcesIn);
    const output = join(ROOT, 'dist', `${name}.wasm`);
    const isStale = [SCRIPT, ...sources].some((path) => changedAt(path) > changedAt(output));
    if (isStale) await compile(`src/engine/${folders[0]}/index.as.ts`, output, readerFor(name));
  }
}

if (process.argv[1] === SCRIPT) await buildWasm();
