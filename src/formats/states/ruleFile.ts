// A rule file in the same text as a pattern, as forum posts have them: after it, or before.
import { InputError, quoted } from '../../InputError';
import { FileRule } from '../../life/states/FileRule';
import type { ManyStateRule } from '../../life/states/ManyStateRule';
import type { RuleFinder } from '../../life/states/parse';
import { decode } from '../encoding';
import { isLineBreak, Lines } from '../Lines';
import type { PatternFile } from '../PatternFile';
import { FENCE } from '../signatures';

const PATTERN_HEADER = /^(x\s*=\s*\d|\[M2\]|#MCell|#CXRLE)/i;
const SPACE = 32;

/** The text holds a sound rule, and no pattern. */
export class RuleFileAlone extends InputError {
  constructor(readonly rule: ManyStateRule) {
    super(
      `That is the rule file of ${quoted(rule.name)}, with no pattern. Put it after a pattern, or give its folder with --rules.`,
    );
  }
}

/** With its code block, or where a pattern follows its table. Before the table, a pattern is only its example. */
function endOfRule(bytes: Uint8Array, start: number): number {
  const lines = new Lines(bytes, start);
  let [hasTable, commentsStart] = [false, -1];
  while (lines.next()) {
    const text = lines.text(40);
    if (text.startsWith(FENCE)) return lines.start;
    if (hasTable && PATTERN_HEADER.test(text)) return commentsStart < 0 ? lines.start : commentsStart;
    hasTable ||= /^@(TABLE|TREE)/.test(text);
    if (!/^#[CNO](\s|$)/.test(text)) commentsStart = -1;
    else if (commentsStart < 0) commentsStart = lines.start;
  }
  return bytes.length;
}

/** Reads the rule file at `start`, and has `read` take the rest. That gives nothing if it finds no pattern. */
export function readWithRuleFile(
  bytes: Uint8Array,
  start: number,
  read: (rest: Uint8Array, find: RuleFinder) => PatternFile | undefined,
): PatternFile {
  const end = endOfRule(bytes, start);
  const rule = new FileRule(decode(bytes.subarray(start, end)), Lines.around(bytes, start).number).check();
  // Blanked and not cut out, so that messages count the right lines.
  const rest = bytes.slice();
  for (let at = start; at < end; at++) if (!isLineBreak(rest[at])) rest[at] = SPACE;
  const file = read(rest, (name) => (name.toLowerCase() === rule.name.toLowerCase() ? rule : undefined));
  if (!file) throw new RuleFileAlone(rule);
  if (file.world.rule === rule) return file;
  const unused = `The rule file of ${quoted(rule.name)} was not used: the pattern runs under ${file.world.rule.name}.`;
  return { ...file, notices: [...file.notices, unused] };
}
