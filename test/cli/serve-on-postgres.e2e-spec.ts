import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { MIGRATIONS } from '../../migrations/index.js';
import { Client } from '../support/client.js';
import { useCommand } from '../support/command.js';
import { SERVER_URL } from '../support/database.js';
import { until } from '../support/waiting.js';

/** Longer than the 10 seconds after which Apollo would close every connection on shutdown. */
const SLOW_WRITE_MS = 11_000;

const { quickening, newDatabase } = useCommand();

async function connectTo(url: string | undefined) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  const waiting = async () => {
    const { rowCount } = await client.query(`
      SELECT DISTINCT pid FROM pg_locks
      WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`);
    return rowCount;
  };
  return { client, waiting };
}

(SERVER_URL ? describe : describe.skip)('on a server', () => {
  test('instances that start together migrate once, with one admin key and one demo', async () => {
    const database = await newDatabase();
    const { client, waiting } = await connectTo(database.DATABASE_URL);
    // Holding the migration lock makes both instances wait at the same point.
    await client.query('BEGIN');
    await client.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
    const runs = [quickening('serve --demo', database), quickening('serve --demo', database)];
    await until('both to wait', async () => (await waiting()) === 2);
    await client.query('ROLLBACK');
    await Promise.all(runs.map((run) => run.demoKey()));

    const rows = async (table: string) => (await client.query(`SELECT FROM ${table}`)).rowCount;
    expect([await rows('migrations'), await rows('campaigns')]).toEqual([MIGRATIONS.length, 2]);
    expect(runs.filter(({ stdout }) => stdout.includes('admin key'))).toHaveLength(1);
    for (const run of runs) {
      const demo = new Client(await run.origin(), await run.demoKey(), 'demo');
      expect((await demo.get('verify')).ok).toBe(true);
    }
    await client.end();
  });

  test('a database from a later release is refused', async () => {
    const database = await newDatabase();
    const { client } = await connectTo(database.DATABASE_URL);
    await client.query(`CREATE TABLE migrations AS
      SELECT 1 AS id, 1900000000000 AS timestamp, 'Later1900000000000' AS name`);
    await client.end();
    const run = quickening('serve', database);

    expect(await run.ended).toBe(1);
    expect(run.stderr).toMatch(/^The database is from a later release.*Later1900000000000.*\n$/);
  });

  test('SIGTERM ends streams cleanly, and lets a slow write finish', async () => {
    const database = await newDatabase();
    const run = quickening('serve', database);
    const admin = new Client(await run.origin(), await run.adminKey());
    const game = await admin.newCampaign({ public: true });
    const stream = await fetch(`${game.origin}/v1/campaigns/${game.campaign}/changes?after=now`, {
      headers: { accept: 'text/event-stream' },
    });
    const { client, waiting } = await connectTo(database.DATABASE_URL);
    await client.query('BEGIN; SELECT FROM campaigns FOR UPDATE');
    const write = game.send('POST', 'places', { name: 'Glenfinnan' });
    await until('the write to wait', waiting);

    const ended = run.stop('SIGTERM');
    expect(await stream.text()).toMatch(/^id: .+\n\n/);
    await setTimeout(SLOW_WRITE_MS);
    await expect(game.get('/health')).rejects.toThrow('fetch failed');
    await client.end();

    expect(await write).toMatchObject({ status: 201, body: { slug: 'glenfinnan' } });
    expect(await ended).toBe(0);
    expect(run.stderr).toBe('');
  });
});
