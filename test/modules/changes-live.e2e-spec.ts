import { PassThrough } from 'node:stream';
import { runInThisContext } from 'node:vm';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { Connection } from '../../src/platform/database/connection.js';
import type { Client, Json } from '../support/client.js';
import { CommandProcess } from '../support/command.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { eventually } from '../support/waiting.js';

const service = useService();

const CHANGES = `subscription ($campaign: String!, $after: String) {
  changes(campaign: $campaign, after: $after) { type slug op cursor } }`;

/** Where subscribers connect: a second instance on PostgreSQL, or else the only instance. */
let origin: string;
let second: CommandProcess | undefined;

beforeAll(async () => {
  const { url } = service.app.get(Connection).options;
  if (url) second = new CommandProcess(['serve'], { ADMIN_KEY, DATABASE_URL: url });
  origin = (await second?.origin()) ?? service.admin.origin;
});

afterAll(() => second?.stop('SIGKILL'));

async function stream({ campaign, key }: Client, query = '', headers = {}) {
  const response = await fetch(`${origin}/v1/campaigns/${campaign}/changes${query}`, {
    headers: {
      accept: 'text/event-stream',
      ...(key && { authorization: `Bearer ${key}` }),
      ...headers,
    },
  });
  expect(response.headers.get('content-type')).toBe('text/event-stream');
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  /** Returns the next message, or null when the stream ends. */
  const next = async (): Promise<Json> => {
    for (;;) {
      const message = /id: (.+)\ndata: (.+)\n\n/.exec(text);
      if (message) {
        text = text.slice(message.index + message[0].length);
        return { ...JSON.parse(message[2]!), cursor: message[1] };
      }
      const { done, value } = await reader.read();
      if (done) return null;
      text += value;
    }
  };
  return { next, close: () => reader.cancel() };
}

function subscribe({ campaign, key }: Client, after?: string, query = CHANGES, inHeader = false) {
  const credentials = key ? { Authorization: `Bearer ${key}` } : {};
  const client = createClient({
    url: `${origin.replace('http', 'ws')}/graphql`,
    webSocketImpl: class extends WebSocket {
      constructor(url: string, protocol: string) {
        super(url, protocol, { headers: inHeader ? credentials : {} });
      }
    },
    connectionParams: inHeader ? {} : credentials,
    retryAttempts: 0,
  });
  const heard = new PassThrough({ objectMode: true });
  const close = client.subscribe<Json>(
    { query, variables: { campaign, after } },
    {
      next: ({ data, errors }: Json) => heard.write(data?.changes ?? errors[0].extensions.code),
      error: (failure: Json) => heard.end(failure.code ?? failure[0].extensions.code),
      complete: () => heard.end(),
    },
  );
  const queue = heard[Symbol.asyncIterator]();
  /** Returns the next item, or the code that ended the subscription. */
  const next = async (): Promise<Json> => (await queue.next()).value;
  return { next, close };
}

it('streams the past, then what is written, and resumes from Last-Event-ID', async () => {
  const game = await service.admin.newCampaign({ public: true });
  const events = await stream(game.as());
  expect(await events.next()).toMatchObject({ type: 'campaign' });

  await game.addCharacters({ name: 'Methos', visibility: 'watchers' }, 'Connor');
  const connor = await events.next();
  await events.close();
  await game.addCharacters('Kurgan');
  const resumed = await stream(game.as(), '?after=now', { 'last-event-id': connor.cursor });

  expect(connor).toMatchObject({ type: 'character', slug: 'connor', op: 'upsert' });
  expect(await resumed.next()).toMatchObject({ slug: 'kurgan' });
  await resumed.close();
});

it('is a subscription, with the key in its parameters or in a header', async () => {
  const game = await service.admin.newCampaign();
  const watcher = await game.withRole('watcher');
  const changes = subscribe(watcher);
  const { cursor } = await changes.next();

  await game.addCharacters({ name: 'Methos', visibility: 'storyteller' }, 'Connor');
  const resumed = subscribe(watcher, cursor, CHANGES, true);

  const connor = await changes.next();
  expect(connor).toMatchObject({ type: 'character', slug: 'connor', op: 'upsert' });
  expect(await resumed.next()).toEqual(connor);
  changes.close();
  resumed.close();
});

it('has the guard, the limits and the errors of any request on a socket', async () => {
  const game = await service.admin.newCampaign();
  const verify = 'verify(campaign: $campaign) { ok }';
  const costly = `query ($campaign: String!) { a: ${verify} b: ${verify} }`;

  const refusals = [
    [subscribe(game.as()), 'unauthorized'],
    [subscribe(game.as('qk_wrong')), 'unauthorized'],
    [subscribe(game, 'nonsense'), 'invalid-request'],
    [subscribe(game, undefined, 'subscription {'), 'invalid-request'],
    [subscribe(game, undefined, 'subscription { nothing }'), 'invalid-request'],
    [subscribe(game, undefined, `{ ${'__typename '.repeat(2000)} }`), 'query-too-costly'],
    [subscribe(game, undefined, costly), 'query-too-costly'],
  ] as const;

  for (const [{ next, close }, code] of refusals) {
    expect(await next()).toBe(code);
    close();
  }
});

