import { Logger } from '@nestjs/common';
import pino from 'pino';
import { Config } from '../../src/platform/config.js';
import { createRedactor } from '../../src/platform/logging/redact.js';
import type { Json } from '../support/client.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { eventually } from '../support/waiting.js';

const written: string[] = [];
const destination = { write: (line: string) => written.push(line) };
jest.spyOn(pino, 'destination').mockReturnValue(destination as never);

const service = useService({
  env: { LOG_LEVEL: 'info', RATE_LIMIT: '6000', TRUST_PROXY: '127.0.0.1, 10.0.0.0/8' },
});

const CHARACTER = '/v1/campaigns/:campaign/characters/:character';
const HEADS =
  'query ($campaign: String!) { character(campaign: $campaign, id: "connor") { heads } }';

async function newGame(name = 'Test') {
  const game = await service.admin.newCampaign({ name });
  await game.addCharacters('Connor');
  return game;
}

/** Waits for a request's log lines. The access line comes last, after the reply is sent. */
async function linesOf({ headers }: { headers: Headers }) {
  const lines = (): Json[] =>
    written
      .map((line) => JSON.parse(line))
      .filter(({ requestId }) => requestId === headers.get('x-request-id'));
  await eventually(() => lines().some(({ msg }) => msg === 'request'));
  return lines();
}

describe('the request log', () => {
  it('has one line for each request, under the id that its reply has', async () => {
    const game = await newGame();
    const preflight = { origin: 'https://a.example', 'access-control-request-method': 'GET' };
    const cases = [
      [await game.send('GET', 'characters/connor'), 'GET', CHARACTER, 200],
      // This reply comes from the read cache.
      [await game.send('GET', 'characters/connor'), 'GET', CHARACTER, 200],
      [await game.send('DELETE', 'characters/nobody'), 'DELETE', CHARACTER, 404],
      [await game.send('POST', '/graphql', { query: '{ __typename }' }), 'POST', '/graphql', 200],
      [await game.send('GET', '/v1/no/such/route/at/all'), 'GET', 'none', 404],
      [await game.send('GET', '/v1/campaigns/%E0%A4%A'), 'GET', 'none', 400],
      [await game.send('OPTIONS', 'characters', undefined, preflight), 'OPTIONS', '*', 204],
    ] as const;

    for (const [reply, method, route, status] of cases)
      expect(await linesOf(reply)).toMatchObject([
        { level: 'info', method, route, status, ms: expect.any(Number) },
      ]);
  });

  it.each([
    ['proxy-7f.1', true],
    ['two words', false],
    ['<b>', false],
    ['x'.repeat(101), false],
    ['qk_abcdef', false],
    [ADMIN_KEY, false],
  ])("takes a caller's id only if it is harmless: %s", async (id, taken) => {
    const { headers } = await service.admin.send('GET', '/health', undefined, {
      'x-request-id': id,
    });
    expect(headers.get('x-request-id')).toEqual(taken ? id : expect.stringMatching(/^[\w-]{36}$/));
  });

  it("gives a fault's cause under the request's id, in REST, GraphQL and pages", async () => {
    const game = await newGame();
    await game.patch('', { public: true });
    await service.database.query('ALTER TABLE lives RENAME TO away');
    const rest = await game.send('GET', 'characters/connor');
    const variables = { campaign: game.campaign };
    const graphql = await game.send('POST', '/graphql', { query: HEADS, variables });
    const page = await game.send('GET', `/campaigns/${game.campaign}/characters/connor`);
    await service.database.query('ALTER TABLE away RENAME TO lives');

    const cause = {
      level: 'error',
      err: { code: '42P01', stack: expect.stringMatching(/\n +at/) },
    };
    expect(await linesOf(rest)).toMatchObject([cause, { level: 'error', status: 500 }]);
    expect(await linesOf(page)).toMatchObject([cause, { level: 'error', status: 500 }]);
    expect(await linesOf(graphql)).toMatchObject([cause, { status: 200 }]);
    expect(rest.body.code).toBe('internal-error');
    expect(JSON.stringify([rest.body, graphql.body, page.body])).not.toContain('does not exist');
  });

  it('holds no key, wherever it was sent or thrown', async () => {
    const game = await newGame();
    const { key } = await game.post('keys', { name: 'Joe', role: 'watcher' });
    const url = `${game.origin}/private-hook`;
    const { secret } = await game.post('webhooks', { url, role: 'public', enabled: false });
    const { token: invite } = await game.post('invites', { role: 'watcher' });
    const { token } = await game.post('changes/tokens');
    const message = [key, secret, url, ADMIN_KEY, invite, token].join(' and ');
    const failure = Object.assign(new Error(message), { parameters: ['a parameter'] });
    new Logger('Test').error(failure);
    new Logger('Test').error(message, failure.stack);

    const headers = { cookie: `key=${key}`, 'x-request-id': key, 'user-agent': key };
    await linesOf(await game.as(key).send('POST', `/${key}?key=${key}`, { key }, headers));
    await linesOf(await game.as(key).send('GET', `characters/${key}?q=${key}`));
    await linesOf(await game.as().send('GET', `/invites/${invite}`));
    await linesOf(await game.as().send('GET', `changes?token=${token}`));

    const log = written.join('');
    expect(log).toContain(Array(6).fill('[redacted]').join(' and '));
    for (const text of [key, secret, 'private-hook', ADMIN_KEY, invite, token, 'a parameter'])
      expect(log).not.toContain(text);
  });

  it("holds no database's password, as it is written or as it is meant", () => {
    const DATABASE_URL = 'postgres://me:p%40ss@db/quickening';
    expect(createRedactor(new Config({ DATABASE_URL }))(`${DATABASE_URL} p%40ss p@ss`)).toBe(
      '[redacted] [redacted] [redacted]',
    );
  });
});

