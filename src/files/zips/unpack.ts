// Takes one file out of a zip, with the rules that lie beside it. Nothing is written, and no script is run.
import { createHash } from 'node:crypto';
import { RuleFileAlone } from '../../formats/states/ruleFiles';
import type { PatternFile } from '../../formats/PatternFile';
import { readPattern } from '../../formats/read';
import { decode, textBytes } from '../../formats/text/encoding';
import { InputError, quoted } from '../../InputError';
import { parseAnyRule } from '../../life/notation/ruleAndGrid';
import type { RuleFinder } from '../../life/states/parse';
import { MAX_RULE_FILE_BYTES } from '../../life/states/ruleFile/FileRule';
import { kindOfName } from '../fileKinds';
import { withoutExtension } from '../fileTitle';
import { namedRule } from '../namedRules';
import { withoutGzip } from '../openPattern';
import { contentsOf, filesOfKind, shownFiles, type Contents } from './contents';
import { EntryNeeded, holdsMany } from './EntryNeeded';
import { isZip } from './isZip';
import { baseOf, folderOf, inQuotes, searchNames, tidyName } from './names';
import { Zip, type ZipFile } from './Zip';

export interface ZipListing {
  /** The same for the same bytes. */
  readonly id: string;
  readonly kind: Contents['kind'];
  readonly entries: readonly Pick<ZipFile, 'name' | 'size'>[];
}

export function listZip(bytes: Uint8Array): ZipListing {
  const { kind, entries } = contentsOf(new Zip(bytes));
  const id = createHash('sha256').update(bytes).digest('base64url').slice(0, 22);
  return { id, kind, entries: entries.map(({ name, size }) => ({ name, size })) };
}

const namesOf = (files: readonly ZipFile[]): string[] => files.map(({ name }) => name);

/** A name may leave out its folders, its extension and its capitals, as long as it fits only one. */
function chosenIn(zip: Zip, entry: string | undefined): ZipFile {
  const wanted = tidyName(entry ?? '');
  const exact = shownFiles(zip).find(({ name }) => name === wanted);
  if (exact) return exact;
  const { kind, entries } = contentsOf(zip);
  if (!wanted) {
    if (entries.length === 1) return entries[0];
    throw new EntryNeeded(holdsMany(kind, entries.length), namesOf(entries), 'Unzip it, or upload it.');
  }
  const ending = `/${wanted.toLowerCase()}`;
  const fitting = entries.filter(({ name }) =>
    [name, withoutExtension(name)].some((form) => `/${form.toLowerCase()}`.endsWith(ending)),
  );
  if (fitting.length === 1) return fitting[0];
  if (fitting.length > 1)
    throw new EntryNeeded(`The zip has more than one ${quoted(wanted)}`, namesOf(fitting));
  const alike = searchNames(entries, wanted);
  throw new EntryNeeded(
    `The zip has no ${quoted(wanted)}, but it has`,
    namesOf(alike.length > 0 ? alike : entries),
  );
}

/** The files of its own folder, then of each folder above it, then the rest. */
function nearestTo({ name }: ZipFile, files: ZipFile[]): ZipFile[] {
  const nearness = (file: ZipFile): number =>
    name.startsWith(folderOf(file.name)) ? folderOf(file.name).length : -1;
  return files.toSorted((a, b) => nearness(b) - nearness(a));
}

function rulesNear(zip: Zip, chosen: ZipFile): RuleFinder {
  const files = nearestTo(chosen, [...filesOfKind(zip, 'rule'), ...filesOfKind(zip, 'appearance')]);
  function textOf(fileName: string): string | undefined {
    const file = files.find(({ name }) => baseOf(name).toLowerCase() === fileName.toLowerCase());
    return file && decode(textBytes(zip.read(file, MAX_RULE_FILE_BYTES)));
  }
  return (name) => namedRule(textOf, name);
}

function refuseScript({ name }: ZipFile): void {
  if (kindOfName(name) === 'script')
    throw new InputError(`${inQuotes(name)} is a script, and scripts are not run.`);
}

export interface Unpacked extends PatternFile {
  /** The name of the file that was opened, without its folders. */
  readonly fileName: string;
  /** Finds the zip's rules. */
  readonly find: RuleFinder;
}

/** The zip's own rules come before those that `others` finds. */
export function openZip(bytes: Uint8Array, entry?: string, others?: RuleFinder): Unpacked {
  const zip = new Zip(bytes);
  const chosen = chosenIn(zip, entry);
  refuseScript(chosen);
  const [fileName, own] = [baseOf(chosen.name), rulesNear(zip, chosen)];
  const [script] = nearestTo(chosen, filesOfKind(zip, 'script'));
  const isBeside = script && folderOf(script.name) === folderOf(chosen.name);
  const notices = isBeside ? [`The zip's script ${inQuotes(baseOf(script.name))} was not run.`] : [];

  let lacksRule = false;
  const find: RuleFinder = (name) => {
    const rule = own(name) ?? others?.(name);
    lacksRule = !rule;
    return rule;
  };
  const content = zip.read(chosen);
  try {
    if (kindOfName(fileName) === 'rule' && own(withoutExtension(fileName)))
      throw new RuleFileAlone(parseAnyRule(withoutExtension(fileName), own), notices);
    if (isZip(content))
      throw new InputError('It is a zip inside a zip.', { advice: 'Unzip the outer one first.' });
    const file = readPattern(withoutGzip(content), find);
    return { ...file, notices: [...file.notices, ...notices], fileName, find: own };
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof RuleFileAlone) throw error;
    error.message = `In ${inQuotes(chosen.name)}: ${error.message}`;
    if (lacksRule && script)
      error.message += ` The zip may need its script ${inQuotes(script.name)} to make the rule, and scripts are not run.`;
    throw error;
  }
}
