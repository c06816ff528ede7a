import type { RequestHandler } from 'express';
import { isApgcode } from '../../analysis/objects/apgcode';
import { KINDS, type Entry, type Kind } from '../../library/Entry';
import { choice, line, readFields, whole } from '../requests/fields';
import { wantsJson } from '../requests/negotiate';
import { favourites } from '../presenters/panels';
import { renderPage } from '../responses/views';

/** Without script a browser fetches every thumbnail at once, so the list comes in pages. */
const PAGE_SIZE = 48;

const SEARCH_FIELDS = {
  q: line('The search'),
  kind: choice('The kind', Object.keys(KINDS) as Kind[]),
  page: whole('The page', 1, 1e6),
};

const publicFacts = (entry: Entry): object => ({ ...entry, path: undefined });

export const index: RequestHandler = (req, res) => {
  const { library } = req.app.services;
  const { q = '', kind, page = 1 } = readFields(SEARCH_FIELDS, req.query);
  const first = q || kind ? [] : favourites(library);
  const rest = library
    .search({ query: q, kind })
    .filter(({ slug }) => !first.some((entry) => entry.slug === slug));
  const suggested = q && rest.length === 0 && !isApgcode(q) ? library.suggest({ query: q, kind }) : [];
  const [found, isSuggested] = [[...first, ...rest, ...suggested], suggested.length > 0];
  if (wantsJson(req))
    return void res.json(
      found.map((entry) => ({ ...publicFacts(entry), ...(isSuggested && { suggested: true }) })),
    );
  if (isApgcode(q)) return res.redirect(`/library/${encodeURIComponent(q)}`);

  const link = (changes: Record<string, string | number>): string => {
    const query = Object.entries({ q, kind: kind ?? '', ...changes }).filter(([, value]) => value);
    return `/library?${new URLSearchParams(query.map(([name, value]): [string, string] => [name, `${value}`]))}`;
  };
  const kinds = Object.entries(KINDS).filter(([name]) => library.search({ kind: name as Kind }).length > 0);
  const count = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const pages = { current: Math.min(page, count), count };
  const entries = found.slice((pages.current - 1) * PAGE_SIZE, pages.current * PAGE_SIZE);
  const total = found.length;
  renderPage(res, 'library', {
    title: 'Pattern library',
    q,
    kind,
    kinds,
    entries,
    total,
    isSuggested,
    pages,
    link,
  });
};
