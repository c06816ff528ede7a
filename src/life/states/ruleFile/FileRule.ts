// A rule in Golly's .rule format.
import { InputError, LimitError, quoted } from '../../../InputError';
import { grouped } from '../../notation/numbers';
import { NEIGHBOURS } from '../../notation/ruleNotation';
import type { Around, RuleTraits } from '../../pattern/traits';
import type { Neighbourhood } from '../../Rule';
import { coloursIn, namesIn } from './appearance';
import { ManyStateRule } from '../ManyStateRule';
import type { Palette } from '../palettes';
import { countLineEnds, lineAt, MAX_RULE_FILE_LINES, Section } from './sections';
import { readTable, type Compiled, type Definition } from './table';
import { readTree } from './tree';

export const MAX_RULE_FILE_BYTES = 2 * 2 ** 20;
/** For each thread. It has room for the largest file with the largest compiled table. */
export const RULE_CACHE_BYTES = 48 * 2 ** 20;
/** Roughly what a rule's colours, names and objects take. */
const OVERHEAD_BYTES = 32 * 1024;

/**
 * Every snapshot of a game repeats its rule's text, so rules are cached by that text, least recently used first.
 * A rule grows when it is compiled, so sizes are added up afresh each time.
 */
const cache = new Map<string, FileRule>();

function touch(rule: FileRule): FileRule {
  cache.delete(rule.file);
  cache.set(rule.file, rule);
  let total = 0;
  for (const { bytes } of cache.values()) total += bytes;
  for (const { file, bytes } of cache.values()) {
    if (total <= RULE_CACHE_BYTES) break;
    cache.delete(file);
    total -= bytes;
  }
  return rule;
}

/**
 * A name appears in a file's header, before a grid's colon, and is the name of a file but never a path. It cannot
 * start as a spreadsheet's formula or a comment does.
 */
export const isRuleName = (text: string): boolean =>
  /^(?![-+=@#.'"])[^\s\p{C}:/\\]{1,250}(?<!['",;])$/u.test(text) && !text.includes('..');

/** A file may hold only colours, for a rule that is built in. */
export const definesRule = (text: string): boolean => /^[ \t]*@(TABLE|TREE)/m.test(text);

export const ruleNameIn = (text: string): string => /^\s*@RULE[ \t]+(\S*)/.exec(text)?.[1] ?? '';

export const isFileOf = (text: string, name: string): boolean =>
  ruleNameIn(text).toLowerCase() === name.toLowerCase();

export class FileRule extends ManyStateRule {
  readonly name: string;
  readonly states: number;
  override readonly neighbours: Neighbourhood;
  override readonly tiling: RuleTraits['tiling'];
  override readonly file: string;
  private readonly colours?: Palette;
  private readonly names?: readonly string[];
  private readonly definition: Definition;
  private readonly textBytes: number;
  private compiled?: Compiled;

  /** It reads only the settings of the table until it is first run or checked. Errors count lines from `firstLine`. */
  constructor(given: string, firstLine: number = 1) {
    super();
    const name = (this.name = ruleNameIn(given));
    if (!isRuleName(name))
      throw new InputError(
        `@RULE needs a name such as My-rule_2, with no colon or slash, not ${quoted(name)}`,
        { line: firstLine },
      );
    const tooLarge = (limit: string): InputError =>
      new LimitError(`The rule ${quoted(name)} is over the limit of ${limit}.`);
    if (given.trimEnd().length > MAX_RULE_FILE_BYTES) throw tooLarge(`${MAX_RULE_FILE_BYTES / 2 ** 20} MB`);
    const text = given.trimEnd().replace(/\r(?:\r?\n)?/g, '\n');
    if (countLineEnds(text) >= MAX_RULE_FILE_LINES) throw tooLarge(`${grouped(MAX_RULE_FILE_LINES)} lines`);

    const source = { name, text, firstLine };
    const section = Section.find(source, 'TABLE', 'TREE');
    if (!section) throw lineAt(source, text.indexOf('@'), '').fault('there is no @TABLE or @TREE');
    this.definition = (section.name === 'TABLE' ? readTable : readTree)(section);
    this.states = this.definition.states;
    this.neighbours = this.definition.offsets.reduce((bits, [dx, dy]) => bits | (1 << (4 - 3 * dy - dx)), 0);
    this.tiling = this.neighbours === NEIGHBOURS.h ? 'hexagonal' : undefined;
    const [colours, names] = [Section.find(source, 'COLORS'), Section.find(source, 'NAMES')];
    this.colours = colours && coloursIn(colours, this.states);
    this.names = names && namesIn(names, this.states);
    // Icons are most of many files, and are never drawn.
    const file = `${text.replace(/^@ICONS.*\n(?:(?!@[A-Z]).*(?:\n|$))*/m, '').trim()}\n`;
    // An equal string would be a second copy. A character takes up to two bytes.
    this.file = file === given ? given : file;
    this.textBytes = 2 * (given.length + (file === given ? 0 : file.length));
  }

  /** The most memory that it holds now. */
  get bytes(): number {
    return OVERHEAD_BYTES + this.textBytes + (this.compiled?.bytes ?? 0);
  }

  override check(): this {
    if (this.next(() => 0) === 0) return this;
    throw new InputError(
      `The rule ${quoted(this.name)} brings empty space to life, which a rule file may not do.`,
    );
  }

  next(around: Around): number {
    return (this.compiled ?? this.compile()).next(around);
  }

  override get palette(): Palette {
    return this.colours ?? super.palette;
  }

  override nameOf(state: number): string {
    return this.names?.[state] ?? '';
  }

  override isAlive(state: number): boolean {
    return state > 0;
  }

  private compile(): Compiled {
    this.compiled = cache.get(this.file)?.compiled ?? this.definition.compile();
    touch(this);
    return this.compiled;
  }
}

export function ruleOfFile(text: string): FileRule {
  const rule = cache.get(text) ?? new FileRule(text);
  return touch(cache.get(rule.file) ?? rule);
}
