import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { LIFE, life } from '../support/commandLine';
import { describeWithPostgres, freePort, PASSWORD, sqlAt, useCluster } from '../support/postgres';

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

/** Starts `life search --json` on one thread. `ended` gives its status and output. */
function start(flags) {
  const child = spawn(process.execPath, [LIFE, 'search', '--json', '--threads', '1', ...flags]);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  children.push(child);
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

const join = (url, flags) => start(['--queue', url, ...flags]);
const alone = async (flags) => ({ status: 0, stdout: (await start(flags).ended).stdout });

async function until(isMet) {
  const [machine] = children;
  while (!(await isMet())) {
    if (!children.includes(machine)) throw new Error('The test ended while it was waiting.');
    await sleep(20);
  }
}

/** Gives no rows until a machine has made the tables. */
const rowsAt = (url, sql) => sqlAt(url, sql).catch(() => []);
const jobsAt = (url) => rowsAt(url, 'SELECT id, state, data FROM life_search.job');
const activeAt = async (url) => (await jobsAt(url)).filter(({ state }) => state === 'active');

/** Suspends a machine while it holds a job that is not among the others, and gives its jobs. */
async function suspendWithJob({ child }, url, others = []) {
  const own = async () => (await activeAt(url)).filter(({ id }) => !others.some((job) => job.id === id));
  for (;;) {
    await until(async () => (await own()).length > 0);
    child.kill('SIGSTOP');
    await sleep(100);
    const jobs = await own();
    if (jobs.length > 0) return jobs;
    child.kill('SIGCONT');
  }
}

describeWithPostgres('life search --queue', () => {
  const cluster = useCluster();
  const LONG = ['--soups', '20000'];
  let url, whole;
  beforeAll(async () => (whole = await alone(LONG)));
  beforeEach(async () => (url = await cluster.createDatabase()));

  test('machines that start together on an empty database each print what one would', async () => {
    const ends = await Promise.all([1, 2, 3].map(() => join(url, LONG).ended));
    for (const end of ends) expect(end).toMatchObject(whole);
    expect(ends.filter(({ stderr }) => stderr.includes('Began a new search'))).toHaveLength(1);
    expect(await sqlAt(url, 'SELECT name FROM life_search.queue')).toEqual([]);
    expect(await sqlAt(url, "SELECT * FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
    expect(await join(url, LONG).ended).toEqual({ ...whole, stderr: '' });
  });

  test('keeps different searches apart, and takes two spellings for one', async () => {
    const searches = [
      ['--soups', '300', '--rule', 'HighLife'],
      ['--soups', '300', '--from', '7', '--symmetry', 'C2_2', '--seed', `é'"; --$1?\\`],
      ['--soups', '40', '--rule', 'Bosco'],
      ['--soups', '3'],
      ['--soups', '300', '--rule', 'B2/S'],
    ];
    const ends = await Promise.all(searches.map((flags) => join(url, flags).ended));
    for (const [at, flags] of searches.entries()) expect(ends[at]).toMatchObject(await alone(flags));
    expect(JSON.parse(ends[4].stdout).explodes).toBe(true);
    const respelt = await join(url, ['--soups', '3e2', '--rule', '23/36', '--symmetry', 'c1']).ended;
    expect(respelt).toEqual({ ...ends[0], stderr: '' });
  });

  test('counts once the jobs of a killed machine and of a suspended one', async () => {
    const killed = join(url, LONG);
    const lost = await suspendWithJob(killed, url);
    killed.child.kill('SIGKILL');
    await killed.ended;
    const suspended = join(url, LONG);
    await suspendWithJob(suspended, url, lost);

    expect(await join(url, LONG).ended).toMatchObject(whole);
    suspended.child.kill('SIGCONT');
    expect(await suspended.ended).toMatchObject(whole);
    expect(await join(url, LONG).ended).toMatchObject(whole);
  });

  test('a vast search has few jobs, and Ctrl-C gives them back', async () => {
    const flags = ['--soups', '1e12'];
    const machine = join(url, flags);
    await until(async () => (await activeAt(url)).some(({ data }) => data.from > 500));
    machine.child.kill('SIGINT');
    const { status, stdout, stderr } = await machine.ended;
    const [jobs, { soups }] = [await jobsAt(url), JSON.parse(stdout)];
    expect(status).toBe(130);
    expect(stderr).toContain('gave its unfinished soups back to the queue');
    expect(await activeAt(url)).toEqual([]);
    expect(jobs.length).toBeLessThanOrEqual(3);
    expect(jobs.reduce((sum, { data }) => sum + data.soups, soups)).toBe(1e12);

    const next = join(url, flags);
    await until(() => next.output.stderr.includes('\n'));
    expect(next.output.stderr).toContain(`Joined the search at ${soups.toLocaleString('en')} of`);
  });

  test('Ctrl-C does not wait for a database that gives no answer', async () => {
    const machine = join(url, ['--soups', '1e12']);
    await until(async () => (await activeAt(url)).length > 0);
    const blocker = new Client(url);
    await blocker.connect();
    await blocker.query('BEGIN; LOCK life_search.job');
    const waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'";
    await until(async () => (await sqlAt(url, waiting)).length > 0);
    machine.child.kill('SIGINT');
    const { status, stdout, stderr } = await machine.ended.finally(() => blocker.end());
    expect([status, JSON.parse(stdout).seed]).toEqual([130, 'life']);
    expect(stderr).toContain('The queue takes any unfinished soups back');
  });

  test('waits for a database that crashes in mid-search', async () => {
    const machine = join(url, LONG);
    await suspendWithJob(machine, url);
    cluster.crash();
    machine.child.kill('SIGCONT');
    await until(() => machine.output.stderr.includes('Lost the queue') || machine.child.exitCode !== null);
    cluster.start();
    expect(await machine.ended).toMatchObject({ ...whole, stderr: expect.stringContaining('is back') });
  });

  describe('a search that is stored in format 1', () => {
    const flags = ['--soups', '50'];
    beforeEach(async () => {
      await join(url, ['--soups', '1']).ended;
      const result = (await alone(['--soups', '10'])).stdout;
      const { objects, longestLived } = JSON.parse(result);
      const counts = [
        objects.map(({ apgcode, count }) => [apgcode, count]),
        longestLived.map(({ soup, lifespan }) => [soup, lifespan]),
        [],
      ];
      const digest = (value) => `encode(sha256('${JSON.stringify(value)}'), 'hex')`;
      const id = digest(['B3/S23', 'C1', 'life', 0, 50]);
      await sqlAt(
        url,
        `INSERT INTO life_search.searches VALUES (${id}, 1, ${digest(counts)}, $$${result}$$);
         SELECT life_search.create_queue(${id}, '{"policy": "standard"}');
         INSERT INTO life_search.job (name, data) VALUES (${id}, '{"from": 10, "soups": 40}')`,
      );
    });

    test('goes on', async () => {
      const stderr = 'Joined the search at 10 of 50 soups.\n';
      expect(await join(url, flags).ended).toEqual({ ...(await alone(flags)), stderr });
    });

    test.each([
      ['format = 2', 'A newer version of life began this search'],
      ["trial = 'other'", 'counts soups differently'],
      ["result = '{}'", 'is damaged'],
    ])('is refused and left alone with %s', async (change, cause) => {
      await sqlAt(url, `UPDATE life_search.searches SET ${change}`);
      const stderr = expect.stringContaining(cause);
      expect(await join(url, flags).ended).toEqual({ status: 1, stdout: '', stderr });
      expect(await jobsAt(url)).toMatchObject([{ state: 'created', data: { from: 10, soups: 40 } }]);
    });
  });

  test.each([
    ['password authentication failed', () => url.replace(PASSWORD, `${PASSWORD}-not`)],
    ['wants a password', () => url.replace(`:${PASSWORD}`, '')],
    ['does not exist', () => `${url}_missing`],
    ['ECONNREFUSED', async () => url.replace(/:\d+\//, `:${await freePort()}/`)],
    ['does not support SSL', () => `${url}?sslmode=require`],
    ['sslmode in --queue must be', () => `${url}?sslmode=maybe`],
    ['write / as %2F', () => url.replace(PASSWORD, `1/${PASSWORD}`)],
    ['must be a URL', () => url.replace('postgres', 'mysql')],
    ['must be a URL', () => ''],
  ])('says "%s" in one line, without the password', async (cause, urlFor) => {
    const { status, stdout, stderr } = await join(await urlFor(), []).ended;
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^life: .*\n$/);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain(PASSWORD);
  });
});

test('--queue does not go with --merge', () => {
  const { status, stderr } = life(['search', '--queue', 'postgres://', '--merge', 'a.json']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('cannot be used with')]);
});

test('a search without --queue loads no database library', () => {
  const env = { ...process.env, NODE_DEBUG: 'module' };
  const { stderr } = spawnSync(process.execPath, [LIFE, 'search', '--soups', '1'], { env, encoding: 'utf8' });
  expect(stderr).toMatch(/node_modules.piscina\b/);
  expect(stderr).not.toMatch(/node_modules.pg\b/);
});
