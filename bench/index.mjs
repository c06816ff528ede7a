// npm run bench [-- SUITE [FILTER]]. Each figure is a ratio within one run, so use a quiet machine.
import { cpus } from 'node:os';

const SUITES = [
  'pages',
  'reading',
  'engines',
  'states',
  'analysis',
  'search',
  'canvas',
  'viewer',
  'load',
  'classes',
];
/** These run as part of another suite, or alone by name. */
const PARTS = ['isolation'];
const [only, filter] = process.argv.slice(2);
if (only && ![...SUITES, ...PARTS].includes(only)) {
  console.error(`There is no suite "${only}". Choose from ${[...SUITES, ...PARTS].join(', ')}.`);
  process.exit(1);
}

// Node reads these certificates at every start, which would hide our own start-up time behind its own.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of only ? [only] : SUITES) {
  const { default: suite } = await import(`./${name}.mjs`);
  if (!(await suite(filter))) process.exitCode = 1;
}
