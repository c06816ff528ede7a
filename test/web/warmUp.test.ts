import { ServerResponse } from 'node:http';
import { warmUp } from '../../src/cli/serve/warmUp';
import { useApp } from '../support/app';

const app = useApp();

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
