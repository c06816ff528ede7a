import { keyOf, wordKeysOf } from '../display/nameKeys';
import { KINDS, type Entry } from './Entry';
import { nearest } from './spelling';

const PERIOD = /(?<![\p{L}\d])p(?:eriod)?[\s_:=-]*(\d+)/iu;
const SPEED = /(?<![\p{L}\d])\d*c\/\d+/iu;

/** An entry as it is matched. */
interface Indexed {
  readonly entry: Entry;
  readonly keys: string[];
  /** The key of each word in its names and facts. */
  readonly words: string;
  readonly period?: number;
  readonly speed?: string;
}

export const namesOf = (entry: Entry): string[] => [entry.slug, entry.name, ...entry.aliases];

const periodIn = (text: string): number | undefined =>
  PERIOD.test(text) ? +PERIOD.exec(text)![1] : undefined;
const speedIn = (text = ''): string | undefined => SPEED.exec(text)?.[0].toLowerCase();

function indexed(entry: Entry): Indexed {
  const { kind, description, discoverer, year, period, speed } = entry;
  const facts = [kind, KINDS[kind], description, discoverer, year, period && 'period', speed];
  return {
    entry,
    keys: [...new Set(namesOf(entry).map(keyOf))],
    words: wordKeysOf([...namesOf(entry), ...facts].join(' ')),
    // A file states its period only in its name.
    period: kind === 'folder' ? periodIn(entry.name) : period,
    speed: speedIn(speed),
  };
}

/**
 * Scores entries for a query, lowest best. A period or a speed must be the entry's own. In the rest of the
 * query a whole name beats part of a name, which beats having each word somewhere in the entry.
 */
function relevanceTo(query: string): (indexed: Indexed) => number {
  const [period, speed] = [periodIn(query), speedIn(query)];
  const rest = query.replace(PERIOD, ' ').replace(SPEED, ' ');
  const [whole, part] = [keyOf(query), keyOf(rest)];
  const asked = [...new Set(wordKeysOf(rest).split(/\s+/))];
  return ({ keys, words, ...facts }) => {
    if (keys.includes(whole)) return 0;
    if ((period !== undefined && facts.period !== period) || (speed && facts.speed !== speed))
      return Infinity;
    if (keys.some((key) => key.includes(part))) return 1;
    return asked.every((word) => words.includes(word)) ? 2 : Infinity;
  };
}

/** Entries with their spellings worked out once, since a folder may have tens of thousands. */
export class Index {
  private readonly all: Indexed[];
  private readonly byKey = new Map<string, Entry>();

  /** Slugs come first, so that no other entry's name can hide one. Otherwise the earlier entry wins. */
  constructor(readonly entries: Entry[]) {
    this.all = entries.map(indexed);
    for (const { entry, keys } of this.all) this.byKey.set(keys[0], entry);
    for (const { entry, keys } of this.all) {
      for (const key of keys) if (key && !this.byKey.has(key)) this.byKey.set(key, entry);
    }
  }

  find(name: string): Entry | undefined {
    return this.byKey.get(keyOf(name));
  }

  /** Best matches first, and otherwise in their old order. */
  search(query: string): Entry[] {
    const scores = this.all.map(relevanceTo(query));
    return [0, 1, 2].flatMap((score) => this.entries.filter((_, at) => scores[at] === score));
  }

  /** The entries that a mistyped or partial name may mean, likeliest first. */
  near(name: string): Entry[] {
    const keys = nearest(keyOf(name), [...this.byKey.keys()]);
    return [...new Set(keys.map((key) => this.byKey.get(key)!))];
  }
}
