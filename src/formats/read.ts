// Recognises a file by its content, wherever in a message the pattern starts.
import { InputError, quoted } from '../InputError';
import { traitsOf } from '../life/pattern/traits';
import type { RuleFinder } from '../life/states/parse';
import { SAMPLE_BYTES, textBytes } from './text/encoding';
import { FileHeader } from './FileHeader';
import type { Format, TextLine, Start } from './Format';
import { formatHeadedBy, FORMATS } from './formats';
import { Lines } from './text/Lines';
import type { PatternFile } from './PatternFile';
import { readRest } from './text/rest';
import { FENCE, isComment, nextRuleFile } from './text/signatures';
import { readWithRuleFiles } from './states/ruleFiles';
import { unwrap } from './text/unwrap';

/** How many lines, other than comments, may come before a pattern. */
const MAX_LINES_BEFORE = 5000;
/** From the end of a text. It leaves room for the largest rule file. */
const MAX_RULE_DISTANCE = 2 ** 22;
const GOLLY_SCRIPT = /^(local \w+ = golly\(\)|import golly\b|from (golly|glife)\S* import )/;
const NAME = /^(?=.*\p{L})[\p{L}\d '_.-]{1,80}$/u;

/** Reads a pattern in any format, or throws an InputError that names the cause. `find` looks up rule files. */
export function readPattern(input: Uint8Array | string, find?: RuleFinder): PatternFile {
  const { bytes, isWebPage } = unwrap(textBytes(input));
  let ruleFile = nextRuleFile(bytes.subarray(0, SAMPLE_BYTES));
  // The end of a long text is searched only if its rule is not plain, or it cannot be read.
  const hasLaterRuleFile = (): boolean =>
    (ruleFile = nextRuleFile(bytes, bytes.length - MAX_RULE_DISTANCE)) >= 0;
  if (ruleFile < 0) {
    try {
      const file = readFirst(bytes, find) ?? refuse(bytes, isWebPage);
      if (!traitsOf(file.world.rule).numbersStates || !hasLaterRuleFile()) return file;
    } catch (error) {
      if (!(error instanceof InputError) || !hasLaterRuleFile()) throw error;
    }
  }
  return readWithRuleFiles(bytes, ruleFile, (rest, own) =>
    readFirst(rest, (name) => own(name) ?? find?.(name)),
  );
}

function readFirst(bytes: Uint8Array, find?: RuleFinder): PatternFile | undefined {
  const { lines, headed } = linesUpToHeader(bytes);
  // A script's scraps of RLE are only parts of what it builds.
  if (!headed && lines.some(({ text }) => GOLLY_SCRIPT.test(text)))
    throw new InputError(
      'This is a script for Golly, and scripts are not run. Run it there, and save the pattern.',
    );
  const found = headed ? recogniseHeaded(headed, lines, bytes) : recognise(FORMATS, lines, bytes);
  if (!found) return undefined;

  const [format, start] = found;
  const header = new FileHeader(find);
  const skipped = lines.find(({ from, text }) => from < start.from && !text.startsWith(FENCE));
  if (skipped) header.skipText(Lines.around(bytes, skipped.start));
  const pattern = format.read(bytes, start, header);
  readRest(bytes, format, header);
  return header.finish(pattern);
}

function linesUpToHeader(bytes: Uint8Array): { lines: TextLine[]; headed?: Format } {
  const [cursor, comments] = [new Lines(bytes), new FileHeader()];
  const lines: TextLine[] = [];
  for (let others = 0; others < MAX_LINES_BEFORE && cursor.next();) {
    const { start, indent } = cursor;
    const text = cursor.text();
    const headed = formatHeadedBy(text, others === 0);
    const line = { text, from: start - indent, start, isComment: !headed && isComment(text) };
    lines.push(line);
    if (headed) return { lines, headed };
    // Taking each comment stops a file of endless ones at the limit.
    if (line.isComment) comments.take(cursor);
    else others++;
  }
  return { lines };
}

function recognise(
  formats: readonly Format[],
  lines: TextLine[],
  bytes: Uint8Array,
): [Format, Start] | undefined {
  for (const format of formats) {
    const start = format.recognise(lines, bytes);
    if (start) return [format, start];
  }
  return undefined;
}

/** A header is the surest sign, but a pattern in an earlier code block comes before it. */
function recogniseHeaded(format: Format, lines: TextLine[], bytes: Uint8Array): [Format, Start] | undefined {
  const fence = lines.findLastIndex(({ text }) => text.startsWith(FENCE));
  const formats = format.yieldsTo ? [format.yieldsTo, format] : [format];
  return recognise(FORMATS, lines.slice(0, fence + 1), bytes) ?? recognise(formats, lines, bytes);
}

function refuse(bytes: Uint8Array, isWebPage: boolean): never {
  if (isWebPage) throw new InputError('This is a web page (HTML) with no pattern in it.');
  const written = linesUpToHeader(bytes).lines.filter(({ text }) => !text.startsWith(FENCE));
  if (written.length === 0) throw new InputError('The file is empty.');
  const line = written.find(({ isComment }) => !isComment);
  if (!line) throw new InputError('The file has comments but no cells.');
  const formats = FORMATS.map(({ label }) => label).join(', ');
  const cause =
    written.length === 1 && NAME.test(line.text)
      ? "is not a pattern's cells. If it is a name or an apgcode, look it up in the library"
      : `is in none of the formats (${formats})`;
  throw Lines.around(bytes, line.start).fault(`No pattern was found: ${quoted(line.text)} ${cause}`);
}
