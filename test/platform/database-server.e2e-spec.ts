import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { Config } from '../../src/platform/config.js';
import { checkServer } from '../../src/platform/database/check-server.js';
import { connect } from '../../src/platform/database/connect.js';
import { connectionAttempts } from '../../src/platform/database/tls-settings.js';
import { PostgresServer } from '../faults/postgres.js';
import { SERVER_URL } from '../support/database.js';
import { until } from '../support/waiting.js';

const LOGINS = `
hostssl   all with_tls         127.0.0.1/32 trust
hostnossl all without_tls      127.0.0.1/32 trust
hostssl   all with_certificate 127.0.0.1/32 cert
host      all postgres         127.0.0.1/32 trust`;

(SERVER_URL ? describe : describe.skip)('a server with a CA of its own', () => {
  let server: PostgresServer;
  let folder: string;

  function certify(name: string, subject: string, ...options: string[]) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${subject} -keyout ${name}.key -out ${name}.crt`;
    execFileSync('openssl', [...request.split(' '), ...options], { cwd: folder, stdio: 'ignore' });
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'quickening-'));
    const byCa = ['-CA', 'ca.crt', '-CAkey', 'ca.key'];
    certify('ca', 'ca');
    certify('other', 'other');
    certify('server', 'localhost', ...byCa, '-addext', 'subjectAltName=DNS:localhost');
    certify('client', 'with_certificate', ...byCa);
    mkdirSync(join(folder, 'home/.postgresql'), { recursive: true });
    copyFileSync(join(folder, 'ca.crt'), join(folder, 'home/.postgresql/root.crt'));

    const read = (name: string) => [name, readFileSync(join(folder, name), 'utf8')];
    server = new PostgresServer();
    await server.create({
      ...Object.fromEntries(['ca.crt', 'server.crt', 'server.key'].map(read)),
      'postgresql.auto.conf': "ssl = on\nssl_ca_file = 'ca.crt'\nfsync = off",
      'pg_hba.conf': LOGINS,
    });
    const client = await server.connect();
    await client.query(
      'CREATE USER with_tls; CREATE USER without_tls; CREATE USER with_certificate',
    );
    await client.query(`CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`);
    await client.end();
  });

  afterAll(async () => {
    await server.remove();
    rmSync(folder, { recursive: true });
  });

  /** The certificate names `localhost`, and not 127.0.0.1. A `~` stands for the files' folder. */
  function urlOf(login: string, query: string) {
    const { port } = new URL(server.url);
    const address = login.includes('@') ? login : `${login}@127.0.0.1`;
    return `postgres://${address}:${port}/postgres?${query.replaceAll('~', folder)}`;
  }

  async function usesTls(url: string, variables = '') {
    const given = Object.fromEntries(new URLSearchParams(variables.replaceAll('~', folder)));
    const attempts = connectionAttempts(url, { HOME: folder, ...given });
    const client = new pg.Client(await checkServer(attempts, 10_000));
    await client.connect();
    const { rows } = await client.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()');
    await client.end();
    return rows[0].ssl;
  }

  it.each([
    ['postgres', '', '', true],
    ['postgres', 'sslmode=disable', 'PGSSLMODE=require', false],
    ['postgres', '', 'PGSSLMODE=disable', false],
    ['postgres', 'sslmode=allow', '', false],
    ['with_tls', 'sslmode=allow', '', true],
    ['postgres', 'sslmode=prefer', '', true],
    ['without_tls', 'sslmode=prefer', '', false],
    ['postgres', 'sslmode=require', '', true],
    ['postgres', 'ssl=true', '', true],
    ['postgres', '', 'PGSSLMODE=require', true],
    ['postgres', 'sslmode=require&sslrootcert=~/ca.crt', '', true],
    ['postgres', 'sslmode=verify-ca', 'PGSSLROOTCERT=~/ca.crt', true],
    ['postgres', 'sslmode=verify-ca', 'HOME=~/home', true],
    ['postgres@localhost', 'sslmode=verify-full&sslrootcert=~/ca.crt', '', true],
    ['with_certificate', 'sslcert=~/client.crt&sslkey=~/client.key', '', true],
  ])('lets in %s with %j and %j (TLS: %s)', async (login, query, variables, tls) => {
    expect(await usesTls(urlOf(login, query), variables)).toBe(tls);
  });

  it.each([
    ['without_tls', 'sslmode=require', 'no pg_hba.conf entry'],
    ['postgres', 'sslmode=require&sslrootcert=~/other.crt', 'certificate'],
    ['postgres', 'sslmode=verify-ca&sslrootcert=~/other.crt', 'certificate'],
    ['postgres', 'sslmode=verify-ca', 'Name its file in sslrootcert'],
    ['postgres', 'sslmode=verify-full&sslrootcert=~/ca.crt', 'does not match'],
    ['postgres@localhost', 'sslmode=verify-full', 'certificate'],
    ['postgres@localhost', 'sslrootcert=system', 'certificate'],
    ['postgres', 'sslmode=require&sslrootcert=system', 'needs sslmode=verify-full'],
    ['postgres', 'sslmode=required', 'sslmode must be one of'],
  ])('is refused for %s with %j', async (login, query, cause) => {
    await expect(usesTls(urlOf(login, query))).rejects.toThrow(cause);
  });

  it('is reached over TLS by the pool and by the watchdog', async () => {
    const DATABASE_URL = urlOf('with_tls', 'sslmode=require&application_name=service');
    const connection = await connect(new Config({ DATABASE_URL }));
    const source = await new DataSource(connection.options).initialize();
    try {
      await until("the watchdog's ping", async () => {
        const pings = await source.query(`
          SELECT FROM pg_stat_activity JOIN pg_stat_ssl USING (pid)
          WHERE ssl AND application_name = 'service' AND query = 'SELECT'`);
        return pings.length === 1;
      });
    } finally {
      await source.destroy().finally(() => connection.close());
    }
  });

  it('is refused in one line if its database is not UTF-8', async () => {
    const DATABASE_URL = server.url.replace(/postgres$/, 'latin');
    await expect(connect(new Config({ DATABASE_URL }))).rejects.toThrow(
      /^The database at DATABASE_URL cannot be used: its encoding is LATIN1, and must be UTF-8.*$/,
    );
  });
});
