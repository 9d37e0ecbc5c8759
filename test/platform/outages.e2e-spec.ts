import { setTimeout } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { start, type Started } from '../../src/start.js';
import { toProblemBody } from '../../src/core/api/problems/problem-body.js';
import { Config } from '../../src/platform/config.js';
import { Db } from '../../src/platform/database/db.js';
import { Client, type Reply } from '../support/client.js';
import { DatabaseProxy } from '../support/database-proxy.js';
import { createOnServer, SERVER_URL } from '../support/database.js';
import { ADMIN_KEY } from '../support/service.js';
import { until } from '../support/waiting.js';

const NAME = 'query ($campaign: String!) { campaign(campaign: $campaign) { name } }';

(SERVER_URL ? describe : describe.skip)('on a server', () => {
  let database: Awaited<ReturnType<typeof createOnServer>>;
  let proxy: DatabaseProxy;
  let service: Started;
  let direct: pg.Client;
  let game: Client;
  let stacks: jest.SpyInstance;
  let warnings: jest.SpyInstance;

  const pool = () => (service.app.get(DataSource).driver as unknown as { master: pg.Pool }).master;
  const recovery = async () => {
    await proxy.open();
    await until('recovery', async () => (await game.as().send('GET', '/health')).status === 200);
  };
  const expectUnavailable = ({ status, headers }: Reply) =>
    expect([status, headers.get('retry-after')]).toEqual([503, '2']);

  beforeAll(async () => {
    database = await createOnServer(SERVER_URL!);
    proxy = new DatabaseProxy(new URL(database.url));
    await proxy.open();
    service = await start(new Config({ ADMIN_KEY, DATABASE_URL: proxy.url, RATE_LIMIT: '0' }));
    await service.app.listen(0, '127.0.0.1');
    const admin = new Client(await service.app.getUrl(), ADMIN_KEY);
    game = await (await admin.newCampaign({ public: true })).withRole('storyteller');
    direct = new pg.Client(database.url);
    await direct.connect();
    stacks = jest.spyOn(Logger.prototype, 'error');
    warnings = jest.spyOn(Logger.prototype, 'warn').mockImplementation();
  });

  afterEach(async () => {
    await recovery();
    expect(stacks).not.toHaveBeenCalled();
  });

  afterAll(async () => {
    await service.stop();
    await direct.end();
    proxy.refuse();
    await database.drop();
  });

  it.each<[string, () => void]>([
    ['refuses connections', () => proxy.refuse()],
    ['resets them', () => proxy.reset()],
    ['is starting or shutting down', () => proxy.rejectWith('57P03')],
    ['has too many clients', () => proxy.rejectWith('53300')],
    ['hangs', () => proxy.hang()],
  ])('gives a 503 while the database %s, and then recovers', async (name, fail) => {
    await game.get('characters');
    warnings.mockClear();
    fail();

    const replies = await Promise.all([
      game.as().send('GET', '/health'),
      game.send('GET', 'characters'),
      game.send('POST', 'places', { name }),
      game.send('POST', '/graphql', { query: NAME, variables: { campaign: game.campaign } }),
      game.as().send('GET', `/campaigns/${game.campaign}`),
    ]);

    replies.forEach(expectUnavailable);
    const [health, read, write, graphql, page] = replies.map(({ body }) => body);
    for (const problem of [health, read, write, graphql.errors[0].extensions])
      expect(problem.code).toBe('unavailable');
    expect(page).toContain('<script');
    expect(warnings.mock.calls.length).toBeLessThan(3);
    await recovery();
    expect((await game.post('places', { name })).name).toBe(name);
  });

  it('gives a 503 when no connection comes free in time', async () => {
    const { options } = pool();
    const taken = await Promise.all(Array.from({ length: options.max }, () => pool().connect()));
    const health = await game.as().send('GET', '/health');
    const shortened = jest.replaceProperty(options, 'connectionTimeoutMillis', 50);
    const read = await game.send('GET', 'characters');
    shortened.restore();
    for (const client of taken) client.release();

    [health, read].forEach(expectUnavailable);
  });

  it('tells a write whose COMMIT is lost to use its key again, and stores it once', async () => {
    const send = () =>
      game.send('POST', 'characters', { name: 'Kurgan' }, { 'idempotency-key': 'k' });
    proxy.loseCommit();
    const lost = await send();

    expectUnavailable(lost);
    expect(lost.body.detail).toContain('the same Idempotency-Key');
    const { id } = await game.get('characters/kurgan');
    expect(await send()).toMatchObject({ status: 201, body: { id } });
  });

  it('takes a transaction that lost its connection between statements for an outage', async () => {
    const error = await service.app
      .get(Db)
      .transaction(async ({ manager }) => {
        const [{ pid }] = await manager.query('SELECT pg_backend_pid() AS pid');
        await direct.query('SELECT pg_terminate_backend($1)', [pid]);
        await until('the loss to be noticed', () => manager.queryRunner!.isReleased);
      })
      .catch((error: unknown) => error);

    expect(toProblemBody(error).code).toBe('unavailable');
  });

  it("has the server free a hung instance's lock", async () => {
    const hung = service.app.get(Db).transaction(async ({ manager }) => {
      const [{ idle }] = await manager.query(
        `SELECT current_setting('idle_in_transaction_session_timeout') AS idle`,
      );
      expect(idle).toBe('2min');
      await manager.query(
        'SELECT FROM campaigns FOR UPDATE; SET LOCAL idle_in_transaction_session_timeout = 100',
      );
      await game.addCharacters('Fasil');
    });

    expect(toProblemBody(await hung.catch((error: unknown) => error)).code).toBe('unavailable');
    expect((await game.get('characters/fasil')).name).toBe('Fasil');
  });

  it.each(['transaction', 'snapshot'] as const)(
    'lets a busy instance keep its %s',
    async (kind) => {
      const rows = await service.app.get(Db)[kind](async ({ manager }) => {
        await manager.query('SET LOCAL idle_in_transaction_session_timeout = 4000');
        await setTimeout(5000);
        return manager.query('SELECT true AS open');
      });

      expect(rows).toEqual([{ open: true }]);
    },
  );

  it('keeps a stream open through an outage that breaks its read', async () => {
    const response = await fetch(`${game.origin}/v1/campaigns/${game.campaign}/changes?after=now`, {
      headers: { accept: 'text/event-stream' },
    });
    await direct.query('BEGIN; LOCK feed_records');
    await game.addCharacters('Ramirez');
    const blocked = `SELECT FROM pg_locks WHERE relation = 'feed_records'::regclass AND NOT granted`;
    await until('the read to wait', async () => (await direct.query(blocked)).rowCount);
    proxy.reset();
    await direct.query('ROLLBACK');
    await recovery();

    let text = '';
    for await (const part of response.body!.pipeThrough(new TextDecoderStream()))
      if ((text += part).includes('ramirez')) break;
    expect(text).toContain('"slug":"ramirez"');
  });
});
