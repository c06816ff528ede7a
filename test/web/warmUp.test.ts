import { ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { warmUp } from '../../src/cli/serve/warmUp';
import * as appModule from '../../src/web/app';
import { useApp } from '../support/app';

const app = useApp();
afterEach(() => jest.restoreAllMocks());

test('warming up renders the page, steps a board and is refused a tick, and stores nothing', async () => {
  const { services } = app;
  const answers = jest.spyOn(ServerResponse.prototype, 'end');
  const commits = jest.spyOn(services.store.games, 'commit');
  // A busy machine may use up its time in the first round.
  for (let tries = 0; tries < 20 && answers.mock.contexts.length < 3; tries++) {
    answers.mockClear();
    await warmUp(services);
  }
  expect(answers.mock.contexts.slice(0, 3).map(({ statusCode }) => statusCode)).toEqual([200, 200, 409]);
  expect(commits).not.toHaveBeenCalled();
});

test('the event loop gets a turn between its requests', async () => {
  const answers = jest.spyOn(ServerResponse.prototype, 'end');
  const warming = warmUp(app.services);
  await setImmediate();
  const answered = answers.mock.calls.length;
  await warming;
  expect(answered).toBeLessThanOrEqual(1);
});

test('it hangs up on a request that outlasts it', async () => {
  const limit = new AbortController();
  jest.spyOn(AbortSignal, 'timeout').mockReturnValue(limit.signal);
  const closed = new Promise((resolve) => {
    function stall(_req, res) {
      res.on('close', () => resolve(res.writableEnded));
      limit.abort();
    }
    jest.spyOn(appModule, 'createApp').mockReturnValue(stall);
  });
  await warmUp(app.services);
  expect(await closed).toBe(false);
});
