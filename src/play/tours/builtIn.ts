// The tours that ship with the program. Each is a file, NUMBER-SLUG.json, and the numbers give their order.
import { parseTour, type WrittenTour } from '../../tours/parse';
import { numberedFilesIn } from '../numberedFiles';

export const TOURS: readonly WrittenTour[] = numberedFilesIn('tours', 'texts').map(({ slug, json }) =>
  parseTour(slug, json),
);

export const tourNamed = (slug: string | undefined): WrittenTour | undefined =>
  TOURS.find((tour) => tour.slug === slug);
