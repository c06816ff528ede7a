// The table in src/library/lexicon.tsv, which scripts/lexicon.mjs writes from this.
import { keyOf, slugOf } from '../../src/display/nameKeys';
import { writePattern } from '../../src/formats/write';
import { readBuiltIns } from '../../src/library/builtIns';
import { Index } from '../../src/library/Index';
import { COLUMNS, CREDIT, type Row } from '../../src/library/lexicon/table';
import { worldOf } from '../../src/life/pattern/World';
import { readLexicon } from './lexicon';
import { factsOf } from './lexiconFacts';
import { creditOf, pieceOf, targetOf } from './lexiconLabels';

const HEAD = [
  `# ${CREDIT}`,
  '# Its cells, names, discoverers and years, with facts found by running them. Written by scripts/lexicon.mjs.',
  `# ${Object.keys(COLUMNS).join('\t')}`,
];
const PERIODIC = ['still-life', 'oscillator', 'spaceship'];

/** Such names as p6 shuttle keep their small p. */
const capitalised = (name) => name.replace(/^[a-z](?![\d/])/, (letter) => letter.toUpperCase());

export const rleOf = (diagram) =>
  writePattern('rle', worldOf({ pattern: diagram.moveTo(0n, 0n) }))
    .text.split('\n')
    .filter((line) => !/^[#x]/.test(line))
    .join('');

function rowOf(title, diagram, more): Row {
  const name = capitalised(title);
  return { slug: slugOf(name), name, aliases: [], cells: rleOf(diagram), ...more };
}

/** None, if a chosen pattern has this name and these cells. If it has only the name, it keeps that. */
function firstRowOf(entry, chosen, facts): Row[] {
  const { name, cells, period } = entry;
  const holder = chosen.find(name);
  if (holder?.open().world.pattern.equals(cells.moveTo(0n, 0n))) return [];
  const more = { pieceOf: pieceOf(entry), ...facts(cells, period, !!pieceOf(entry)) };
  return [
    holder ? rowOf(`${name} (Lexicon)`, cells, more) : rowOf(name, cells, { ...more, ...creditOf(entry) }),
  ];
}

/** A later diagram is often a reaction, so only an object is called a variant. */
function laterRowsOf(entry, facts): Row[] {
  const rows = entry.diagrams.slice(1).map((cells) => ({
    cells,
    more: { pieceOf: pieceOf(entry), ...facts(cells, undefined, !!pieceOf(entry)) },
  }));
  const variant = rows.find(({ more }) => PERIODIC.includes(more.kind));
  return rows.map((row, at) =>
    rowOf(
      row === variant ? `${entry.name} variant` : `${entry.name}, diagram ${at + 2}`,
      row.cells,
      row.more,
    ),
  );
}

/** `facts` runs a diagram, which is nearly all of the time that this takes. */
export function lexiconRows(facts = factsOf): Row[] {
  const [lexicon, chosen] = [readLexicon(), new Index(readBuiltIns())];
  // An entry that states a period defines its object, so it comes before one that draws the same as an example.
  const drawn = lexicon.filter(({ cells }) => cells).sort((a, b) => Number(!a.period) - Number(!b.period));
  const rows = [
    ...drawn.flatMap((entry) => firstRowOf(entry, chosen, facts)),
    ...drawn.flatMap((entry) => laterRowsOf(entry, facts)),
  ];
  const byKey = new Map(rows.map((row) => [keyOf(row.name), row]));
  for (const entry of lexicon) {
    const target = targetOf(entry);
    if (!target || chosen.find(entry.name)) continue;
    const holder = chosen.find(target);
    const key = keyOf(holder?.slug ?? target);
    if (holder && !byKey.has(key)) byKey.set(key, { slug: holder.slug, name: holder.name, aliases: [] });
    byKey.get(key)?.aliases.push(entry.name);
  }
  return [...byKey.values()];
}

export function lexiconTable() {
  const lineOf = (row) => Object.keys(COLUMNS).map((name) => [row[name] ?? ''].flat().join('|'));
  return `${[...HEAD, ...lexiconRows().map((row) => lineOf(row).join('\t').trimEnd())].join('\n')}\n`;
}
