import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../paths';

/** The files NUMBER-SLUG.json of a folder under src/, in the order of their names. */
export function numberedFilesIn(...folder: string[]): { number: number; slug: string; json: string }[] {
  return readdirSync(packagePath('src', ...folder))
    .sort()
    .flatMap((file) => {
      const [, number, slug] = /^(\d+)-([a-z\d-]+)\.json$/.exec(file) ?? [];
      if (!slug) return [];
      return {
        number: Number(number),
        slug,
        json: readFileSync(packagePath('src', ...folder, file), 'utf8'),
      };
    });
}