it.each([
  ['revoked', 'unauthorized', (game: Client, id: string) => game.delete(`keys/${id}`)],
  [
    'demoted',
    'forbidden',
    (game: Client, id: string) => game.patch(`keys/${id}`, { role: 'player' }),
  ],
  ['rotated', 'unauthorized', (game: Client, id: string) => game.post(`keys/${id}/rotate`)],
  [
    'expired',
    'unauthorized',
    (game: Client, id: string) => game.patch(`keys/${id}`, { expiresAt: '2020-01-01T00:00:00Z' }),
  ],
  ['deleted with its campaign', 'not-found', (game: Client) => game.delete('')],
])('ends both when the key is %s', async (_what, code, end) => {
  const game = await service.admin.newCampaign({ public: true });
  const { id, key } = await game.post('keys', { name: 'Joe', role: 'watcher' });
  const [events, changes] = [await stream(game.as(key), '?after=now'), subscribe(game.as(key))];
  await changes.next();

  await end(game, id);

  expect([await events.next(), await changes.next()]).toEqual([null, code]);
});

it('ends a stream that is read as a character when the key loses them', async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters('Ada');
  const { id, key } = await game.post('keys', { name: 'Ann', role: 'player', characters: ['ada'] });
  const events = await stream(game.as(key), '?after=now&as=ada');

  await game.patch(`keys/${id}`, { characters: [] });

  expect(await events.next()).toBeNull();
});

it("ends a tenant's stream when its campaign is taken back, though a guest may read on", async () => {
  const { id, key } = await service.admin.post('/v1/tenants', { name: 'Rachel' });
  const game = await service.admin.as(key).newCampaign({ public: true });
  const changes = subscribe(game);
  await changes.next();

  await service.admin.delete(`/v1/tenants/${id}/campaigns/${game.campaign}`);

  expect(await changes.next()).toBe('forbidden');
});

describe('a token', () => {
  const SSE = { accept: 'text/event-stream' };
  const RENEWED = `SELECT FROM stream_tokens WHERE expires_at > now() + interval '5 minutes'`;
  const setTimes = (times: string) => service.database.query(`UPDATE stream_tokens SET ${times}`);
  const statusOf = async (game: Client, path: string, headers: Record<string, string> = SSE) =>
    (await game.as().send('GET', path, undefined, headers)).status;

  it("opens only its campaign's stream, as its key and `as`, until the key ends", async () => {
    const [game, other] = [await service.admin.newCampaign(), await service.admin.newCampaign()];
    const { id, key } = await game.post('keys', { name: 'Joe', role: 'storyteller' });
    const { token, url } = await game.as(key).post('changes/tokens?as=watchers');
    const path = `changes?token=${token}`;
    const events = await stream(game.as(), `?token=${token}&after=now`);

    await game.addCharacters(
      { name: 'Kane', visibility: 'storyteller' },
      { name: 'Methos', visibility: 'watchers' },
    );

    expect(url).toBe(`${game.origin}/v1/campaigns/${(await game.get('')).id}/${path}`);
    expect(await events.next()).toMatchObject({ slug: 'methos' });
    expect([
      await statusOf(other, path),
      await statusOf(game, `characters?token=${token}`),
      await statusOf(game, `${path}&as=storyteller`),
      await statusOf(game, path, {}),
      await statusOf(game, 'changes', { ...SSE, authorization: `Bearer ${token}` }),
    ]).toEqual([401, 400, 400, 400, 401]);
    await game.post(`keys/${id}/rotate`);
    expect([await events.next(), await statusOf(game, path)]).toEqual([null, 401]);
  });

  it('is renewed by its stream, but not past its longest life', async () => {
    const game = await service.admin.newCampaign();
    const { token } = await game.post('changes/tokens');
    const connect = async () => (await stream(game.as(), `?token=${token}`)).close();

    await setTimes(`expires_at = now() + interval '4 minutes'`);
    await connect();
    expect(await service.database.query(RENEWED)).toHaveLength(1);

    await setTimes(`created_at = now() - interval '12 hours'`);
    await connect();
    expect(await statusOf(game, `changes?token=${token}`)).toBe(401);
  });

  it('is renewed every two minutes while its stream is open, which ends with it', async () => {
    const game = await service.admin.newCampaign();
    const { url } = await game.post('changes/tokens');
    // The service runs outside Jest's sandbox, and so has other globals than this file.
    const timers = jest.spyOn(runInThisContext('globalThis') as typeof globalThis, 'setInterval');
    const response = await fetch(url, { headers: SSE });
    const [renew] = timers.mock.calls.find(([, delay]) => delay === 120_000)!;
    timers.mockRestore();

    await setTimes(`expires_at = now() + interval '4 minutes'`);
    renew();
    await eventually(async () => (await service.database.query(RENEWED)).length > 0);

    await setTimes(`created_at = now() - interval '12 hours'`);
    renew();
    expect(await response.text()).toContain('"type":"campaign"');
  });
});

it('lets the service stop while both are open', async () => {
  const game = await service.admin.newCampaign();
  const [events, changes] = [await stream(game, '?after=now'), subscribe(game)];
  await changes.next();

  await (second?.stop('SIGTERM') ?? service.app.close());

  const GOING_AWAY = 1001;
  expect([await events.next(), await changes.next()]).toEqual([null, GOING_AWAY]);
});
