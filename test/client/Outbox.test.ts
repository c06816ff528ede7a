import { getDetail, post } from '../../src/client/sync/server';
import { useApp } from '../support/app';
import { connect, openTab, serverCells } from './tab';

const app = useApp();
let network, tab;
beforeEach(async () => {
  const kept = new Map();
  globalThis.sessionStorage = {
    getItem: (key) => kept.get(key),
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  };
  network = connect(app);
  await post('/clear');
  tab = await openTab();
});

const refuseConnection = () => Promise.reject(new TypeError('fetch failed'));

test('edits wait in order while the server is away, and go when it is back', async () => {
  network.send = refuseConnection;
  await tab.flip(0, 0);
  await tab.flip(1, 0);
  await tab.revisit('undo');
  await tab.outbox.flush();
  expect(tab.outbox).toMatchObject({ isAway: true, hasEdits: true });
  network.send = network.deliver;
  await tab.outbox.flush();
  expect(await serverCells()).toEqual([[0, 0]]);
  expect(tab.outbox).toMatchObject({ isAway: false, isEmpty: true });
});

test('an edit whose answer was lost is made once', async () => {
  network.send = (...request) => network.deliver(...request).then(refuseConnection);
  await tab.flip(0, 0);
  await tab.outbox.flush();
  network.send = network.deliver;
  await tab.outbox.flush();
  expect([await serverCells(), tab.rejections]).toEqual([[[0, 0]], []]);
});

test('of many positions that are waiting, only the latest is sent', async () => {
  const paths = [];
  network.send = refuseConnection;
  await tab.flip(0, 0);
  for (const generation of [1n, 2n, 3n]) await tab.goTo(generation).then(() => tab.session.report());
  await tab.outbox.flush();
  network.send = (path, options) => (paths.push(path), network.deliver(path, options));
  await tab.outbox.flush();
  expect(paths.filter((path) => path.startsWith('/generation'))).toHaveLength(1);
  expect((await getDetail()).generation).toBe('3');
});

test('a refused edit takes with it those that were made on top of it', async () => {
  await post('/cells', { row: '5', column: '5' });
  network.send = refuseConnection;
  await tab.flip(0, 0);
  await tab.flip(1, 0);
  await tab.outbox.flush();
  network.send = network.deliver;
  await tab.outbox.flush();
  expect(tab.rejections).toMatchObject([
    { isConflict: true, edits: [{ path: '/cells' }, { path: '/cells' }] },
  ]);
  expect(await serverCells()).toEqual([[5, 5]]);
});
