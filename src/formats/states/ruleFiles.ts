// Rule files in the same text as a pattern, as forum posts have them: after it, or before.
import { InputError, LimitError, quoted } from '../../InputError';
import { parseAnyRule } from '../../life/notation/laws';
import { ruleFileOf, type AnyRule } from '../../life/pattern/World';
import { definesRule, FileRule, isFileOf, MAX_RULE_FILE_BYTES, ruleNameIn } from '../../life/states/FileRule';
import type { RuleFinder } from '../../life/states/parse';
import { decode } from '../encoding';
import { isLineBreak, Lines } from '../Lines';
import type { PatternFile } from '../PatternFile';
import { FENCE, nextRuleFile } from '../signatures';

const MAX_RULE_FILES = 20;
const PATTERN_HEADER = /^(x\s*=\s*\d|\[M2\]|#MCell|#CXRLE)/i;
/** How a heading, a setting, a variable or a list of entries starts. It may be mistyped further on. */
const RULE_SYNTAX =
  /^(@[A-Z]|var\s|(n_states|neighborhood|symmetries|num_\w+)\s*[:=]|\w+,\w|(\w+\s*,\s*){3}|[\w\s,]*\{)/i;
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

/** Whether half or more of a line's words are neither states nor variables. */
function isProse(text: string, variables: Set<string>): boolean {
  if (RULE_SYNTAX.test(text)) return false;
  const words = text.match(/[^\s,]+/g) ?? [];
  const strange = words.filter((word) => !/^\d+$/.test(word) && !variables.has(word));
  return 2 * strange.length >= words.length;
}

/**
 * A rule file ends with its code block, at the next rule file, at a pattern, or at the paragraphs of prose after
 * its table. A pattern before its second section is only an example, and does not end it.
 * `lines` is left where the search stopped, which may not be past `limit`.
 */
function endOfRule(lines: Lines, limit: number): number {
  const variables = new Set<string>();
  let section = '';
  /** Where the latest lines began to be prose, and comments of a pattern. */
  let [prose, comments] = [Infinity, Infinity];
  lines.next();
  while (lines.next()) {
    const text = lines.text(400);
    if (text.startsWith(FENCE) || text.startsWith('@RULE')) return Math.min(prose, lines.start);
    if (section && PATTERN_HEADER.test(text)) return Math.min(prose, comments, lines.start);
    if (lines.end > limit)
      throw lines.fault(
        `The text's rule files are over the limit of ${MAX_RULE_FILE_BYTES / 2 ** 20} MB`,
        LimitError,
      );
    if (/^@[A-Z]/.test(text)) section = text;
    comments = /^#[CNO](\s|$)/.test(text) ? Math.min(comments, lines.start) : Infinity;
    const [uncommented] = text.split('#', 1);
    if (!uncommented) continue;
    const [, variable] = /^var\s+([^\s=]+)/i.exec(uncommented) ?? [];
    if (variable) variables.add(variable);
    if (!isProse(uncommented, variables)) prose = Infinity;
    else if (section && (BLOCK_LABEL.test(text) || (lines.blanks > 0 && definesRule(section))))
      prose = Math.min(prose, lines.start);
  }
  return Math.min(prose, lines.bytes.length);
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
  let room = MAX_RULE_FILE_BYTES;
  for (let start = first, end; start >= 0; start = nextRuleFile(bytes, end)) {
    if (files.length === MAX_RULE_FILES)
      throw Lines.around(bytes, start).fault(`There are over ${MAX_RULE_FILES} rule files`, LimitError);
    const lines = new Lines(bytes, start);
    end = endOfRule(lines, start + room);
    room -= lines.start - start;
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
