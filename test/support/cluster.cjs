// A PostgreSQL of our own. It is CommonJS so that both Jest and the benchmarks can load it.
const { execFileSync } = require('node:child_process');
const { once } = require('node:events');
const {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { createServer } = require('node:net');
const { tmpdir } = require('node:os');
const { delimiter, dirname, join } = require('node:path');
const { Client } = require('pg');

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
const INITDB = [
  ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ...process.env.PATH.split(delimiter),
]
  .map((folder) => join(folder, 'initdb'))
  .find(existsSync);

const PASSWORD = 'throwaway-password';
const hasPostgres = !!INITDB;
const postgresProgram = (name) => join(dirname(realpathSync(INITDB)), name);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs SQL on a connection of its own, and gives the rows. */
async function sqlAt(url, sql) {
  const client = new Client({ connectionString: url });
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return process.getuid() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

/** Makes NAME.key and a self-signed NAME.crt for the user `life` at 127.0.0.1. */
function signCertificate(folder, name, user) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2';
  const files = `-keyout ${name}.key -out ${name}.crt`;
  const subject = `-subj /O=${name}/CN=life -addext subjectAltName=IP:127.0.0.1`;
  execFileSync('openssl', `${request} ${files} ${subject}`.split(' '), {
    ...user,
    cwd: folder,
    stdio: 'pipe',
  });
}

/** A throwaway cluster on a loopback port. With `access`, the lines of a pg_hba.conf, it offers TLS too. */
async function startCluster({ access } = {}) {
  const [folder, user, port] = [mkdtempSync(join(tmpdir(), 'life-pg-')), owner(), await freePort()];
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (name, ...args) =>
    execFileSync(postgresProgram(name), ['-D', 'data', ...args], { ...user, cwd: folder, stdio: 'pipe' });
  const urlOf = (name) => `postgres://life:${PASSWORD}@127.0.0.1:${port}/${name}`;
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder}`;
  const tls = '-c ssl=on -c ssl_ca_file=client.crt';
  let databases = 0;

  writeFileSync(join(folder, 'password'), PASSWORD, { mode: 0o644 });
  run('initdb', '-U', 'life', '--pwfile=password', '-A', 'scram-sha-256', '-E', 'UTF8', '--locale=C', '-N');
  if (access) {
    for (const name of ['server', 'client']) signCertificate(join(folder, 'data'), name, user);
    writeFileSync(join(folder, 'data/pg_hba.conf'), access.join('\n'));
  }
  const cluster = {
    socketFolder: folder,
    certificate: join(folder, 'data/server.crt'),
    /** A client's certificate that the cluster trusts. */
    client: { certificate: join(folder, 'data/client.crt'), key: join(folder, 'data/client.key') },
    start: ({ hasTls = !!access } = {}) =>
      run('pg_ctl', '-w', '-l', 'log', '-o', hasTls ? `${options} ${tls}` : options, 'start'),
    pid: () => parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8')),
    crash: () => run('pg_ctl', '-w', '-m', 'immediate', 'stop'),
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `life_${++databases}`;
      await sqlAt(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    remove() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) cluster.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  cluster.start();
  return cluster;
}

module.exports = { PASSWORD, freePort, hasPostgres, postgresProgram, sqlAt, startCluster };
