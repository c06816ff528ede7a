import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, quoted } from '../InputError';
import { readBuiltIn, readBuiltIns } from './builtIns';
import type { Entry, Kind } from './Entry';
import { listFolder } from './folder';
import { Index, namesOf, nearestOf, periodOf, speedOf } from './Index';
import { lexiconBeside } from './lexicon/entries';
import { hasSpeed, type Speed } from './speeds';

const MAX_SUGGESTIONS = 3;
/** RLE, `soup:NAME` and the like are tried as names too, and should not cost a read of the Lexicon. */
const NOT_IN_LEXICON = /[!:]/;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export interface Filter {
  readonly query?: string;
  readonly kind?: Kind;
}

export interface FullFilter extends Filter {
  readonly period?: number;
  readonly speed?: Speed;
  readonly from?: Entry['from'];
}

function passes(entry: Entry, { kind, period, speed, from }: FullFilter): boolean {
  if ((kind && entry.kind !== kind) || (from && entry.from !== from)) return false;
  if (period && periodOf(entry) !== period) return false;
  const own = speed && speedOf(entry);
  return !speed || (!!own && hasSpeed(own, speed));
}

/**
 * The named patterns: the chosen ones that are built in, those of a user's folder, and the rest of the Life
 * Lexicon. A name is looked for in that order, and each set is listed on first need.
 */
export class Library {
  private readonly folder?: string;
  private knownBuiltIns?: Index;
  private knownListed?: Index;
  private knownLexicon?: Index;

  constructor(folder?: string) {
    if (folder === undefined) return;
    if (!isFolder(folder)) throw new InputError(`There is no folder ${quoted(folder)}.`, 'patterns');
    this.folder = resolve(folder);
  }

  /** By slug, name or alias, ignoring case, spaces, `_` and `-`. */
  find(name: string): Entry | undefined {
    const slug = name.toLowerCase().replace(/[\s_]/g, '-');
    const listed = readBuiltIn(slug) ?? this.builtIns.find(name) ?? this.listed.find(name);
    return listed ?? (NOT_IN_LEXICON.test(name) ? undefined : this.lexicon.find(name));
  }

  get(name: string): Entry {
    const entry = this.find(name);
    if (entry) return entry;
    const slugs = this.near(name)
      .slice(0, MAX_SUGGESTIONS)
      .map(({ slug }) => slug);
    const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(slugs);
    const hint = choices && ` Did you mean ${choices}?`;
    throw new InputError(`The library has no pattern called ${quoted(name)}.${hint}`, 'pattern');
  }

  /** Of the chosen patterns and the folder. Best matches first; without a query, in the order of KINDS. */
  search({ query = '', kind }: Filter): Entry[] {
    const index = kind && kind !== 'folder' ? this.builtIns : this.listed;
    return index.search(query).filter((entry) => !kind || entry.kind === kind);
  }

  /** The same, and then the rest of the Lexicon, which comes first only where the query is its whole name. */
  searchAll(filter: FullFilter): Entry[] {
    const { query = '', kind } = filter;
    const named = this.listed.find(query) ? undefined : this.lexicon.find(query);
    const found = [...(named ? [named] : []), ...this.search({ query, kind }), ...this.lexicon.search(query)];
    return [...new Set(found)].filter((entry) => passes(entry, filter));
  }

  /** What a query that finds nothing may mean: near names first, then what it finds with its words respelt. */
  suggest(filter: FullFilter & { query: string }): Entry[] {
    const { query } = filter;
    // A number is taken to be meant: p145 is no misspelling of p144.
    const digitsOf = (text: string): string => text.replace(/\D/g, '');
    const near = this.near(query).filter(
      (entry) =>
        passes(entry, filter) && namesOf(entry).some((name) => digitsOf(name).includes(digitsOf(query))),
    );
    const found =
      [...this.builtIns.respellings(query), ...this.lexicon.respellings(query)]
        .map((respelt) => this.searchAll({ ...filter, query: respelt }))
        .find(({ length }) => length > 0) ?? [];
    return [...new Set([...near.slice(0, MAX_SUGGESTIONS), ...found])];
  }

  /** Lists the folder now, so that no later call has to. */
  prepare(): void {
    if (this.folder) this.search({});
  }

  private near(name: string): Entry[] {
    return nearestOf(name, [this.listed, this.lexicon]);
  }

  private get lexicon(): Index {
    return (this.knownLexicon ??= lexiconBeside(this.listed));
  }

  private get builtIns(): Index {
    return (this.knownBuiltIns ??= new Index(readBuiltIns()));
  }

  private get listed(): Index {
    if (!this.folder) return this.builtIns;
    const { entries } = this.builtIns;
    return (this.knownListed ??= new Index([
      ...entries,
      ...listFolder(this.folder, entries.flatMap(namesOf)),
    ]));
  }
}
