// The table of names in src/library/lexicon.tsv, which scripts/lexicon.mjs writes from this.
import { identify } from '../../src/analysis/identify';
import { worldOf } from '../../src/life/pattern/World';
import { readLexicon } from './lexicon';

const CREDIT = [
  '# The apgcode and the name of each still life, oscillator and spaceship that the Life Lexicon draws.',
  '# The Lexicon is by Stephen Silver and others, under CC BY-SA 3.0: https://conwaylife.com/ref/lexicon/',
  '# Written by scripts/lexicon.mjs.',
];
/** How long a diagram is watched if its entry states no period. */
const USUAL_WAIT = 320;

/** An entry that states a period defines its object, so it wins over one that draws the same as an example. */
export function lexiconTable() {
  const drawn = readLexicon().filter(({ cells }) => cells);
  const names = new Map();
  for (const { name, cells, period } of drawn.toSorted((a, b) => Number(!a.period) - Number(!b.period))) {
    const watcher = (generation) => generation <= Math.max(period ?? 0, USUAL_WAIT);
    const { apgcode } = identify(worldOf({ pattern: cells }), { watcher });
    if (!apgcode || names.has(apgcode)) continue;
    // Such names as p6 shuttle keep their small p.
    names.set(
      apgcode,
      name.replace(/^[a-z](?![\d/])/, (letter) => letter.toUpperCase()),
    );
  }
  return `${[...CREDIT, ...[...names].map((row) => row.join('\t')).sort()].join('\n')}\n`;
}
