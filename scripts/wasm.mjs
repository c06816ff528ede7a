// Compiles the engines' AssemblyScript to dist/NAME.wasm.
import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);
const ROOT = join(SCRIPT, '../..');
const MODULES = ['tiles', 'hashlife', 'arena'];
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --importMemory --noExportMemory --use abort=';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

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
  for (const name of MODULES) {
    const folder = `src/engine/${name}`;
    const sources = readdirSync(join(ROOT, folder))
      .filter((file) => file.endsWith('.as.ts') || file === 'layout.ts')
      .map((file) => join(ROOT, folder, file));
    const output = join(ROOT, 'dist', `${name}.wasm`);
    const isStale = [SCRIPT, ...sources].some((path) => changedAt(path) > changedAt(output));
    if (isStale) await compile(`${folder}/index.as.ts`, output);
  }
}

if (process.argv[1] === SCRIPT) await buildWasm();
