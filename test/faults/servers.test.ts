// Several real servers on one database, and servers that are killed.
import { onEachStore, until, useServers, visitor } from '../support/server';

const servers = useServers();
const several = (count, make) => Array.from({ length: count }, (_, at) => make(at));

onEachStore(servers, (emptyDatabase) => {
  async function startTogether(count) {
    const env = await emptyDatabase();
    return Promise.all(several(count, () => servers.start({ env })));
  }

  test('100 ticks raced across servers that started together give generation 100', async () => {
    const [pair, player] = [await startTogether(2), visitor()];
    const answers = await Promise.all(several(100, (at) => player.post(pair[at % 2], '/tick')));
    expect(answers.map(({ generation }) => +generation).sort((a, b) => a - b)).toEqual(
      several(100, (at) => at + 1),
    );
    for (const server of pair) expect((await player.get(server)).generation).toBe('100');
  });

  test('a jump on one server is shown, guarded and cancelled on another', async () => {
    const [[one, other], player] = [await startTogether(2), visitor()];
    await player.startEndlessJump(one);
    expect((await player.page(other)).text).toContain('/job/cancel');
    expect((await player.attempt(other, '/tick')).status).toBe(409);
    expect(await visitor().post(other, '/job/cancel')).toEqual({ status: 'none' });
    await player.post(other, '/view', { zoom: 1 });
    expect((await player.get(other, '/job')).status).toBe('running');

    await player.post(other, '/job/cancel');
    await until(async () => (await player.get(other, '/job')).status === 'stopped');
    expect((await player.page(other)).text).toMatch(/was cancelled at generation [1-9]/);
    expect((await player.post(other, '/tick')).generation).toBe('1');
    expect((await player.page(one)).text).not.toContain('was cancelled');
  });

  test('a job whose server is killed ends as a message to its player', async () => {
    const [[one, other], player] = [await startTogether(2), visitor()];
    await player.startEndlessJump(one);
    await player.post(other, '/view', { zoom: 1 });
    await one.kill();
    await until(async () => (await player.get(other, '/job')).status === 'lost');
    expect((await player.get(other, '/job')).message).toContain('lost its server');
    expect((await player.page(other)).text).toMatch(/lost its server at generation [1-9]/);
    expect((await player.post(other, '/tick')).generation).toBe('1');
  });

  test('kill -9 under load, 20 times over, loses no acknowledged action', async () => {
    const env = await emptyDatabase();
    // Half of the players tick a glider, and half add one cell after another to an empty board.
    const players = several(6, (at) => ({
      ...visitor(),
      counter: at % 2 ? 'generation' : 'population',
      acknowledged: 0,
    }));
    let server = await servers.start({ env });
    for (const { post, counter } of players) {
      await (counter === 'generation'
        ? post(server, '/load', { pattern: 'glider' })
        : post(server, '/clear'));
    }

    for (let round = 0; round < 20; round++) {
      let answers = 0;
      async function keepPlaying(player) {
        for (;;) {
          const path = player.counter === 'generation' ? '/tick' : '/cells';
          const answer = await player
            .attempt(server, path, { row: 0, column: player.acknowledged })
            .catch(() => {});
          if (!answer) return;
          // On a busy machine an action can become a job, which holds the game for a while after a kill.
          if (answer.status === 409) continue;
          expect(+answer.json[player.counter]).toBe(++player.acknowledged);
          if (++answers === 12 + round) void server.kill();
        }
      }
      await Promise.all(players.map(keepPlaying));
      await server.ended;
      expect(answers).toBeGreaterThanOrEqual(12 + round);

      server = await servers.start({ env });
      for (const player of players) {
        const stored = +(await player.get(server))[player.counter];
        // The action in hand may have been stored and not yet answered.
        expect([0, 1]).toContain(stored - player.acknowledged);
        player.acknowledged = stored;
      }
    }
  }, 300_000);
});
