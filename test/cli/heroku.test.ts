// What Heroku gives an app: DYNO, a router in front, and a DATABASE_URL with no sslmode for a server that demands TLS.
import { describeWithPostgres, PASSWORD, sqlAt, useCluster } from '../support/postgres';
import { PROCFILE, useServers, visitor } from '../support/server';

const servers = useServers();

describe('with DYNO set', () => {
  const visit = ({ url }, addresses) =>
    fetch(url, { headers: { 'x-forwarded-for': addresses, 'x-forwarded-proto': 'https' } });

  test('the router is believed, and nobody before it', async () => {
    const server = await servers.start({ ...PROCFILE, env: { DYNO: 'web.1', LIFE_RATE_LIMIT: '1' } });
    expect((await visit(server, '192.0.2.1')).headers.get('set-cookie')).toContain('Secure');
    expect((await visit(server, '192.0.2.9, 192.0.2.1')).status).toBe(429);
    expect((await visit(server, '192.0.2.2')).status).toBe(200);
  });

  test('LIFE_TRUST_PROXY still decides', async () => {
    const server = await servers.start({ env: { DYNO: 'web.1', LIFE_TRUST_PROXY: '0' } });
    expect((await visit(server, '192.0.2.1')).headers.get('set-cookie')).not.toContain('Secure');
  });
});

describeWithPostgres('a PostgreSQL that signs its own certificate', () => {
  const cluster = useCluster({
    access: [
      'host postgres life 127.0.0.1/32 scram-sha-256',
      'hostnossl all plain 127.0.0.1/32 scram-sha-256',
      'hostssl all life 127.0.0.1/32 scram-sha-256',
    ],
  });
  const health = async (env) => visitor().get(await servers.start({ env }), '/healthz');

  test('and demands TLS serves the Procfile as it is, across a restart', async () => {
    const env = { DYNO: 'web.1', DATABASE_URL: await cluster.createDatabase() };
    await expect(sqlAt(env.DATABASE_URL, 'SELECT 1')).rejects.toThrow(/pg_hba.conf.*no encryption/);
    const [first, player] = [await servers.start({ ...PROCFILE, env }), visitor()];
    await player.post(first, '/tick', { count: 5 });
    await first.kill('SIGTERM');
    expect(first.stderr).not.toMatch(/warning/i);
    expect((await player.get(await servers.start({ ...PROCFILE, env }))).generation).toBe('5');
  });

  test.each([
    ['verify-full', 'self-signed certificate'],
    ['disable', 'no encryption'],
  ])('is refused under the mode %s, from the URL or from PGSSLMODE', async (mode, cause) => {
    const url = await cluster.createDatabase();
    expect(await servers.refusal({ env: { DATABASE_URL: `${url}?sslmode=${mode}` } })).toContain(cause);
    expect(await servers.refusal({ env: { DATABASE_URL: url, PGSSLMODE: mode } })).toContain(cause);
  });

  test('is verified against sslrootcert', async () => {
    const DATABASE_URL = `${await cluster.createDatabase()}?sslmode=verify-full&sslrootcert=${cluster.certificate}`;
    expect(await health({ DATABASE_URL })).toEqual({ status: 'ok' });
  });

  test('is reached without TLS by a user who may not use it', async () => {
    const url = await cluster.createDatabase();
    await sqlAt(`${url}?sslmode=no-verify`, `CREATE USER plain SUPERUSER PASSWORD '${PASSWORD}'`);
    expect(await health({ DATABASE_URL: url.replace('//life:', '//plain:') })).toEqual({ status: 'ok' });
  });

  test('gives the true reason for a wrong password or user', async () => {
    const url = await cluster.createDatabase();
    const reasonFor = (DATABASE_URL) => servers.refusal({ env: { DATABASE_URL } });
    expect(await reasonFor(url.replace(PASSWORD, 'wrong'))).toContain('password authentication failed');
    expect(await reasonFor(url.replace('//life:', '//nobody:'))).toMatch(/"nobody".*SSL encryption/);
  });
});
