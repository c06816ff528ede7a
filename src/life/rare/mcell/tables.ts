// The families that are only other spellings of plain and Generations rules.
import type { AnyRule } from '../../pattern/World';
import { CENTRE, countNeighbours } from '../../Rule';
import { ruleOfTable, weighed } from './ruleOfTable';
import type { McellSpelling } from './McellSpelling';

/** The digits are the totals of all nine cells that give a live one. */
export function readVote(spelling: McellSpelling): AnyRule {
  const { name, text } = spelling;
  if (!/^[\d,/]*\d$/.test(text)) throw spelling.malformed('needs digits');
  return ruleOfTable(name, 2, (around) =>
    text.includes(`${countNeighbours(around) + (around & CENTRE ? 1 : 0)}`),
  );
}

const PLACES = ['NW', 'NN', 'NE', 'WW', 'ME', 'EE', 'SW', 'SS', 'SE'] as const;
const MAX_WEIGHT = 256;

export function readWeightedLife(spelling: McellSpelling): AnyRule {
  const fields = spelling.fields([...PLACES, 'HI', 'RS', 'RB']);
  const weights = PLACES.map((place) =>
    spelling.number(fields[place].at(-1) ?? (place === 'ME' ? '0' : '1'), place, -MAX_WEIGHT, MAX_WEIGHT),
  );
  const [survival, birth] = (['RS', 'RB'] as const).map((key) =>
    fields[key].map((total) => spelling.number(total, key, 0, PLACES.length * MAX_WEIGHT)),
  );
  return ruleOfTable(spelling.name, spelling.states(fields.HI.at(-1)), (around) => {
    // MCell takes a negative total as 0, and has no births at 0.
    const total = Math.max(0, weighed(around, weights));
    return around & CENTRE ? survival.includes(total) : total > 0 && birth.includes(total);
  });
}

/** What each neighbour adds to a neighbourhood's index: the powers of two, clockwise from north. */
const MOORE_INDEX = [128, 1, 2, 64, 0, 4, 32, 16, 8];
const NEUMANN_INDEX = [0, 1, 0, 8, 0, 2, 0, 4, 0];
const INDICES = 256;

/** "3AB" is no, no, no, yes. */
function answersIn(runs: string, spelling: McellSpelling): boolean[] {
  if (!/^(\d*[AB])*$/.test(runs)) throw spelling.malformed('needs runs of a and b after S and B');
  const letters = runs.replace(/(\d+)(.)/g, (_, count: string, letter: string) =>
    letter.repeat(Math.min(INDICES, +count || 1)),
  );
  return [...letters.slice(0, INDICES)].map((letter) => letter === 'B');
}

export function readGeneralBinary(spelling: McellSpelling): AnyRule {
  const { C, N, S, B } = spelling.fields(['C', 'N', 'S', 'B']);
  const weights = spelling.isMoore(N.at(-1)) ? MOORE_INDEX : NEUMANN_INDEX;
  const [survival, birth] = [S, B].map((runs) => answersIn(runs.at(-1) ?? '', spelling));
  return ruleOfTable(
    spelling.name,
    spelling.states(C.at(-1)),
    (around) => (around & CENTRE ? survival : birth)[weighed(around, weights)],
  );
}
