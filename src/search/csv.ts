import type { Row } from '../formats/spreadsheet';
import { soupSource } from './soup';
import { SAMPLES, type SearchResult } from './Tally';

export const CSV_NAME = 'soup-search';

/** The headings, then a row for each object, rarest first. */
export function csvRowsOf({ objects, rule, symmetry }: SearchResult): Row[] {
  const places = [...Array(SAMPLES).keys()];
  const rows = objects.toReversed().map(({ apgcode, name, count, samples }) => {
    const soups = places.map((at) => samples[at] && soupSource(samples[at], symmetry));
    return [apgcode, name, count, rule, ...soups];
  });
  return [['apgcode', 'name', 'count', 'rule', ...places.map((at) => `soup${at + 1}`)], ...rows];
}
