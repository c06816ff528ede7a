// The table of names in src/library/lexicon.tsv, which scripts/lexicon.mjs writes from this.
import { identify } from '../../src/analysis/identify';
import { simulate } from '../../src/engine/Simulation';
import { grow } from '../../src/life/pattern/Box';
import { worldOf } from '../../src/life/pattern/World';
import { readLexicon } from './lexicon';

const CREDIT = [
  '# The apgcode and the name of each still life, oscillator and spaceship that the Life Lexicon draws.',
  '# The Lexicon is by Stephen Silver and others, under CC BY-SA 3.0: https://conwaylife.com/ref/lexicon/',
  '# Written by scripts/lexicon.mjs.',
];
/** How long a diagram is watched if its entry states no period. */
const USUAL_WAIT = 320;

/** Time for the glider in a reflector's diagram to be well out of the way. */
const CLEARING_TIME = 1000n;
const MARGIN = 10n;

function identityOf(pattern, period = 0) {
  const watcher = (generation) => generation <= Math.max(period, USUAL_WAIT);
  return identify(worldOf({ pattern }), { watcher });
}

/** An eater or a reflector is drawn with a glider, which is no part of it. */
function apgcodeIn(diagram, period) {
  const { apgcode, kind } = identityOf(diagram, period);
  if (kind !== 'settles' || !period) return apgcode;
  const engine = simulate(worldOf({ pattern: diagram }));
  engine.advance(CLEARING_TIME);
  const left = identityOf(engine.pattern().crop(grow(diagram.bounds, MARGIN)), period);
  return left.period === period ? left.apgcode : undefined;
}

/** Such names as p6 shuttle keep their small p. */
const capitalised = (name) => name.replace(/^[a-z](?![\d/])/, (letter) => letter.toUpperCase());

export function lexiconTable() {
  // An entry that states a period defines its object, so it wins over one that draws the same as an example.
  const entries = readLexicon().toSorted((a, b) => Number(!a.period) - Number(!b.period));
  const drawings = [
    ...entries.flatMap(({ name, cells, period }) => (cells ? [{ name, cells, period }] : [])),
    ...entries.flatMap(({ name, diagrams }) =>
      diagrams.slice(1).map((cells) => ({ name: `${name} variant`, cells })),
    ),
  ];
  const names = new Map();
  for (const { name, cells, period } of drawings) {
    const apgcode = apgcodeIn(cells, period);
    if (apgcode && !names.has(apgcode)) names.set(apgcode, capitalised(name));
  }
  return `${[...CREDIT, ...[...names].map((row) => row.join('\t')).sort()].join('\n')}\n`;
}
