import { setImmediate as nextTurn } from 'node:timers/promises';
import { searchBatch } from '../../src/search/batch';
import { parsePlan, restOf } from '../../src/search/plan';
import { SEARCH_RESULT } from '../../src/search/resultSchema';
import { runSearch } from '../../src/search/search';
import { Tally } from '../../src/search/Tally';

const plan = parsePlan({ soups: '150', from: '995', seed: 'split' });
const inOrder = async (batch) => searchBatch(batch);

/** Later batches often overtake earlier ones. */
async function outOfOrder(batch) {
  for (let turns = (7 * batch.from) % 5; turns >= 0; turns--) await nextTurn();
  return searchBatch(batch);
}

function sumOf(results) {
  const tally = new Tally(results[0]);
  for (const result of results) tally.add(result);
  return tally.result();
}

const whole = sumOf([searchBatch({ ...plan, lifespanToBeat: 0 })]);

test.each([
  [1, 200],
  [3, 0],
  [8, 5],
])('%i threads, with batches of %i ms, give what one batch does', async (threads, batchMilliseconds) => {
  expect(await runSearch(plan, outOfOrder, { threads, batchMilliseconds })).toEqual(whole);
});

test('parts add up to the whole in any order', async () => {
  const [a, b, c] = await Promise.all(
    [
      { from: 995, soups: 3 },
      { from: 998, soups: 100 },
      { from: 1098, soups: 47 },
    ].map((range) => runSearch({ ...plan, ...range }, inOrder)),
  );
  expect(sumOf([c, a]).ranges).toEqual([...a.ranges, ...c.ranges]);
  expect(sumOf([a, b, c])).toEqual(whole);
  expect(sumOf([b, sumOf([c, a])])).toEqual(whole);
});

test('a stopped search has one unbroken range, and the rest completes it', async () => {
  const stop = new AbortController();
  async function losingOne(batch) {
    if (batch.from !== plan.from + 40) return outOfOrder(batch);
    // The other threads get ahead of it first.
    for (let turns = 0; turns < 30; turns++) await nextTurn();
    stop.abort();
    throw new Error('Its thread was ended.');
  }
  const part = await runSearch(plan, losingOne, { threads: 4, batchMilliseconds: 0, signal: stop.signal });
  expect(part.ranges).toEqual([{ from: plan.from, soups: 40 }]);
  expect(sumOf([part, await runSearch(restOf(plan, part), inOrder)])).toEqual(whole);
});

test('a search from soup 0 that is stopped in its trial keeps what that found', async () => {
  const stop = new AbortController();
  function stoppingAt3(batch) {
    if (batch.from === 3) stop.abort();
    return inOrder(batch);
  }
  const part = await runSearch({ ...plan, from: 0 }, stoppingAt3, {
    batchMilliseconds: 0,
    signal: stop.signal,
  });
  expect(part.ranges).toEqual([{ from: 0, soups: 4 }]);
});

test('a batch that fails is not passed over', async () => {
  const failing = (batch) => (batch.from > plan.from ? Promise.reject(new Error('lost')) : inOrder(batch));
  await expect(runSearch(plan, failing, { threads: 2 })).rejects.toThrow('lost');
});

test.each([
  [{ from: 0, soups: 1e9 }, 10],
  [{ from: 500, soups: 1e9 }, 10],
  [{ from: 3, soups: 2 }, 2],
])('under a rule that explodes, %j ends after %i soups and lists them', async (range, soups) => {
  expect(await runSearch({ ...plan, ...range, rule: 'B2/S' }, inOrder)).toMatchObject({
    explodes: true,
    ranges: [{ from: range.from, soups }],
    objects: [],
    unsettled: [...Array(soups).keys()].map((at) => `split${range.from + at}`),
  });
});

test.each([
  ['/2/3', 2, true],
  ['/2/3', 3, true],
  ['/2/3', 4, undefined],
  ['B3/S23', 2, undefined],
])('when %s loses one soup in %i, explodes is %s', async (rule, every, explodes) => {
  async function losing(batch) {
    const numbers = Array.from({ length: batch.soups }, (_, at) => batch.from + at);
    const unsettled = numbers.filter((number) => number % every === 0).map((number) => `life${number}`);
    const ranges = [{ from: batch.from, soups: batch.soups }];
    return { ...batch, ranges, objects: [], longestLived: [], unsettled, puffers: [] };
  }
  const result = await runSearch(parsePlan({ rule, soups: '100' }), losing);
  expect([result.explodes, result.soups]).toEqual([explodes, explodes ? 10 : 100]);
});

test('a sum of results says that the rule explodes if a part does', async () => {
  const exploding = parsePlan({ rule: 'B2/S' });
  const tally = new Tally(exploding);
  tally.add(SEARCH_RESULT.parse(await runSearch(exploding, inOrder)));
  expect(tally.result().explodes).toBe(true);
});

test('whether a rule explodes does not depend on where a range starts', async () => {
  async function wildFrom100(batch) {
    const result = searchBatch(batch);
    return batch.from < 100 ? result : { ...result, unsettled: [`split${batch.from}`] };
  }
  const result = await runSearch({ ...plan, from: 100, soups: 20 }, wildFrom100, { batchMilliseconds: 0 });
  expect([result.soups, result.unsettled.length, result.explodes]).toEqual([20, 20, undefined]);
});
