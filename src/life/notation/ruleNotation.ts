// The ways people spell a rule. Each ends at the same 512-entry table.
import { InputError, quoted } from '../../InputError';
import { ALL_ALIVE, CENTRE, countNeighbours, Rule, type Neighbourhood } from '../Rule';
import { letterOf, lettersFor } from './hensel';
import { isSameName, NAMED_RULES, UNLISTED_RULES } from './ruleNames';
import { tabulate } from './tabulate';

/** Which cells count, by a rule's suffix: all eight, six as on a honeycomb, or the four alongside. */
export const NEIGHBOURS: Record<string, Neighbourhood> = { '': ALL_ALIVE, h: 0b110111011, v: 0b010111010 };
/**
 * By the length of a MAP, the cells that make its index, most significant first.
 * Rows go from the top, except that Golly takes a hexagonal rule's rows from the bottom.
 */
const MAP_CELLS: Record<number, Neighbourhood[]> = {
  86: [256, 128, 64, 32, 16, 8, 4, 2, 1],
  22: [2, 1, 32, 16, 8, 256, 128],
  6: [128, 32, 16, 8, 2],
};
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** As in Golly. */
export const MAX_RULE_LENGTH = 2000;

/** The time to match a spelling grows with the square of its length. */
const MAX_COUNTS_LENGTH = 400;
const COUNTS = '((?:\\d-?[aceijkmnopqrtwyz]*)*)';
const SPELLINGS = [
  { form: new RegExp(`^b${COUNTS}(?:[/_]?s|[/_]|)${COUNTS}$`), births: 1 },
  { form: new RegExp(`^s${COUNTS}(?:[/_]?b|[/_]|)${COUNTS}$`), births: 2 },
  { form: new RegExp(`^${COUNTS}[/_]b?${COUNTS}$`), births: 2 },
  { form: new RegExp(`^${COUNTS}[/_]s${COUNTS}$`), births: 1 },
];

/** A Generations rule of two states, such as 23/3/2, is an ordinary rule. */
const TWO_GENERATIONS = /^([^/]*\/[^/]*)\/[cg]?2(?=[hv]?$)/;

/** For each number of neighbours that a half of a rule names, the shapes that it takes. */
type LettersByCount = Map<number, Set<string>>;

export function ruleFault(text: string, cause: string): InputError {
  return new InputError(`The rule ${quoted(text)} ${cause}.`, 'rule');
}

function parseConditions(half: string, suffix: string, text: string): LettersByCount {
  const conditions: LettersByCount = new Map();
  const most = countNeighbours(NEIGHBOURS[suffix]);
  for (const [, digit, minus, given] of half.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    const known = lettersFor(count, suffix);
    const stray = [...given].find((letter) => !known.includes(letter));
    if (count > most) throw ruleFault(text, `asks for ${count} neighbours, but a cell has only ${most}`);
    if (suffix && /[^omp]/.test(given)) throw ruleFault(text, 'mixes Hensel letters with H or V');
    if (!suffix && stray && 'omp'.includes(stray))
      throw ruleFault(text, `has ${count}${stray}, a letter for hexagons, so it must end in H`);
    if (stray)
      throw ruleFault(text, `has ${count}${stray}, but no shape of ${count} neighbours has that letter`);
    if (minus && !given) throw ruleFault(text, `has no letters after "${count}-"`);
    const taken = known.filter((letter) => !given || given.includes(letter) !== !!minus);
    conditions.set(count, new Set([...(conditions.get(count) ?? []), ...taken]));
  }
  return conditions;
}

function spell(conditions: LettersByCount, suffix: string): string {
  const terms = [...conditions].map(([count, taken]) => {
    const kept = lettersFor(count, suffix).filter((letter) => taken.has(letter));
    const left = lettersFor(count, suffix).filter((letter) => !taken.has(letter));
    if (left.length === 0) return `${count}`;
    if (kept.length === 0) return '';
    return kept.length <= left.length + 1 ? count + kept.join('') : `${count}-${left.join('')}`;
  });
  return terms.sort().join('');
}

