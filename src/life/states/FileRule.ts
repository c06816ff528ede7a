// A rule in Golly's .rule format.
import { InputError, LimitError, quoted } from '../../InputError';
import type { Neighbourhood } from '../Rule';
import { ManyStateRule, type Around } from './ManyStateRule';
import { along, hexOf, hues, type Palette } from './palettes';
import { sectionsOf, type Section } from './sections';
import { readTable, type Definition } from './table';
import { readTree } from './tree';

export const MAX_RULE_FILE_BYTES = 2 * 2 ** 20;
const MAX_STATE_NAME = 40;
const KEPT_RULES = 8;
/** Golly's, against which authors choose their colours. */
const USUAL_GROUND = '#303030';

/** A name stands in files and before a grid's colon, and has nothing in it that could make it a path. */
export const isRuleName = (text: string): boolean => /^\w[\w.+-]{0,99}$/.test(text) && !text.includes('..');

/** A file may hold only colours, for a rule that is built in. */
export const definesRule = (text: string): boolean => /^[ \t]*@(TABLE|TREE)/m.test(text);

export const ruleNameIn = (text: string): string => /^\s*@RULE[ \t]+(\S*)/.exec(text)?.[1] ?? '';

export const isFileOf = (text: string, name: string): boolean =>
  ruleNameIn(text).toLowerCase() === name.toLowerCase();

function coloursIn({ lines }: Section, states: number): (string | null)[] {
  const colours = hues(states).with(0, USUAL_GROUND).with(1, '#14a394');
  const lists = lines.map(({ text }) => /^[\d\s,]*/.exec(text)![0].match(/\d+/g)?.map(Number) ?? []);
  // A gradient colours every state, so only the last one counts.
  const gradient = lists.findLastIndex(({ length }) => length >= 6);
  for (const numbers of lists.filter(({ length }, at) => length < 6 || at === gradient)) {
    const parts = numbers.map((number) => Math.min(number, 255));
    if (numbers.length >= 6) {
      const ends = [parts.slice(0, 3), parts.slice(3, 6)];
      for (let state = 1; state < states; state++)
        colours[state] = along(ends, (state - 1) / (states - 2 || 1));
    } else if (numbers.length >= 4 && numbers[0] < states) colours[numbers[0]] = hexOf(parts.slice(1, 4));
  }
  return colours;
}

function namesIn({ lines }: Section): Map<number, string> {
  const named = lines.flatMap(({ text }) => [...text.matchAll(/^(\d+)\s+(.+)/g)]);
  return new Map(named.map(([, state, name]) => [Number(state), name.slice(0, MAX_STATE_NAME)]));
}

export class FileRule extends ManyStateRule {
  readonly name: string;
  readonly states: number;
  override readonly neighbours: Neighbourhood;
  override readonly file: string;
  private readonly colours?: (string | null)[];
  private readonly names?: Map<number, string>;
  private readonly definition: Definition;
  private compiled?: (around: Around) => number;

  /** It reads little of the table until it is first run or checked. Errors count lines from `firstLine`. */
  constructor(text: string, firstLine: number = 1) {
    super();
    const name = (this.name = ruleNameIn(text));
    if (!isRuleName(name))
      throw new InputError(
        `@RULE needs a name of letters, digits, _ and -, not ${quoted(name)} (line ${firstLine}).`,
      );
    if (text.length > MAX_RULE_FILE_BYTES)
      throw new LimitError(
        `The rule ${quoted(name)} is over the limit of ${MAX_RULE_FILE_BYTES / 2 ** 20} MB.`,
      );
    const sections = sectionsOf(text, name, firstLine);
    const kind = [...sections.keys()].find((heading) => heading === 'TABLE' || heading === 'TREE');
    if (!kind) throw sections.get('RULE')!.heading.fault('there is no @TABLE or @TREE');

    this.definition = (kind === 'TABLE' ? readTable : readTree)(sections.get(kind)!);
    this.states = this.definition.states;
    this.neighbours = this.definition.offsets.reduce((bits, [dx, dy]) => bits | (1 << (4 - 3 * dy - dx)), 0);
    this.colours = sections.has('COLORS') ? coloursIn(sections.get('COLORS')!, this.states) : undefined;
    this.names = sections.has('NAMES') ? namesIn(sections.get('NAMES')!) : undefined;
    // Icons are most of many files, and are never drawn.
    this.file = `${text
      .replace(/\r\r?\n?/g, '\n')
      .replace(/^@ICONS.*\n(?:(?!@[A-Z]).*(?:\n|$))*/m, '')
      .trim()}\n`;
  }

  override check(): this {
    if (this.next(() => 0) === 0) return this;
    throw new InputError(
      `The rule ${quoted(this.name)} brings empty space to life, which a rule file may not do.`,
    );
  }

  next(around: Around): number {
    return (this.compiled ??= this.definition.compile())(around);
  }

  override get palette(): Palette {
    return this.colours ?? super.palette;
  }

  override nameOf(state: number): string {
    return this.names?.get(state) ?? '';
  }

  override isAlive(state: number): boolean {
    return state > 0;
  }
}

const kept = new Map<string, FileRule>();

/** Every snapshot of a game brings its rule's text again, so the latest few rules are kept compiled. */
export function ruleOfFile(text: string): FileRule {
  const rule = kept.get(text) ?? new FileRule(text);
  kept.delete(text);
  kept.set(text, rule);
  if (kept.size > KEPT_RULES) kept.delete(kept.keys().next().value!);
  return rule;
}
