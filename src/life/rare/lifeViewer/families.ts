import { isSameName, NAMED_STATE_RULES } from '../../notation/ruleNames';
import { readPlainRule } from '../../notation/ruleNotation';
import type { AnyRule } from '../../pattern/World';
import { readGenerations } from '../../states/Generations';
import { readLargerThanLife } from '../../states/LargerThanLife';
import type { Family } from '../../states/ManyStateRule';
import { meaningsOf } from '../golly/publishedNames';
import { readLifelib } from '../neighbourhoods/lifelib';
import { readMargolus } from '../neighbourhoods/Margolus';
import { readSuffixed } from '../neighbourhoods/suffixed';
import { readWeighted } from '../neighbourhoods/weighted';
import { readAlternating } from './Alternating';
import { None } from './None';
import { readPartitioned } from './Partitioned';
import { refuseKnown } from './refusals';

/** The families whose rules can take turns. */
const HALVES: readonly ((text: string) => AnyRule | undefined)[] = [
  readPlainRule,
  refuseKnown,
  readPartitioned,
  readWeighted,
  readLifelib,
  readSuffixed,
  readMargolus,
  readLargerThanLife,
  readGenerations,
];

function readSpelling(text: string): AnyRule | undefined {
  for (const read of HALVES) {
    const rule = read(text);
    if (rule) return rule;
  }
  return undefined;
}

function readHalf(text: string): AnyRule | undefined {
  const builtIn = NAMED_STATE_RULES.find(({ names }) => names.some((name) => isSameName(name, text)));
  const meaning = builtIn?.rule ?? meaningsOf(text)[0];
  return readSpelling(text) ?? (meaning && !meaning.includes('|') ? readSpelling(meaning) : undefined);
}

/** Names that LifeViewer reads though they are not in its list. A suffix by itself is added to Life. */
const SHORT_NAMES = new Map([
  ['history', 'LifeHistory'],
  ['super', 'LifeSuper'],
  ['investigator', 'LifeInvestigator'],
  ['leapinvestigator', 'B2n3/S23-qInvestigator'],
  ['eightinvestigator', 'B3/S238Investigator'],
  ['pedestrianinvestigator', 'B38/S23Investigator'],
  ['merryinvestigator', 'B3-eq4ciqt5ky/S2-c3-k4yz5i8Investigator'],
]);

function meaningsOfShortName(text: string): string[] {
  const spelling = SHORT_NAMES.get(text.toLowerCase());
  return spelling ? [spelling] : [];
}

export const LIFEVIEWER_FAMILIES: readonly Family[] = [
  { read: (text) => readAlternating(text, readHalf) },
  { read: refuseKnown },
  { read: readPartitioned },
  { named: new None() },
  { meaningsOf: meaningsOfShortName },
];
