import { stringify } from 'csv-stringify/sync';
import { soupSource } from './soup';
import { SAMPLES, type SearchResult } from './Tally';

export const CSV_NAME = 'soup-search.csv';

/** A row for each object, rarest first. */
export function csvOf({ objects, rule, symmetry }: SearchResult): string {
  const columns = [
    'apgcode',
    'name',
    'count',
    'rule',
    ...Array.from({ length: SAMPLES }, (_, at) => `soup${at + 1}`),
  ];
  const rows = objects
    .toReversed()
    .map(({ apgcode, name, count, samples }) => [
      apgcode,
      name,
      count,
      rule,
      ...samples.map((soup) => soupSource(soup, symmetry)),
    ]);
  return stringify(rows, { header: true, columns, record_delimiter: 'windows', escape_formulas: true });
}
