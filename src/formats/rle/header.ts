// The line "x = 3, y = 2, rule = B3/S23", which mail may have broken anywhere.
import { InputError, quoted } from '../../InputError';
import { MAX_RULE_LENGTH } from '../../life/notation/ruleNotation';
import { decode } from '../text/encoding';
import type { FileHeader } from '../FileHeader';
import { code, Lines } from '../text/Lines';
import { RLE_HEADER } from '../text/signatures';

const SIZES = new RegExp(`^${RLE_HEADER.source}`, 'i');
const RULE_LABEL = /^[\s\d,;]*r\s*u\s*l\s*e\s*[=:]\s*/i;
const OTHER_FIELD = /^[ \t,;]*([a-z]\w*[ \t]*=[ \t]*[^\s,;]*(?:,-?\d+\b)*)/i;
/** A MAP rule is so long that mail wraps it. */
const WRAPPED_MAP = /^MAP(?:(?:\r?\n)?[A-Za-z\d+/]){86}\S*/;
/** Where the next field starts, or a line that can only be data. */
const PAST_RULE = /[,;]\s*[a-z]\w*\s*=|[\r\n]\s*(?:\S*[$!]|(?:\d*[bo.A-Fxyz])+\s|\d+[ \t]+\S)/;
/** A word that starts the data, a comment or a script. "2" and "II" are not among them. */
const PAST_NAME = /[$!]|^[#`[]|^(?=.*[bo.]|\d|.{8})(?:\d*(?:[bo.]|[p-y]?[A-X]))+\d*$/;
const HEADER_BYTES = MAX_RULE_LENGTH + 256;
const MAX_RULE_WORDS = 8;

const unbroken = (text: string): string => text.replace(/\s*[\r\n]\s*/g, '');

/** From the header's bytes, each of which is a character of `text`. */
const ruleText = (text: string): string => decode(Uint8Array.from(unbroken(text), code));

/** Reads the header at `start`, if there is one, and gives its size and the offset past it. */
export function readRleHeader(
  bytes: Uint8Array,
  start: number,
  header: FileHeader,
): { width: number; height: number; end: number } {
  // One character a byte, so that offsets carry over.
  const text = String.fromCharCode(...bytes.subarray(start, start + HEADER_BYTES));
  const line = (): Lines => Lines.around(bytes, start);
  const [sizes, width, height] = SIZES.exec(text) ?? [''];
  if (!sizes && /^x\s*=/i.test(text)) {
    throw line().fault('The header is not in the form "x = 3, y = 2, rule = B3/S23"');
  }
  let rest = text.slice(sizes.length);
  while (sizes) {
    const [label, field] = [RULE_LABEL.exec(rest), OTHER_FIELD.exec(rest)];
    if (label) {
      const rule = ruleAtStartOf(rest.slice(label[0].length), header);
      header.setRule(ruleText(rule), line());
      if (unbroken(rule) !== rule && !WRAPPED_MAP.test(rule)) {
        header.notice('broken', () => `The rule was read across a line break, as ${quoted(unbroken(rule))}.`);
      }
      rest = rest.slice(label[0].length + rule.length);
    } else if (field) {
      header.notice('field', () => `The header's ${quoted(field[1])} was ignored.`);
      rest = rest.slice(field[0].length);
    } else break;
  }
  const end = start + text.length - rest.replace(/^[ \t,;]*/, '').length;
  return { width: Number(width ?? 0), height: Number(height ?? 0), end };
}

/** A rule ends at white space, unless more words make a rule too, as in "Day & Night" or "B3 / S23". */
function ruleAtStartOf(text: string, header: FileHeader): string {
  const map = WRAPPED_MAP.exec(text);
  if (map) return map[0];
  const [head] = text.split(PAST_RULE, 1);
  const words = [...head.matchAll(/\S+/g)].slice(0, MAX_RULE_WORDS);
  const choices = words.map((word) => head.slice(0, word.index + word[0].length));
  const rule = choices.length > 1 && choices.findLast((choice) => isRule(choice, header));
  return withRestOfName(rule || (choices[0] ?? ''), head);
}

/** The words after a name on its line belong to it, so that the number in "Life 2333" is never a run's count. */
function withRestOfName(start: string, head: string): string {
  if (/[/:]|[,;]$|^[bs]\d|^r?\d+,/i.test(start)) return start;
  const [line] = head.slice(start.length).split(/[\r\n]|\s[a-z]\w*[ \t]*=/i, 1);
  const past = [...line.matchAll(/\S+/g)].find(([word]) => PAST_NAME.test(word));
  return start + line.slice(0, past?.index).trimEnd();
}

function isRule(text: string, header: FileHeader): boolean {
  // A rule's digits rise, so one that does not is the start of a count.
  const [, before, after] = /^[^:]*(\d)\s*[\r\n]\s*(\d)/.exec(text) ?? [];
  if (after <= before) return false;
  try {
    return Boolean(header.parseRule(ruleText(text)));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