describe('the metrics', () => {
  const scrape = (): Promise<string> => service.admin.get('/metrics');
  const read = async (name: string) => {
    const line = (await scrape()).split('\n').find((one) => one.startsWith(`quickening_${name} `));
    return Number(line?.split(' ').at(-1) ?? 0);
  };

  it('are for the admin alone', async () => {
    const storyteller = await (await newGame()).withRole('storyteller');
    const { headers } = await service.admin.send('GET', '/metrics');

    expect(headers.get('content-type')).toBe('text/plain; version=0.0.4; charset=utf-8');
    expect((await storyteller.send('GET', '/metrics')).status).toBe(403);
    expect((await storyteller.as().send('GET', '/metrics')).status).toBe(401);
  });

  it('count requests by their pattern, cached replies too, and name no campaign', async () => {
    const game = await newGame('Glenfinnan');
    const reads = `request_duration_seconds_count{method="GET",route="${CHARACTER}",status="200"}`;
    const before = [await read(reads), await read('cache_hits_total')];
    for (let count = 0; count < 3; count++) await game.get('characters/connor');
    await game.send('GET', '/v1/glenfinnan/is/no/route');

    expect([await read(reads), await read('cache_hits_total')]).toEqual([
      before[0]! + 3,
      before[1]! + 2,
    ]);
    expect(await read('cache_bytes')).toBeGreaterThan(0);
    expect((await read('pool_idle')) + (await read('pool_busy'))).toBeGreaterThan(0);
    expect(await scrape()).toMatch(/^process_resident_memory_bytes \d+$/m);
    expect(await scrape()).not.toMatch(/glenfinnan|connor/i);
  });

  it('count the events that were committed', async () => {
    const before = await read('events_appended_total');
    const game = await newGame();
    await game.post('characters?dryRun=true', { name: 'Kurgan' });
    await game.post('import?type=places', 'name\nParis\n');

    expect(await read('events_appended_total')).toBe(before + (await game.get('verify')).events);
  });

  it('count a stream while it is open, and its line is logged when it is left', async () => {
    const game = await newGame();
    const stream = await fetch(`${game.origin}/v1/campaigns/${game.campaign}/changes`, {
      headers: { authorization: `Bearer ${ADMIN_KEY}`, accept: 'text/event-stream' },
    });
    await eventually(async () => (await read('streams_open')) === 1);
    await stream.body!.cancel();
    await eventually(async () => (await read('streams_open')) === 0);

    expect(await linesOf(stream)).toMatchObject([{ level: 'info', status: 200 }]);
  });
});

describe('TRUST_PROXY', () => {
  it('gives each address behind the proxy its own budget, whatever the caller claims', async () => {
    const spent = async (chain: string) => {
      const forwarded = { 'x-forwarded-for': chain };
      const { headers } = await service.admin
        .as()
        .send('GET', '/v1/rulesets', undefined, forwarded);
      return 6000 - Number(headers.get('x-ratelimit-remaining'));
    };

    expect(await spent('192.0.2.1')).toBe(1);
    expect(await spent('192.0.2.2')).toBe(1);
    expect(await spent('192.0.2.9, 192.0.2.1, 10.1.1.1')).toBe(2);
  });

  it.each(['true', '0.0.0.0/0', '10.0.0.1,'])('cannot be %s', (TRUST_PROXY) => {
    expect(() => new Config({ TRUST_PROXY })).toThrow('TRUST_PROXY');
  });
});
