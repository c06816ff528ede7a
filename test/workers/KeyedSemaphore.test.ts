import { KeyedSemaphore } from '../../src/workers/KeyedSemaphore';

test('holders of one key go in order, others pass, and one that gives up leaves the queue', async () => {
  const semaphore = new KeyedSemaphore();
  const [order, aborter] = [[], new AbortController()];
  const pass = (key, name, signal?) =>
    semaphore.acquire(key, signal).then((release) => (order.push(name), release()));
  const release = await semaphore.acquire('a');
  const waiting = [
    pass('a', 'first'),
    pass('a', 'impatient', aborter.signal).catch(() => order.push('gave up')),
    pass('a', 'second'),
  ];
  await pass('b', 'other');
  aborter.abort();
  await waiting[1];
  release();
  await Promise.all(waiting);
  expect([order, semaphore.count('a')]).toEqual([['other', 'gave up', 'first', 'second'], 0]);
});
