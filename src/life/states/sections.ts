// A rule file cut into its sections, each of which starts with a line such as @TABLE.
import { InputError, LimitError, quoted } from '../../InputError';
import { grouped } from '../notation/numbers';

/** Reading costs by the line, and a file of the largest size could have a million. */
export const MAX_RULE_FILE_LINES = 200_000;

/** A line without its comment, which is not blank. */
export interface RuleLine {
  readonly text: string;
  /** An error that names the rule and this line. */
  fault(cause: string, kind?: typeof InputError): InputError;
}

export interface Section {
  readonly heading: RuleLine;
  readonly lines: RuleLine[];
}

export const LINE_END = /\r\r?\n|[\r\n]/;

/** By name, such as TABLE, in the file's order. Only the first of each name counts. */
export function sectionsOf(text: string, name: string, firstLine: number): Map<string, Section> {
  const sections = new Map<string, Section>();
  let lines: RuleLine[] = [];
  const wholeLines = text.trimEnd().split(LINE_END, MAX_RULE_FILE_LINES + 1);
  if (wholeLines.length > MAX_RULE_FILE_LINES)
    throw new LimitError(
      `The rule ${quoted(name)} is over the limit of ${grouped(MAX_RULE_FILE_LINES)} lines.`,
    );
  wholeLines.forEach((whole, at) => {
    const uncommented = whole && whole.split('#', 1)[0].trim();
    if (!uncommented) return;
    const line: RuleLine = {
      text: uncommented,
      fault: (cause, kind = InputError) =>
        new kind(`In the rule ${quoted(name)}, ${cause} (line ${firstLine + at}).`),
    };
    const [, heading] = /^@([A-Z]+)/.exec(line.text) ?? [];
    if (heading) lines = [];
    else lines.push(line);
    if (heading && !sections.has(heading)) sections.set(heading, { heading: line, lines });
  });
  return sections;
}

/** The line that gives a setting, as in `n_states:4` or `num_states=4`, and what it gives. */
export function settingOf({ heading, lines }: Section, name: string): { line: RuleLine; value: string } {
  const form = new RegExp(`^${name}\\s*[:=]\\s*`, 'i');
  const line = lines.find(({ text }) => form.test(text));
  if (!line) throw heading.fault(`${heading.text.split(/\s/)[0]} does not give its ${name}`);
  return { line, value: line.text.replace(form, '') };
}

export function numberOf(section: Section, name: string, least: number, most: number): number {
  const { line, value } = settingOf(section, name);
  if (/^\d+$/.test(value) && +value >= least && +value <= most) return +value;
  throw line.fault(`${name} must be from ${least} to ${most}, not ${quoted(value)}`);
}
