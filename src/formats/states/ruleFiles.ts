// Rule files in the same text as a pattern, as forum posts have them: after it, or before.
import { InputError, LimitError, quoted } from '../../InputError';
import { parseAnyRule } from '../../life/notation/laws';
import { grouped } from '../../life/notation/numbers';
import { ruleFileOf, type AnyRule } from '../../life/pattern/World';
import { definesRule, FileRule, isFileOf, MAX_RULE_FILE_BYTES, ruleNameIn } from '../../life/states/FileRule';
import type { RuleFinder } from '../../life/states/parse';
import { MAX_RULE_FILE_LINES } from '../../life/states/sections';
import { decode } from '../encoding';
import { isLineBreak, Lines } from '../Lines';
import type { PatternFile } from '../PatternFile';
import { FENCE, nextRuleFile } from '../signatures';

const MAX_RULE_FILES = 20;
const PATTERN_HEADER = /^(x\s*=\s*\d|\[M2\]|#MCell|#CXRLE)/i;
const HEADING = /^@[A-Z]+\b/;
const SETTING_NAME = /(n_states|neighborhood|symmetries|num_\w+)/.source;
/** How a table's lines start. They may be mistyped further on. */
const TABLE_SYNTAX = [
  new RegExp(String.raw`^(var\s|${SETTING_NAME}\s*[:=])`, 'i'),
  // Entries between commas or in braces.
  /^(\w+,\w|(\w+\s*,\s*){3}|[\w\s,=]*\{)/,
  // A state and more entries, run together or short. A name such as 25P3H1V0.1 is neither.
  /^\d(?!\d*P\d)[\w.;]{3,}$/,
  /^\d+([\s,]+\w\w?)+$/,
];
/** Two numbers with commas, unless they start an amount such as "1,000,000 cells". */
const LIST_OF_STATES = /^(?!\d+(,\d{3})+[\s(-]*[a-z])(\d+\s*,\s*){2}/i;
/** Starts of a table's line that a caption is unlikely to have: a variable, a setting, or states with no spaces. */
const NO_CAPTION = new RegExp(String.raw`^(var\s.*[={]|${SETTING_NAME}\s*=|\d+,\d\d?,)`, 'i');
/** The forum's label above each block. */
const BLOCK_LABEL = /^Code:\s*Select all/i;
const SPACE = 32;

/** The text holds a sound rule, and no pattern. */
export class RuleFileAlone extends InputError {
  constructor(readonly rule: AnyRule) {
    super(
      `That is the rule file of ${quoted(rule.name)}, with no pattern. Put it after a pattern, open it in the app's Files panel, or give its folder with --rules.`,
    );
  }
}

/** The rule files of one text share the limits of one, so that no search for their ends is long. */
class Limits {
  private bytes = 0;
  private lines = 0;

  /** Counts the current line, and what lay between it and `from`. */
  count(lines: Lines, from: number): void {
    const over = (limit: string): InputError =>
      lines.fault(
        `The text's rule files, with any words after them, are over the limit of ${limit}`,
        LimitError,
      );
    if ((this.bytes += lines.end - from) > MAX_RULE_FILE_BYTES)
      throw over(`${MAX_RULE_FILE_BYTES / 2 ** 20} MB`);
    if (++this.lines > MAX_RULE_FILE_LINES) throw over(`${grouped(MAX_RULE_FILE_LINES)} lines`);
  }
}

/** Whether a line has words and ends as a caption or a sentence does, without being a table's line. */
function isPunctuated(text: string): boolean {
  if (!/\s/.test(text) || !/[a-z]{3}/i.test(text)) return false;
  if (text.endsWith(':')) return !NO_CAPTION.test(text);
  return /[.?!]$/.test(text) && !text.includes('=') && !LIST_OF_STATES.test(text);
}

/** Where its form does not tell, it is the rule's if most of its words are states or variables. */
function isRuleLine(text: string, variables: Set<string>): boolean {
  if (isPunctuated(text)) return false;
  if (HEADING.test(text) || TABLE_SYNTAX.some((form) => form.test(text))) return true;
  const words = text.match(/[^\s,]+/g) ?? [];
  return 2 * words.filter((word) => /^\d+$/.test(word) || variables.has(word)).length > words.length;
}

/**
 * A rule file ends with its code block, at the next rule file, at a pattern, or at the paragraphs of prose after
 * its table. A pattern before its second section is only an example, and does not end it.
 */
function endOfRule(bytes: Uint8Array, start: number, limits: Limits): number {
  const variables = new Set<string>();
  let section = '';
  /** Where the latest lines began to be prose, and comments of a pattern. */
  let [prose, comments] = [Infinity, Infinity];
  const lines = new Lines(bytes, start);
  lines.next();
  for (let counted = start; lines.next(); counted = lines.end) {
    const text = lines.text(400);
    if (text.startsWith(FENCE) || text.startsWith('@RULE')) return Math.min(prose, lines.start);
    if (section && PATTERN_HEADER.test(text)) return Math.min(prose, comments, lines.start);
    limits.count(lines, counted);
    if (HEADING.test(text)) section = text;
    comments = /^#[CNO](\s|$)/.test(text) ? Math.min(comments, lines.start) : Infinity;
    const uncommented = text.split('#', 1)[0].trimEnd();
    if (!uncommented) continue;
    const [, variable] = /^var\s+([^\s=]+)/i.exec(uncommented) ?? [];
    if (variable) variables.add(variable);
    if (isRuleLine(uncommented, variables)) prose = Infinity;
    else if (section && (BLOCK_LABEL.test(text) || (lines.blanks > 0 && definesRule(section))))
      prose = Math.min(prose, lines.start);
  }
  return Math.min(prose, bytes.length);
}

/**
 * Takes out the rule files, the first of which is at `first`, and has `read` take the rest. That gives nothing
 * if it finds no pattern. A rule file that the pattern does not name need not be sound.
 */
export function readWithRuleFiles(
  bytes: Uint8Array,
  first: number,
  read: (rest: Uint8Array, find: RuleFinder) => PatternFile | undefined,
): PatternFile {
  const files: { text: string; start: number; rule?: FileRule }[] = [];
  // Blanked and not cut out, so that messages count the right lines.
  const rest = new Uint8Array(bytes);
  const limits = new Limits();
  for (let start = first, end; start >= 0; start = nextRuleFile(bytes, end)) {
    if (files.length === MAX_RULE_FILES)
      throw Lines.around(bytes, start).fault(`There are over ${MAX_RULE_FILES} rule files`, LimitError);
    end = endOfRule(bytes, start, limits);
    files.push({ text: decode(bytes.subarray(start, end)), start });
    for (let at = start; at < end; at++) if (!isLineBreak(rest[at])) rest[at] = SPACE;
  }
  const ruleOf = (file: (typeof files)[number]): FileRule =>
    (file.rule ??= new FileRule(file.text, Lines.around(bytes, file.start).number).check());
  const find: RuleFinder = (name) => {
    const file = files.find(({ text }) => isFileOf(text, name) && definesRule(text));
    return file && ruleOf(file);
  };

  const opened = read(rest, find);
  if (!opened) throw new RuleFileAlone(parseAnyRule(ruleOf(files[0]).name, find));
  const { rule } = opened.world;
  const notices = files
    .filter((file) => file.rule !== rule)
    .map(
      ({ text }) =>
        `The rule file of ${quoted(ruleNameIn(text))} was not used: the pattern runs under ${ruleFileOf(rule) ? '' : 'the built-in '}${rule.name}.`,
    );
  return { ...opened, notices: [...opened.notices, ...notices] };
}
