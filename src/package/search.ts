import type { Names } from '../library/Names';
import { searchBatch } from '../search/batch';
import { parsePlan } from '../search/plan';
import { runSearch, type Searcher } from '../search/search';
import { withNames, type SearchResult } from '../search/Tally';
import { checkOptionTypes, checkSignal } from './checks';
import type * as Public from './public';
import { nextTurn, SLICE_MS } from './turns';

const searcher: Searcher = (batch) => nextTurn().then(() => searchBatch(batch));

export async function searchNamed(names: Names, options: Public.SearchOptions): Promise<SearchResult> {
  checkOptionTypes(options, {
    soups: 'number or bigint',
    seed: 'string',
    from: 'number or bigint',
    symmetry: 'string',
    rule: 'string',
    signal: 'object',
    onProgress: 'function',
  });
  const { signal, onProgress, soups, from, ...terms } = options;
  checkSignal(signal);
  const plan = parsePlan({ ...terms, soups: soups?.toString(), from: from?.toString() });
  const result = await runSearch(plan, searcher, {
    batchMilliseconds: SLICE_MS,
    signal,
    onProgress: (tally) => onProgress?.(tally.soups),
  });
  return withNames(result, (apgcode) => names.nameOf(apgcode));
}
