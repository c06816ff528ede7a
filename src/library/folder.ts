// A user's own folder of patterns. It is listed by name alone; no file is read until it is opened.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { keyOf, slugOf } from '../display/nameKeys';
import { kindOfName } from '../files/fileKinds';
import { withoutExtension } from '../files/fileTitle';
import { openPatternAt } from '../files/openPattern';
import type { Entry } from './Entry';

/** Formats are recognised by content, so a file counts unless its name says that it is something else. */
const mayBePattern = (name: string): boolean => [undefined, 'pattern', 'zip'].includes(kindOfName(name));

/** A broken link or a locked folder must not hide the rest of the library. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Paths from `root`, shallowest first. Links are followed, but no folder is entered twice. */
function filesUnder(root: string): string[] {
  const files: string[] = [];
  const entered = new Set<string>();
  const top = unlessUnreadable(() => realpathSync(root));
  const folders = [''];
  for (const folder of folders) {
    const real = unlessUnreadable(() => join(realpathSync(join(root, folder)), sep));
    // A link to a folder above the top is a loop too.
    if (!real || entered.has(real) || (folder && top?.startsWith(real))) continue;
    entered.add(real);
    const names = unlessUnreadable(() => readdirSync(real)) ?? [];
    for (const name of names.sort()) {
      const stats = name.startsWith('.') ? undefined : unlessUnreadable(() => statSync(join(real, name)));
      if (stats?.isDirectory()) folders.push(posix.join(folder, name));
      else if (stats?.isFile() && mayBePattern(name)) files.push(posix.join(folder, name));
    }
  }
  return files;
}

/** Hands out a file's bare name if that is free, else with its folders in front, else with a number too. */
function slugMaker(reserved: string[]): (name: string, place: string) => string {
  const taken = new Set(reserved.map(keyOf));
  const counts = new Map<string, number>();
  return (name, place) => {
    let slug = slugOf(name);
    while (!slug || taken.has(keyOf(slug))) {
      const long = slugOf(`${place} ${name}`) || 'pattern';
      const count = (counts.get(long) ?? 0) + 1;
      counts.set(long, count);
      slug = count > 1 ? `${long}-${count}` : long;
    }
    taken.add(keyOf(slug));
    return slug;
  };
}

/** The folder's patterns, with slugs that are none of the `reserved` names. */
export function listFolder(root: string, reserved: string[]): Entry[] {
  const freeSlug = slugMaker(reserved);
  // Zips come last, so that one never takes the name of a pattern that was unzipped from it.
  const rank = (file: string): number => Number(kindOfName(file) === 'zip');
  const files = filesUnder(root).sort((a, b) => rank(a) - rank(b));
  return files.map((file) => {
    const { dir, base } = posix.parse(file);
    const name = withoutExtension(base);
    const path = join(root, file);
    return {
      slug: freeSlug(name, dir),
      name,
      aliases: base === name ? [] : [base],
      kind: 'folder',
      description: `The file ${file} in your folder.`,
      path,
      open: () => openPatternAt(path),
    };
  });
}