function parseBirthAndSurvival(text: string, plain: string): Rule | undefined {
  if (plain.length > MAX_COUNTS_LENGTH) return undefined;
  const suffix = /[hv]$/.exec(plain)?.[0] ?? '';
  const neighbours = NEIGHBOURS[suffix];
  for (const { form, births } of SPELLINGS) {
    const halves = form.exec(plain.slice(0, plain.length - suffix.length));
    if (!halves) continue;
    const birth = parseConditions(halves[births], suffix, text);
    const survival = parseConditions(halves[3 - births], suffix, text);
    return tabulate(
      `B${spell(birth, suffix)}/S${spell(survival, suffix)}${suffix.toUpperCase()}`,
      (around) => {
        const shapes = (around & CENTRE ? survival : birth).get(countNeighbours(around & neighbours));
        const letter = letterOf(around, suffix);
        return !!shapes && (!letter || shapes.has(letter));
      },
    );
  }
  return undefined;
}

function parseMap(text: string): Rule | undefined {
  const digits = text.slice(3).replace(/==$/, '');
  const cells = MAP_CELLS[digits.length];
  if (!cells || !/^[A-Za-z0-9+/]+$/.test(digits)) return undefined;
  return tabulate(`MAP${digits}`, (around) => {
    const index = cells.reduce((bits, cell) => 2 * bits + (around & cell ? 1 : 0), 0);
    return ((BASE64.indexOf(digits[Math.floor(index / 6)]) >> (5 - (index % 6))) & 1) === 1;
  });
}

/** A live cell stays, and an empty one goes by the three above it. So a row draws its history downward. */
export const wolframRule = (number: number, isBorn: (above: number) => boolean): Rule =>
  tabulate(`W${number}`, (around) => !!(around & CENTRE) || isBorn(around >> 6));

/** Odd numbers are a family of their own. */
function parseWolfram(text: string): Rule | undefined {
  const number = Number(text.slice(1));
  if (number > 255) throw ruleFault(text, 'is past the last of Wolfram’s rules, W255');
  return number % 2 ? undefined : wolframRule(number, (above) => !!((number >> above) & 1));
}

/** The spelling of a plain rule that has this name. */
export const spellingOfName = (text: string): string | undefined =>
  [...NAMED_RULES, ...UNLISTED_RULES].find(({ names }) => names.some((name) => isSameName(name, text)))?.rule;

/** Undefined unless `text` is spelt as a plain rule. It may be a part of the `whole` that errors quote. */
export function readPlainRule(text: string, whole: string = text): Rule | undefined {
  if (text === Rule.LIFE.name) return Rule.LIFE;
  if (!text) throw new InputError('The rule is empty. Conway’s Life is B3/S23.', 'rule');
  if (text.length > MAX_RULE_LENGTH) throw ruleFault(text, `is longer than ${MAX_RULE_LENGTH} characters`);
  if (/^map/i.test(text)) return parseMap(text.replace(/\s/g, ''));
  if (/^w\d+$/i.test(text)) return parseWolfram(text);

  const named = spellingOfName(text);
  if (named) return readPlainRule(named);
  return parseBirthAndSurvival(whole, text.toLowerCase().replace(/\s/g, '').replace(TWO_GENERATIONS, '$1'));
}

export const notPlainFault = (text: string): InputError =>
  ruleFault(
    text,
    /^map/i.test(text)
      ? 'needs 86, 22 or 6 base64 characters after MAP'
      : 'is not a two-state rule in B/S form, such as B3/S23',
  );

/** Reads a plain rule without a grid suffix, or says why it is not one. */
export function parseRule(given: string): Rule {
  const rule = readPlainRule(given.trim());
  if (rule) return rule;
  throw notPlainFault(given.trim());
}

/** Which of the nine cells a rule's spelling takes in. */
export function neighboursOf({ name }: Rule): Neighbourhood {
  if (name.startsWith('MAP')) return MAP_CELLS[name.length - 3].reduce((bits, cell) => bits | cell);
  return NEIGHBOURS[/[HV]?$/.exec(name)![0].toLowerCase()];
}

export const tilingOf = (rule: Rule): 'hexagonal' | undefined =>
  /^(B.*H|MAP.{22})$/.test(rule.name) ? 'hexagonal' : undefined;
