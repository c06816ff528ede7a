// Compiles the engines' AssemblyScript to dist/NAME.wasm.
import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);
const ROOT = join(SCRIPT, '../..');
/** Each module, and the other folders that it is built from. */
const MODULES = { tiles: [], stripes: ['tiles'], hashlife: [], arena: [] };
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --importMemory --noExportMemory --use abort=';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function sourcesIn(name) {
  const folder = join(ROOT, 'src/engine', name);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.as.ts') || file === 'layout.ts')
    .map((file) => join(folder, file));
}

async function compile(entry, output) {
  const { default: asc } = await import('assemblyscript/asc');
  const writeFile = (_name, bytes) => {
    // By rename, so that a test that is already running never reads half a file.
    writeFileSync(`${output}.${process.pid}`, bytes);
    renameSync(`${output}.${process.pid}`, output);
  };
  const options = [entry, '--baseDir', ROOT, '--outFile', 'out.wasm', ...FLAGS.split(' ')];
  const { error, stderr } = await asc.main(options, { writeFile });
  if (error) throw new Error(`${entry} did not compile.\n${stderr}`);
}

export async function buildWasm() {
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  for (const [name, others] of Object.entries(MODULES)) {
    const sources = [name, ...others].flatMap(sourcesIn);
    const output = join(ROOT, 'dist', `${name}.wasm`);
    const isStale = [SCRIPT, ...sources].some((path) => changedAt(path) > changedAt(output));
    if (isStale) await compile(`src/engine/${name}/index.as.ts`, output);
  }
}

if (process.argv[1] === SCRIPT) await buildWasm();
