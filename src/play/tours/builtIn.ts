// The tours that ship with the program. Each is a file, NUMBER-SLUG.json, and the numbers give their order.
import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../paths';
import { parseTour, type WrittenTour } from '../../tours/parse';

const FOLDER = ['src', 'tours', 'texts'];

export const TOURS: readonly WrittenTour[] = readdirSync(packagePath(...FOLDER))
  .sort()
  .flatMap((file) => {
    const slug = /^\d+-([a-z\d-]+)\.json$/.exec(file)?.[1];
    return slug ? [parseTour(slug, readFileSync(packagePath(...FOLDER, file), 'utf8'))] : [];
  });

export const tourNamed = (slug: string | undefined): WrittenTour | undefined =>
  TOURS.find((tour) => tour.slug === slug);
