// Which of a zip's files a person would want to open.
import { MEGABYTE } from '../../formats/limits';
import { readPattern } from '../../formats/read';
import { InputError } from '../../InputError';
import { kindOfName, type FileKind } from '../fileKinds';
import { withoutExtension } from '../fileTitle';
import { baseOf, inQuotes } from './names';
import type { Zip, ZipFile } from './Zip';

const HIDDEN = /(^|\/)(__MACOSX\/|\.[^./])|(^|\/)(Thumbs\.db|desktop\.ini)$/i;
const PROSE = /read.?me|licen[cs]e|copying|changelog|\.(c|cpp|h|java|css|xml|docx?|odt|rtf|exe)$/i;
/** Word's and its relatives', OpenDocument's and EPUB's, and Apple's. */
const PART_OF_DOCUMENT = /^(\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/;

/** Files such as .txt are read to see whether they are patterns. Any more, or any larger, are taken to be. */
const MOST_TRIED = 50;
const MOST_TRIED_BYTES = MEGABYTE / 4;

const byName = new Intl.Collator('en', { numeric: true });

export const shownFiles = (zip: Zip): ZipFile[] => zip.files.filter(({ name }) => !HIDDEN.test(name));

export const filesOfKind = (zip: Zip, kind: FileKind | undefined): ZipFile[] =>
  shownFiles(zip).filter(({ name }) => kindOfName(name) === kind);

function mayBePattern(zip: Zip, file: ZipFile): boolean {
  if (file.size > MOST_TRIED_BYTES || /\.gz$/i.test(file.name)) return true;
  let bytes: Uint8Array | undefined;
  let namesRule = false;
  try {
    bytes = zip.read(file);
    readPattern(bytes, () => void (namesRule = true));
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // One that cannot be unpacked stays, so that opening it says why.
    return namesRule || !bytes;
  }
}

function patternsIn(zip: Zip): ZipFile[] {
  const others = filesOfKind(zip, undefined).filter(({ name }) => !PROSE.test(baseOf(name)));
  return [
    ...filesOfKind(zip, 'pattern'),
    ...others.filter((file, count) => count >= MOST_TRIED || mayBePattern(zip, file)),
  ];
}

/** One file for each rule. */
function rulesIn(zip: Zip): ZipFile[] {
  const files = filesOfKind(zip, 'rule').filter(({ name }) => !/-shared\.rule$/i.test(name));
  // Later ones replace earlier ones, and .rule comes before .table and .tree.
  files.sort((a, b) => byName.compare(b.name, a.name));
  return [...new Map(files.map((file) => [withoutExtension(file.name), file])).values()];
}

function refuse(zip: Zip): never {
  const [script] = filesOfKind(zip, 'script');
  const [archive] = [...filesOfKind(zip, 'zip'), ...filesOfKind(zip, 'archive')];
  if (archive)
    throw new InputError(`The zip has no pattern, but holds another archive, ${inQuotes(archive.name)}.`, {
      advice: 'Unzip it, and open what is inside.',
    });
  if (script)
    throw new InputError(`The zip needs its script ${inQuotes(script.name)}, and scripts are not run.`, {
      advice: 'Run it in Golly, save the pattern, and open that.',
    });
  const [first] = shownFiles(zip);
  throw new InputError(
    first
      ? `The zip has no pattern or rule, only such files as ${inQuotes(first.name)}.`
      : 'The zip is empty.',
  );
}

export interface Contents {
  readonly kind: 'pattern' | 'rule';
  /** At least one, in the order of their names. */
  readonly entries: readonly ZipFile[];
}

/** Its patterns, or its rules if it has none. */
export function contentsOf(zip: Zip): Contents {
  if (zip.files.some(({ name }) => PART_OF_DOCUMENT.test(name)))
    throw new InputError('The file is a word-processor document or a spreadsheet, not a pattern.', {
      advice: 'Copy the pattern out of it, or save it as plain text or CSV.',
    });
  const patterns = patternsIn(zip);
  const [kind, entries] =
    patterns.length > 0 ? (['pattern', patterns] as const) : (['rule', rulesIn(zip)] as const);
  if (entries.length === 0) refuse(zip);
  return { kind, entries: entries.toSorted((a, b) => byName.compare(a.name, b.name)) };
}
