import { ResultCache } from '../../src/workers/ResultCache';

const newCache = () => new ResultCache<object>(10, () => 1);

test('work goes on while anyone wants it, and starts afresh after all have left', async () => {
  const [cache, signals] = [newCache(), []];
  const work = (signal) => (signals.push(signal), new Promise<object>(() => {}));
  const askers = [new AbortController(), new AbortController()];
  for (const { signal } of askers) void cache.get('key', work, signal);
  askers[0].abort();
  expect(signals.map(({ aborted }) => aborted)).toEqual([false]);
  askers[1].abort();
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
  expect(await cache.get('key', async () => ({ isNew: true }))).toEqual({ isNew: true });
});

test('a result is kept, and a failure is not', async () => {
  const cache = newCache();
  await expect(cache.get('key', () => Promise.reject(new Error('busy')))).rejects.toThrow('busy');
  const result = await cache.get('key', async () => ({}));
  expect(await cache.get('key', async () => ({}))).toBe(result);
});
