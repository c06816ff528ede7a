// One class on several real servers, and on servers that are killed.
import { BLOCK } from '../support/classroom';
import { onEachStore, useServers, visitor } from '../support/server';

const servers = useServers();
const teacher = visitor();
const several = (count, make) => Array.from({ length: count }, (_, at) => make(at));

async function newClass(server) {
  const { code, teacherUrl } = await teacher.post(server, '/classes', { title: 'Year 8' });
  const path = new URL(teacherUrl).pathname;
  const own = { prompt: 'Sit still', start: 'empty', goal: 'still-life' };
  return { code, path, ...(await teacher.post(server, `${path}/assignments`, own)) };
}

onEachStore(servers, (emptyDatabase) => {
  test('two servers serve one class', async () => {
    const env = await emptyDatabase();
    const pair = await Promise.all(several(2, () => servers.start({ env })));
    const { code, path, slug } = await newClass(pair[0]);
    const pupils = several(12, () => visitor());
    await Promise.all(
      pupils.map(async (pupil, at) => {
        const [one, other] = at % 2 ? pair : pair.toReversed();
        await pupil.post(one, '/join', { code, nickname: 'Sam' });
        await pupil.post(other, `/challenges/${slug}/start`);
        await teacher.page(other, `${path}/wall`);
        await pupil.post(one, '/strokes', { text: BLOCK });
        await Promise.all(pair.map((server) => pupil.post(server, `/challenges/${slug}/check`)));
      }),
    );
    for (const server of pair) {
      const listed = (await teacher.get(server, path)).pupils;
      expect(new Set(listed.map(({ nickname }) => nickname)).size).toBe(12);
      for (const { results } of listed) expect(results).toMatchObject([{ passed: true, attempts: 2 }]);
      expect((await teacher.page(server, `${path}/wall`)).text.match(/class="alive" d="M/g)).toHaveLength(12);
    }
    await teacher.post(pair[0], `${path}/delete`);
    expect((await teacher.page(pair[1], path)).status).toBe(404);
    expect((await pupils[0].attempt(pair[1], `/challenges/${slug}/start`)).status).toBe(404);
  });

  test('kill -9 under load, 6 times over, loses no acknowledged hand-in', async () => {
    const env = await emptyDatabase();
    let server = await servers.start({ env });
    const { code, path, slug } = await newClass(server);
    const pupils = several(6, () => ({ ...visitor(), acknowledged: 0 }));
    for (const { post } of pupils) {
      await post(server, '/join', { code, nickname: 'Sam' });
      await post(server, `/challenges/${slug}/start`);
      await post(server, '/strokes', { text: BLOCK });
    }

    for (let round = 0; round < 6; round++) {
      let answers = 0;
      async function keepHandingIn(pupil) {
        for (;;) {
          const answer = await pupil.attempt(server, `/challenges/${slug}/check`).catch(() => {});
          if (!answer) return;
          expect(answer.json.passed).toBe(true);
          pupil.acknowledged++;
          if (++answers === 20 + round) void server.kill();
        }
      }
      await Promise.all(pupils.map(keepHandingIn));
      await server.ended;
      expect(answers).toBeGreaterThanOrEqual(20 + round);

      server = await servers.start({ env });
      (await teacher.get(server, path)).pupils.forEach(({ results: [{ attempts, passed }] }, at) => {
        // The one in hand may have been stored and not yet answered.
        expect([0, 1]).toContain(attempts - pupils[at].acknowledged);
        expect(passed).toBe(attempts > 0);
        pupils[at].acknowledged = attempts;
      });
    }
  }, 300_000);
});
