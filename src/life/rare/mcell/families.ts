// MCell's families. Its own spellings do not say which family they are of, and most could be the name of a rule
// file. So a rule is its family, a slash, and MCell's spelling: no file's name has a slash.
import { isSameName } from '../../notation/ruleNames';
import { ruleFault } from '../../notation/ruleNotation';
import type { AnyRule } from '../../pattern/World';
import type { Family } from '../../states/ManyStateRule';
import { readMargolus } from '../neighbourhoods/Margolus';
import { readCyclic } from './Cyclic';
import { readNeumannBinary } from './NeumannBinary';
import { readBinary, readTotalistic } from './OneDimensional';
import { readRulesTable } from './RulesTable';
import { McellSpelling } from './McellSpelling';
import { readGeneralBinary, readVote, readWeightedLife } from './tables';
import { readWeightedGenerations } from './weightedGenerations';

interface Game {
  /** The one that a rule's name has, and then MCell's if that is more than a matter of spaces. */
  readonly names: readonly string[];
  readonly example: string;
  /** MCell's spelling, where it is clear enough to say that the family's name was left out. */
  readonly bare?: RegExp;
  read(spelling: McellSpelling): AnyRule;
}

function readBlocks(spelling: McellSpelling): AnyRule {
  const rule = readMargolus(spelling.text);
  if (rule) return rule;
  throw spelling.malformed('needs MS,D and 16 numbers');
}

const GAMES: readonly Game[] = [
  { names: ['Vote', 'Vote for Life'], example: '46789', read: readVote },
  {
    names: ['WeightedLife'],
    example: 'NW1,NN2,NE1,WW2,ME0,EE2,SW1,SS2,SE1,HI0,RS2,RS4,RB4',
    bare: /^NW-?\d+,NN/i,
    read: readWeightedLife,
  },
  {
    names: ['WeightedGenerations'],
    example: 'C4,SW0;2;0;1,PW1;1;1;1;1;1;1;1,RS5;6;7,RB4',
    bare: /^WeightedGen,/i,
    read: readWeightedGenerations,
  },
  {
    names: ['RulesTable'],
    example: '1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1',
    bare: /^[12],[01],[01],0(,\d+){2,}$/,
    read: readRulesTable,
  },
  {
    names: ['GeneralBinary'],
    example: 'C0,NN,S16b,B4ab3ab7a',
    bare: /^C\d+,N[MN],S/i,
    read: readGeneralBinary,
  },
  {
    names: ['NeumannBinary'],
    example: '201101001100101101001011001101001',
    bare: /^(2[01]{32}|3[012]{243})$/,
    read: readNeumannBinary,
  },
  { names: ['1DBinary'], example: 'R2,W6C1E53A8', bare: /^R\d,W[\dA-F]+$/i, read: readBinary },
  {
    names: ['1DTotalistic'],
    example: 'R2,C0,M1,S2,S4,B2,B4',
    bare: /^R\d+,C\d+,M[01],(S\d+,S|.*B\d+,B|B)\d/i,
    read: readTotalistic,
  },
  { names: ['Cyclic', 'Cyclic CA'], example: 'R1/T3/C3/NM', read: readCyclic },
  { names: ['Margolus'], example: 'MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15', read: readBlocks },
];

/** This one has slashes of its own, and so needs no family. */
const CYCLIC = /^R\d+\/T\d/i;

function read(given: string): AnyRule | undefined {
  const text = CYCLIC.test(given) ? `Cyclic/${given}` : given;
  const slash = text.indexOf('/');
  if (slash < 0) {
    // After this error a rule file of that name is still looked for.
    const family = GAMES.find(({ bare }) => bare?.test(text))?.names[0];
    if (family) throw ruleFault(text, `is one of MCell's, and needs its family: put ${family}/ before it`);
    return undefined;
  }
  const game = GAMES.find(({ names }) => names.some((name) => isSameName(name, text.slice(0, slash))));
  if (!game) return undefined;
  const spelling = new McellSpelling(game.names[0], text.slice(slash + 1), game.example);
  if (!spelling.text) throw spelling.malformed('names only a family');
  return game.read(spelling);
}

export const MCELL_FAMILIES: readonly Family[] = [{ read }];
