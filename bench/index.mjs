// npm run bench [-- all | SUITE [WORD]]. Each figure is a ratio within one run, so use a quiet machine.
// A suite is a file whose default export gives rows of `{ name, measured, ratio }`, and throws on a wrong answer.
import { cpus } from 'node:os';

const QUICK = ['engines', 'states', 'pages', 'viewer'];
const ALL = [
  ...QUICK,
  'threads',
  'choice',
  'reading',
  'analysis',
  'building',
  'search',
  'find',
  'canvas',
  'fitting',
  'load',
  'players',
  'isolation',
  'classes',
];

function printTable(rows) {
  const head = ['Workload', 'Measured', 'Ratio'];
  const cells = rows.map(({ name, measured, ratio }) => [
    name,
    measured,
    ratio ? `${ratio.toFixed(2)}×` : '',
  ]);
  const widths = head.map((_, at) => Math.max(...[head, ...cells].map((row) => row[at].length)));
  for (const row of [head, widths.map((width) => '-'.repeat(width)), ...cells])
    console.log(`| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`);
}

const [asked, word = ''] = process.argv.slice(2);
if (asked && !['all', ...ALL].includes(asked)) {
  console.error(`There is no suite "${asked}". Choose from all, ${ALL.join(', ')}.`);
  process.exit(1);
}
const isWanted = (name) => name.toLowerCase().includes(word.toLowerCase());

// Node reads these certificates at every start, which would hide our own start-up time behind its own.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of asked === 'all' ? ALL : asked ? [asked] : QUICK) {
  console.log(`\n## ${name}\n`);
  try {
    const { default: suite } = await import(`./${name}.mjs`);
    printTable(await suite({ isWanted, isQuick: !asked }));
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
if (!asked) console.log('\nThis was a quick sample. `npm run bench -- all` runs everything.');
