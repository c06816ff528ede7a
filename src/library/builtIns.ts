// The patterns that ship with the program. docs/library.md describes their files.
import type { PatternFile } from '../formats/PatternFile';
import { readPattern } from '../formats/read';
import { allSlugs, hasFile, pathOf, textOf } from './builtInFiles';
import { byKindAndName, type Entry, type Kind } from './Entry';

const FACT = /^#C (Kind|Aliases|Year|Period|Speed|Lifespan|Tile): (.*)$/;

const numberOf = (text?: string): number | undefined => (text === undefined ? undefined : Number(text));

function tileOf(text?: string): Entry['tile'] {
  if (!text) return undefined;
  const [width, height] = text.split('x').map(Number);
  return { width, height };
}

function readEntry(slug: string): Entry {
  const facts: Record<string, string | undefined> = {};
  const rest: string[] = [];
  for (const line of textOf(slug).split(/\r?\n/)) {
    const fact = FACT.exec(line);
    if (fact) facts[fact[1]] = fact[2];
    else rest.push(line);
  }
  const tagged = (tag: string): string =>
    rest
      .filter((line) => line.startsWith(`${tag} `))
      .map((line) => line.slice(tag.length + 1))
      .join(' ');

  return {
    slug,
    name: tagged('#N'),
    aliases: facts.Aliases?.split(', ') ?? [],
    kind: facts.Kind as Kind,
    description: tagged('#C'),
    discoverer: tagged('#O') || undefined,
    year: numberOf(facts.Year),
    period: numberOf(facts.Period),
    speed: facts.Speed,
    lifespan: numberOf(facts.Lifespan),
    tile: tileOf(facts.Tile),
    rule: facts.Kind === 'other-rule' ? /^x = .*rule = ([^:\s]+)/m.exec(rest.join('\n'))![1] : undefined,
    path: pathOf(slug),
    open: (): PatternFile => readPattern(rest.join('\n')),
  };
}

/** Reads one file at most. */
export function readBuiltIn(slug: string): Entry | undefined {
  return hasFile(slug) ? readEntry(slug) : undefined;
}

export const readBuiltIns = (): Entry[] => byKindAndName(allSlugs().map(readEntry));
