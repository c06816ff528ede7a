import { keyOf, wordKeysOf } from '../display/nameKeys';
import { KINDS, type Entry } from './Entry';
import { hasSpeed, speedOfEntry, takeSpeed, type Speed } from './speeds';
import { nearest } from './spelling';

const PERIOD = /(?<![\p{L}\d])p(?:eriod)?[\s_:=-]*(\d+)/iu;
/** Shorter words are too near too many others, and each correction costs a pass over every word. */
const WORD = /\p{L}{4,}/gu;
const MOST_CORRECTIONS = 3;

/** An entry as it is matched. */
interface Indexed {
  readonly entry: Entry;
  readonly keys: string[];
  /** The key of each word in its names and facts. */
  readonly words: string;
  readonly period?: number;
  readonly speed?: Speed;
}

export const namesOf = (entry: Entry): string[] => [entry.slug, entry.name, ...entry.aliases];

const periodIn = (text: string): number | undefined =>
  PERIOD.test(text) ? +PERIOD.exec(text)![1] : undefined;

// A file states its period and its speed only in its name.
export const periodOf = ({ kind, name, period }: Entry): number | undefined =>
  kind === 'folder' ? periodIn(name) : period;

export const speedOf = ({ kind, name, speed }: Entry): Speed | undefined =>
  kind === 'folder' ? takeSpeed(name).speed : speedOfEntry(speed);

function indexed(entry: Entry, otherNames: string[] = []): Indexed {
  const names = [...namesOf(entry), ...otherNames];
  const { kind, description, discoverer, year, period, speed } = entry;
  const facts = [kind, KINDS[kind], description, discoverer, year, period && 'period', speed];
  return {
    entry,
    keys: [...new Set(names.map(keyOf))],
    words: wordKeysOf([...names, ...facts].join(' ')),
    period: periodOf(entry),
    speed: speedOf(entry),
  };
}

/**
 * Scores entries for a query, lowest best. A period or a speed must be the entry's own. In the rest of the
 * query a whole name beats part of a name, which beats having each word somewhere in the entry.
 */
function relevanceTo(query: string): (indexed: Indexed) => number {
  const period = periodIn(query);
  const { speed, rest } = takeSpeed(query.replace(PERIOD, ' '));
  const [whole, part] = [keyOf(query), keyOf(rest)];
  const asked = [...new Set(wordKeysOf(rest).split(/\s+/))];
  return ({ keys, words, ...facts }) => {
    if (keys.includes(whole)) return 0;
    if (period !== undefined && facts.period !== period) return Infinity;
    if (speed && !(facts.speed && hasSpeed(facts.speed, speed)))
      // It may be run into a name, as in 2c5ship.rle.
      return keys.some((key) => key.includes(whole)) && !facts.speed ? 2 : Infinity;
    if (keys.some((key) => key.includes(part))) return 1;
    return asked.every((word) => words.includes(word)) ? 2 : Infinity;
  };
}

/** Entries with their spellings worked out once, since a folder may have tens of thousands. */
export class Index {
  private readonly all: Indexed[];
  private readonly byKey = new Map<string, Entry>();
  private vocabulary?: string[];

  /** Slugs come first, so that no other entry's name can hide one. Otherwise the earlier entry wins. */
  constructor(
    readonly entries: Entry[],
    otherNames?: Map<Entry, string[]>,
  ) {
    this.all = entries.map((entry) => indexed(entry, otherNames?.get(entry)));
    for (const { entry, keys } of this.all) this.byKey.set(keys[0], entry);
    for (const { entry, keys } of this.all) {
      for (const key of keys) if (key && !this.byKey.has(key)) this.byKey.set(key, entry);
    }
  }

  find(name: string): Entry | undefined {
    return this.byKey.get(keyOf(name));
  }

  /** Best matches first, and otherwise in their old order. A blank query matches all. */
  search(query: string): Entry[] {
    if (!keyOf(query)) return this.entries;
    const scores = this.all.map(relevanceTo(query));
    return [0, 1, 2].flatMap((score) => this.entries.filter((_, at) => scores[at] === score));
  }

  /** The query with the words that no entry has replaced by near ones, likeliest first. */
  respellings(query: string): string[] {
    const known = (this.vocabulary ??= [
      ...new Set(this.all.flatMap(({ words }) => words.match(WORD) ?? [])),
    ]);
    const unknown = (query.match(WORD) ?? []).filter(
      (word) => !known.some((other) => other.includes(keyOf(word))),
    );
    const choices = new Map(
      unknown.slice(0, MOST_CORRECTIONS).map((word) => [word, nearest(keyOf(word), known)]),
    );
    const queries = [0, 1, 2].map((rank) =>
      query.replace(WORD, (word) => choices.get(word)?.[rank] ?? choices.get(word)?.[0] ?? word),
    );
    return [...new Set(queries)].filter((respelt) => respelt !== query);
  }

  /** Every name's key. */
  get keys(): string[] {
    return [...this.byKey.keys()];
  }
}

/** The entries that a mistyped or partial name may mean, likeliest first. An earlier index wins a tie. */
export function nearestOf(name: string, indexes: Index[]): Entry[] {
  const keys = nearest(
    keyOf(name),
    indexes.flatMap((index) => index.keys),
  );
  return [...new Set(keys.map((key) => indexes.map((index) => index.find(key)).find(Boolean)!))];
}
