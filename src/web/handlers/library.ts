import type { RequestHandler } from 'express';
import { isApgcode } from '../../analysis/objects/apgcode';
import { InputError, quoted } from '../../InputError';
import { KINDS, type Entry, type Kind } from '../../library/Entry';
import type { Library } from '../../library/Library';
import { isObjectSource } from '../../library/objectSource';
import { speedOfEntry } from '../../library/speeds';
import { choice, field, line, readFields, whole, type Values } from '../requests/fields';
import { wantsJson } from '../requests/negotiate';
import { libraryPath } from '../presenters/objectLinks';
import { favourites } from '../presenters/panels';
import { renderPage } from '../responses/views';

/** Without script a browser fetches every thumbnail at once, so the list comes in pages. */
const PAGE_SIZE = 48;

const SEARCH_FIELDS = {
  q: line('The search'),
  kind: choice('The kind', Object.keys(KINDS) as Kind[]),
  period: whole('The period', 1, 1e9),
  speed: field('The speed', (text) => {
    if (text.length <= 40 && speedOfEntry(text)) return text;
    throw new InputError(`The speed must be one such as c/2 or c/4 diagonal, not ${quoted(text)}.`);
  }),
  from: choice('The collection', ['lexicon']),
};

type Asked = Values<typeof SEARCH_FIELDS>;

const publicFacts = (entry: Entry): object => ({ ...entry, path: undefined, linkedApgcode: undefined });

const asksAnything = (asked: Asked): boolean => Object.values(asked).some(Boolean);

/** Until something is asked for, the rest of the Lexicon stays out of the way. */
function entriesFor(asked: Asked, library: Library): { found: Entry[]; isSuggested: boolean } {
  if (!asksAnything(asked)) {
    const first = favourites(library);
    const rest = library.search({}).filter(({ slug }) => !first.some((entry) => entry.slug === slug));
    return { found: [...first, ...rest], isSuggested: false };
  }
  const { q: query = '', speed, ...facts } = asked;
  const filter = { ...facts, query, speed: speedOfEntry(speed) };
  const found = library.searchAll(filter);
  const suggested = query && found.length === 0 && !isApgcode(query) ? library.suggest(filter) : [];
  return { found: [...found, ...suggested], isSuggested: suggested.length > 0 };
}

/** What there is to choose from. A period or a speed that was asked for stays chosen, though nothing has it. */
function choicesAmong(entries: Entry[], asked: Asked): object {
  const valuesOf = <Fact extends 'period' | 'speed'>(fact: Fact): NonNullable<Entry[Fact]>[] =>
    [...new Set([...entries, asked as Partial<Entry>].flatMap((one) => one[fact] ?? []))] as NonNullable<
      Entry[Fact]
    >[];
  const pace = (text: string): number => speedOfEntry(text)!.along / speedOfEntry(text)!.generations;
  return {
    kinds: Object.entries(KINDS).filter(([name]) => entries.some(({ kind }) => kind === name)),
    periods: valuesOf('period').sort((a, b) => a - b),
    speeds: valuesOf('speed').sort((a, b) => pace(b) - pace(a)),
    more: asksAnything(asked) ? 0 : entries.filter(({ from }) => from).length,
  };
}

export const index: RequestHandler = (req, res) => {
  const { library } = req.app.services;
  const { page = 1, ...asked } = readFields({ ...SEARCH_FIELDS, page: whole('The page', 1, 1e6) }, req.query);
  const { found, isSuggested } = entriesFor(asked, library);
  if (wantsJson(req))
    return void res.json(
      found.map((entry) => ({ ...publicFacts(entry), ...(isSuggested && { suggested: true }) })),
    );
  if (asked.q && isApgcode(asked.q)) return res.redirect(libraryPath(asked.q));
  // A dot would start an extension, and a range may be written either way.
  if (asked.q && isObjectSource(asked.q)) return res.redirect(libraryPath(asked.q.replaceAll('..', '-')));

  const link = (changes: Record<string, string | number>): string => {
    const query = Object.entries({ ...asked, ...changes }).filter(([, value]) => value);
    return `/library?${new URLSearchParams(query.map(([name, value]): [string, string] => [name, `${value}`]))}`;
  };
  const count = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const pages = { current: Math.min(page, count), count };
  renderPage(res, 'library', {
    title: 'Pattern library',
    asked,
    ...choicesAmong(library.searchAll({}), asked),
    entries: found.slice((pages.current - 1) * PAGE_SIZE, pages.current * PAGE_SIZE),
    total: found.length,
    isSuggested,
    pages,
    link,
  });
};

/** The dot in such a name as 25P3H1V0.1 starts no extension. */
export const dottedName: RequestHandler = (req, res, next) => {
  const name = String(req.params.name);
  const entry = /\.\d+$/.test(name) ? req.app.services.library.find(name) : undefined;
  return entry ? res.redirect(libraryPath(entry.slug)) : next();
};
