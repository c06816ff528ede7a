// Compiles the engines' AssemblyScript to dist/NAME.wasm.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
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
  stateTiles: ['states/tiles', 'states'],
  stateHashlife: ['states/hashlife', 'states', 'hashlife'],
};
/** HashLife is compiled a second time, with these of its files taken from states/hashlife/. */
const STANDS_IN = /^src\/engine\/hashlife\/((?:block|sizes)\.as)\.ts$/;
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --importMemory --noExportMemory --use abort=';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function sourcesIn(name) {
  const folder = join(ROOT, 'src/engine', name);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.as.ts') || file === 'layout.ts')
    .map((file) => join(folder, file));
}

function withStandIns(path) {
  const [, name] = STANDS_IN.exec(path) ?? [];
  if (name) return `export * from '../states/hashlife/${name}';`;
  return existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : null;
}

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
  for (const [name, folders] of Object.entries(MODULES)) {
    const sources = folders.flatMap(sourcesIn);
    const output = join(ROOT, 'dist', `${name}.wasm`);
    const isStale = [SCRIPT, ...sources].some((path) => changedAt(path) > changedAt(output));
    const readFile = name === 'stateHashlife' ? withStandIns : undefined;
    if (isStale) await compile(`src/engine/${folders[0]}/index.as.ts`, output, readFile);
  }
}

if (process.argv[1] === SCRIPT) await buildWasm();
