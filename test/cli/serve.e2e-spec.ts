import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import * as net from 'node:net';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { Config } from '../../src/platform/config.js';
import { connect } from '../../src/platform/database/connect.js';
import { Client } from '../support/client.js';
import { useCommand, type CommandProcess, type Environment } from '../support/command.js';
import { prepareDataDir, SERVER_URL } from '../support/database.js';

const ADMIN_KEY = 'test-admin-key';

const { quickening, newFolder, newDatabase } = useCommand();

describe('across restarts', () => {
  test('the first admin key still works, a link signs the admin in, and a rebuild mends an altered table', async () => {
    // An empty folder, so that the command makes the embedded database itself.
    const database = SERVER_URL ? await newDatabase() : { DATA_DIR: newFolder() };
    const first = quickening('serve', database);
    const admin = new Client(await first.origin(), await first.adminKey());
    expect((await admin.get('/v1/campaigns')).total).toBe(0);
    const signedIn = await admin.as().post('/v1/session', { token: await first.signInToken() });
    expect(signedIn.role).toBe('admin');
    const before = await admin.newCampaign();
    await before.addCharacters('Connor', 'Kurgan');
    await before.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985' });
    const { events } = await before.get('verify');

    // Browsers open connections that they never use.
    const silent = net.connect(Number(new URL(admin.origin).port), '127.0.0.1');
    await once(silent, 'connect');
    await admin.get('/health');
    expect(await first.stop('SIGTERM')).toBe(0);
    silent.destroy();

    expect(await runSql(database, "UPDATE characters SET name = 'Nash'")).toEqual([[], 2]);
    const rebuild = quickening('rebuild', database);
    expect(await rebuild.ended).toBe(0);
    expect(rebuild.stdout).toMatch(
      new RegExp(`^Rebuilt campaign \\S+ from ${events} events in [\\d.]+ s.\n$`),
    );

    const signIn = quickening('sign-in', { ...database, PUBLIC_ORIGIN: 'https://archive.example' });
    expect(await signIn.ended).toBe(0);
    expect(signIn.stdout).toContain('https://archive.example/sign-in#');

    const second = quickening('serve', database);
    const after = new Client(await second.origin(), admin.key, before.campaign);
    expect(await after.get('characters/connor')).toMatchObject({ name: 'Connor', heads: 1 });
    expect(await after.get('verify')).toMatchObject({ ok: true, events, differences: [] });
    const token = await signIn.signInToken();
    expect((await after.as().post('/v1/session', { token })).role).toBe('admin');
    expect(second.stdout).not.toMatch(/key|sign-in#/i);
    expect(first.stderr + rebuild.stderr + second.stderr).toBe('');
  });

  test('kill -9 among concurrent writes loses none that was acknowledged', async () => {
    const settings = { ...(await newDatabase()), ADMIN_KEY };
    const first = quickening('serve', settings);
    const before = await new Client(await first.origin(), ADMIN_KEY).newCampaign();
    await before.addCharacters('Kurgan');
    expect(await first.signInToken()).not.toContain(ADMIN_KEY);

    const acknowledged: string[] = [];
    const write = async (list: string, body: object) => {
      const { id } = await before.post(list, body);
      if (acknowledged.push(id) === 40) void first.stop('SIGKILL');
      return id;
    };
    const writers = Array.from({ length: 8 }, async (_, writer) => {
      for (let year = 1900; ; year -= 1) {
        const victim = await write('characters', { name: `Victim ${writer} of ${year}` });
        await write('beheadings', { victim, victor: 'kurgan', date: String(year) });
      }
    });
    // Every writer must have stopped because of a lost connection, not because of a refusal.
    for (const cause of await Promise.all(writers.map((one) => one.catch(String))))
      expect(cause).toMatch(/fetch failed|terminated/);
    expect(await first.ended).toBe('SIGKILL');

    const second = quickening('serve', settings);
    const after = new Client(await second.origin(), ADMIN_KEY, before.campaign);
    const beheadings = await after.all('beheadings');
    const stored = [...(await after.all('characters')), ...beheadings].map(({ id }) => id);
    expect(stored).toEqual(expect.arrayContaining(acknowledged));
    expect((await after.get('characters/kurgan')).sheet.essence).toBe(1 + beheadings.length);
    expect(await after.get('verify')).toMatchObject({ ok: true, differences: [] });
  });
});

describe('a start that fails says why in one line', () => {
  test('a second process on one DATA_DIR, which leaves the first running', async () => {
    const DATA_DIR = await prepareDataDir(newFolder());
    const origin = await quickening('serve', { DATA_DIR }).origin();

    expect(await readStartupError(quickening('serve', { DATA_DIR }))).toContain(
      `${DATA_DIR} is in use by another process`,
    );
    expect(await new Client(origin).get('/health')).toEqual({ status: 'ok' });
  });

  test('a bad setting', async () => {
    const run = quickening('serve', { DATA_DIR: newFolder(), PORT: 'eighty' });
    expect(await readStartupError(run)).toContain('PORT: must be a whole number');
  });

  test('a DATA_DIR that is a file', async () => {
    const DATA_DIR = join(newFolder(), 'file');
    writeFileSync(DATA_DIR, '');
    expect(await readStartupError(quickening('serve', { DATA_DIR }))).toContain(
      'DATA_DIR cannot be used',
    );
  });

  test('an embedded database of another major version, which stays as it was', async () => {
    const DATA_DIR = newFolder();
    mkdirSync(join(DATA_DIR, 'postgres'));
    writeFileSync(join(DATA_DIR, 'postgres/PG_VERSION'), '17\n');
    expect(await readStartupError(quickening('serve', { DATA_DIR }))).toContain(
      'is of PostgreSQL 17, and this release opens only 19',
    );
    const files = readdirSync(DATA_DIR, { recursive: true });
    expect(files).toEqual(['postgres', 'postgres/PG_VERSION']);
  });

  test('a taken port', async () => {
    const { server, port } = await holdPort();
    const run = quickening('serve', { ...(await newDatabase()), PORT: String(port) });
    expect(await readStartupError(run).finally(() => server.close())).toContain(
      `Cannot listen on 127.0.0.1:${port}`,
    );
  });

  test('a database that is not there, without showing its password', async () => {
    const { server, port } = await holdPort();
    await once(server.close(), 'close');
    const run = quickening('serve', { DATABASE_URL: `postgres://me:secret@127.0.0.1:${port}/db` });
    expect(await readStartupError(run)).toBe(
      `The database at DATABASE_URL cannot be used: connect ECONNREFUSED 127.0.0.1:${port}`,
    );
  });

  test('a database that hangs up', async () => {
    const { server, port } = await holdPort();
    const run = quickening('serve', { DATABASE_URL: `postgres://me@127.0.0.1:${port}/db` });
    expect(await readStartupError(run).finally(() => server.close())).toContain(
      'DATABASE_URL cannot be used',
    );
  });
});

async function readStartupError(run: CommandProcess) {
  expect(await run.ended).toBe(1);
  expect(run.stderr).toMatch(/^.+\n$/);
  return run.stderr.trim();
}

/** Occupies a free port with a server that closes every connection. */
async function holdPort() {
  const server = net.createServer((socket) => socket.resume().end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: (server.address() as net.AddressInfo).port };
}

async function runSql(database: Environment, statement: string) {
  const connection = await connect(new Config(database));
  const source = await new DataSource(connection.options).initialize();
  try {
    return await source.query(statement);
  } finally {
    await source.destroy();
    await connection.close();
  }
}
