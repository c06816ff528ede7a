// The patterns that ship with the program. docs/library.md describes their files.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { PatternFile } from '../formats/PatternFile';
import { readPattern } from '../formats/read';
import { packagePath } from '../paths';
import { KINDS, type Entry, type Kind } from './Entry';

const FOLDER = ['src', 'library', 'patterns'];
const FACT = /^#C (Kind|Aliases|Year|Period|Speed|Lifespan|Tile): (.*)$/;

const pathOf = (slug: string): string => packagePath(...FOLDER, `${slug}.rle`);
const numberOf = (text?: string): number | undefined => (text === undefined ? undefined : Number(text));

function tileOf(text?: string): Entry['tile'] {
  if (!text) return undefined;
  const [width, height] = text.split('x').map(Number);
  return { width, height };
}

function readEntry(slug: string): Entry {
  const path = pathOf(slug);
  const facts: Record<string, string | undefined> = {};
  const rest: string[] = [];
  for (const line of readFileSync(path, 'utf8').split(/\r?\n/)) {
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
    path,
    open: (): PatternFile => readPattern(rest.join('\n')),
  };
}

/** Reads one file at most. A slug has no dot or slash, so it cannot name a file elsewhere. */
export function readBuiltIn(slug: string): Entry | undefined {
  return /^[a-z0-9-]+$/.test(slug) && existsSync(pathOf(slug)) ? readEntry(slug) : undefined;
}

/** Every built-in pattern, by kind and then by name. */
export function readBuiltIns(): Entry[] {
  const kinds = Object.keys(KINDS);
  return readdirSync(packagePath(...FOLDER))
    .filter((file) => file.endsWith('.rle'))
    .map((file) => readEntry(basename(file, '.rle')))
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.name.localeCompare(b.name, 'en'));
}
