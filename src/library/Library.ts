import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import damerauLevenshtein from 'damerau-levenshtein';
import { InputError, quoted } from '../InputError';
import { readBuiltIn, readBuiltIns } from './builtIns';
import { KINDS, type Entry, type Kind } from './Entry';
import { listFolder } from './folder';
import { keyOf } from './spelling';

const MAX_SUGGESTIONS = 3;

const namesOf = (entry: Entry): string[] => [entry.slug, entry.name, ...entry.aliases];
const keysOf = (entry: Entry): string[] => namesOf(entry).map(keyOf);

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Slugs come first, so that no other entry's name can hide one. */
function findIn(entries: Entry[], name: string): Entry | undefined {
  const key = keyOf(name);
  if (!key) return undefined;
  return (
    entries.find(({ slug }) => keyOf(slug) === key) ?? entries.find((entry) => keysOf(entry).includes(key))
  );
}

/** The entries that get a score, lowest first, and otherwise in their old order. */
function ranked(entries: Entry[], scoreOf: (entry: Entry) => number): Entry[] {
  return entries
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .filter(({ score }) => score < Infinity)
    .sort((a, b) => a.score - b.score)
    .map(({ entry }) => entry);
}

/** A whole name beats part of a name, which beats having each word somewhere in the entry. */
function relevance(entry: Entry, query: string): number {
  const [keys, key] = [keysOf(entry), keyOf(query)];
  if (keys.includes(key)) return 0;
  if (keys.some((name) => name.includes(key))) return 1;
  const { kind, description, discoverer, year, period, speed } = entry;
  const facts = [kind, KINDS[kind], description, discoverer, year, period && `period p${period}`, speed];
  const words = [...namesOf(entry), ...facts].join(' ').split(' ').map(keyOf).join(' ');
  return query.split(/\s+/).every((word) => words.includes(keyOf(word))) ? 2 : Infinity;
}

/** How far a mistyped or partial name is from a real one, or Infinity if it is nothing like it. */
function remoteness(typed: string, key: string): number {
  const allowed = Math.ceil(key.length / 4);
  const distance =
    Math.abs(typed.length - key.length) > allowed ? Infinity : damerauLevenshtein(typed, key).steps;
  if (distance <= allowed) return distance;
  return typed.length > 2 && key.includes(typed) ? allowed + 1 : Infinity;
}

/** The named patterns: those built in, and those of a user's folder. Each set is listed on first need. */
export class Library {
  private readonly folder?: string;
  private knownBuiltIns?: Entry[];
  private knownFiles?: Entry[];

  constructor(folder?: string) {
    if (folder === undefined) return;
    if (!isFolder(folder)) throw new InputError(`There is no folder ${quoted(folder)}.`, 'patterns');
    this.folder = resolve(folder);
  }

  /** By slug, name or alias, ignoring case, spaces, `_` and `-`. A built-in pattern wins over a file. */
  find(name: string): Entry | undefined {
    const slug = name.toLowerCase().replace(/[\s_]/g, '-');
    return readBuiltIn(slug) ?? findIn(this.builtIns, name) ?? findIn(this.files, name);
  }

  get(name: string): Entry {
    const entry = this.find(name);
    if (entry) return entry;
    const typed = keyOf(name);
    const near = ranked(this.entries, (other) =>
      Math.min(...keysOf(other).map((key) => remoteness(typed, key))),
    );
    const slugs = near.slice(0, MAX_SUGGESTIONS).map(({ slug }) => slug);
    const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(slugs);
    const hint = choices && ` Did you mean ${choices}?`;
    throw new InputError(`The library has no pattern called ${quoted(name)}.${hint}`, 'pattern');
  }

  /** Best matches first; without a query, in the order of KINDS. */
  search({ query = '', kind }: { query?: string; kind?: Kind }): Entry[] {
    const entries = kind && kind !== 'folder' ? this.builtIns : this.entries;
    const ofKind = entries.filter((entry) => !kind || entry.kind === kind);
    return keyOf(query) ? ranked(ofKind, (entry) => relevance(entry, query)) : ofKind;
  }

  private get entries(): Entry[] {
    return [...this.builtIns, ...this.files];
  }

  private get builtIns(): Entry[] {
    return (this.knownBuiltIns ??= readBuiltIns());
  }

  private get files(): Entry[] {
    return (this.knownFiles ??= this.folder ? listFolder(this.folder, this.builtIns.flatMap(namesOf)) : []);
  }
}
