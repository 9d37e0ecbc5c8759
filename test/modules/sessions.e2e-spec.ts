import { CredentialsRepository } from '../../src/core/auth/credentials.repository.js';
import { CredentialsService } from '../../src/core/auth/credentials.service.js';
import { SessionsService } from '../../src/modules/sessions/sessions.service.js';
import { Config } from '../../src/platform/config.js';
import { Db } from '../../src/platform/database/db.js';
import type { Client, Reply } from '../support/client.js';
import { TINY_PNG } from '../support/images.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { dumpTables } from '../support/tables.js';

const service = useService();
let game: Client;
let origin: string;

beforeAll(async () => {
  ({ origin } = service.admin);
  game = await service.admin.newCampaign({ public: true });
  await game.addCharacters('Connor', { name: 'Methos', visibility: 'watchers' });
  await game.put('characters/methos/portrait', TINY_PNG);
});

const cookieOf = (key: string) => ({ cookie: `quickening_key=${key}` });
const keyIn = ({ headers }: Reply) =>
  /^quickening_key=([^;]*)/.exec(headers.get('set-cookie') ?? '')?.[1];
const issue = (role: string, campaign = game) => campaign.post('keys', { name: role, role });
const signIn = (body: object, headers = {}) => game.as().send('POST', '/v1/session', body, headers);

/** Sends what the app's own page sends over plain HTTP. */
const browse = (key: string, method: string, path: string, body?: object) =>
  game.as().send(method, path, body, {
    ...cookieOf(key),
    referer: `${origin}/`,
    ...(method !== 'GET' && { origin }),
  });

describe('signing in', () => {
  it('keeps a key in a lasting cookie that scripts cannot read, until signing out', async () => {
    const { key } = await issue('watcher');

    const reply = await signIn({ key: ` ${key} ` }, { origin, ...cookieOf('qk_stale') });

    expect(reply.body).toEqual(await game.as(key).get('/v1/me'));
    expect(reply.headers.getSetCookie()).toEqual([
      `quickening_key=${key}; Max-Age=34560000; Path=/; HttpOnly; SameSite=Strict`,
    ]);
    expect((await browse(key, 'GET', '/v1/me')).body).toEqual(reply.body);
    const out = await browse(key, 'DELETE', '/v1/session');
    expect([out.status, keyIn(out)]).toEqual([204, '']);
    expect((await game.as(key).get('/v1/me')).role).toBe('watcher');
  });

  it('marks the cookie Secure behind a proxy that ends TLS and changes the host', async () => {
    const proxied = { origin: 'https://archive.example', 'sec-fetch-site': 'same-origin' };

    expect((await signIn({ key: ADMIN_KEY }, proxied)).headers.get('set-cookie')).toContain(
      'Secure',
    );
  });

  it.each([
    [{ key: 'qk_wrong' }, 401],
    [{ token: 'qi_wrong' }, 404],
    [{ token: 'ql_wrong' }, 404],
    [{}, 400],
    [{ key: ADMIN_KEY, token: 'qi_wrong' }, 400],
  ])('with %j is a %i, which signs nobody out', async (body, status) => {
    const reply = await signIn(body, { origin, ...cookieOf(ADMIN_KEY) });

    expect([reply.status, keyIn(reply)]).toEqual([status, undefined]);
  });

  it('uses an invite up, unlike its preview, and answers a retry with the same key', async () => {
    const { token } = await game.post('invites', { role: 'player', characters: ['connor'] });
    const preview = () => browse('qk_stale', 'POST', '/v1/invites/preview', { token });
    const once = { 'idempotency-key': 'once' };
    expect((await preview()).body).toEqual({
      campaignName: 'Test',
      role: 'player',
      characterNames: ['Connor'],
    });

    const joined = await signIn({ token }, once);

    const key = keyIn(joined)!;
    expect(joined.body).toEqual(await game.as(key).get('/v1/me'));
    expect(keyIn(await signIn({ token }, { ...once, origin, ...cookieOf(key) }))).toBe(key);
    expect([(await signIn({ token })).status, (await preview()).status]).toEqual([404, 404]);
  });
});

describe("the admin's link", () => {
  const issueToken = async () => (await service.app.get(SessionsService).issueAdminToken())!;
  const statusOf = async (key: string) => (await browse(key, 'GET', '/v1/tenants')).status;

  it('works once, for a secret that is stored nowhere and ends with signing out', async () => {
    const token = await issueToken();
    expect(await statusOf(token)).toBe(401);
    expect(JSON.stringify(await dumpTables(service.database))).not.toContain(token);

    const replies = await Promise.all([signIn({ token }), signIn({ token })]);

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    const key = replies.map(keyIn).find(Boolean)!;
    expect([key === ADMIN_KEY, await statusOf(key)]).toEqual([false, 200]);
    expect(JSON.stringify(await dumpTables(service.database))).not.toContain(key);
    await browse(key, 'DELETE', '/v1/session');
    expect(await statusOf(key)).toBe(401);
  });

  it('expires, and its session ends too, or when the admin key is replaced', async () => {
    const [token, key] = [await issueToken(), keyIn(await signIn({ token: await issueToken() }))!];
    const { app } = service;
    const config = new Config({ ADMIN_KEY: 'another' });
    const replaced = new CredentialsService(app.get(Db), app.get(CredentialsRepository), config);
    expect([await statusOf(key), await replaced.findHolder(key)]).toEqual([200, null]);

    await service.database.query('UPDATE admin_sessions SET expires_at = now()');

    expect([(await signIn({ token })).status, await statusOf(key)]).toEqual([404, 401]);
  });
});

describe('the cookie', () => {
  const statusesWith = async (headers: object) => {
    const all = { ...cookieOf(ADMIN_KEY), ...headers };
    const read = await game.as().send('GET', 'characters/methos', undefined, all);
    const write = await game.as().send('POST', 'places?dryRun=true', { name: 'Paris' }, all);
    return [read.status, write.status];
  };

  it('reads and writes from its own origin, and writes only if that is stated', async () => {
    const behindTls = origin.replace('http:', 'https:');

    expect(await statusesWith({ origin })).toEqual([200, 200]);
    expect(await statusesWith({ origin: behindTls })).toEqual([200, 200]);
    expect(
      await statusesWith({ origin: 'https://archive.example', 'sec-fetch-site': 'same-origin' }),
    ).toEqual([200, 200]);
    expect(await statusesWith({ referer: `${origin}/` })).toEqual([200, 401]);
    expect(await statusesWith({ 'sec-fetch-site': 'none' })).toEqual([200, 401]);
  });

  it.each([
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { referer: 'http://127.0.0.1:1/' },
    { 'sec-fetch-site': 'same-site' },
    { 'sec-fetch-site': 'cross-site', origin: 'https://wiki.example' },
  ])('is of no use to a page that sends %j, which cannot set or clear it', async (headers) => {
    expect(await statusesWith(headers)).toEqual([404, 401]);
    for (const reply of [
      await signIn({ key: ADMIN_KEY }, headers),
      await game.as().send('DELETE', '/v1/session', undefined, headers),
    ])
      expect([reply.status, keyIn(reply)]).toEqual([403, undefined]);
  });

  it('yields to a header, and is ignored by GraphQL and metrics', async () => {
    const headers = { ...cookieOf(ADMIN_KEY), origin };
    const watcher = await game.withRole('watcher');

    expect((await watcher.send('GET', '/v1/me', undefined, headers)).body.role).toBe('watcher');
    expect((await game.as().graphql('{ me { role } }', {}, headers)).data.me.role).toBe('guest');
    expect((await browse(ADMIN_KEY, 'GET', '/metrics')).status).toBe(401);
  });

  it('gives replies that nothing stores or embeds, and that the read cache gives to no guest', async () => {
    const { key } = await issue('storyteller');
    const { headers } = await game.as(key).send('GET', 'characters');
    const unchanged = { ...cookieOf(key), 'if-none-match': headers.get('etag')! };
    const replies = [];
    for (const path of [
      'characters',
      'characters',
      'characters/methos/portrait',
      'export',
      'places/none',
    ])
      replies.push(await browse(key, 'GET', path));
    replies.push(await game.as().send('GET', 'characters', undefined, unchanged));

    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 404, 304]);
    for (const reply of replies)
      expect(Object.fromEntries(reply.headers)).toMatchObject({
        'cache-control': 'private, no-store',
        'cross-origin-resource-policy': 'same-origin',
        'x-frame-options': 'DENY',
      });
    const guests = await game.as().send('GET', 'characters');
    expect([guests.body.total, guests.headers.get('vary')]).toEqual([1, 'Authorization, Cookie']);
    expect((await game.as(key).send('GET', 'characters')).headers.get('cache-control')).toBeNull();
  });

  it('opens a stream of changes', async () => {
    const closed = await service.admin.newCampaign();
    const stream = await fetch(`${origin}/v1/campaigns/${closed.campaign}/changes`, {
      headers: { ...cookieOf(ADMIN_KEY), accept: 'text/event-stream' },
    });
    await stream.body!.cancel();

    expect([stream.status, stream.headers.get('cache-control')]).toEqual([
      200,
      'no-store, no-transform',
    ]);
  });

  it('is dropped once its key is revoked, and by no other 401', async () => {
    const { id, key } = await issue('storyteller');
    const asPublic = await browse(key, 'GET', 'keys?as=public');
    expect([asPublic.status, keyIn(asPublic)]).toEqual([401, undefined]);
    await browse(key, 'GET', 'characters');

    await game.delete(`keys/${id}`);

    const reply = await browse(key, 'GET', 'characters');
    expect([reply.status, keyIn(reply)]).toEqual([401, '']);
  });

  it('is kept while its campaign is deleted, so that its Storyteller can restore it', async () => {
    const doomed = await service.admin.newCampaign();
    const [{ key }, { id }] = [await issue('storyteller', doomed), await doomed.get('')];
    await browse(key, 'DELETE', `/v1/campaigns/${id}`);

    const me = await browse(key, 'GET', '/v1/me');

    expect([me.body.role, keyIn(me)]).toEqual(['guest', undefined]);
    await browse(key, 'POST', `/v1/campaigns/${id}/restore`, {});
    expect((await browse(key, 'GET', '/v1/me')).body.role).toBe('storyteller');
  });

  it('is renewed when it rotates its own key, and not another', async () => {
    const [own, other] = [await issue('storyteller'), await issue('watcher')];

    expect(keyIn(await browse(own.key, 'POST', `keys/${other.id}/rotate`))).toBeUndefined();
    const rotated = await browse(own.key, 'POST', `keys/${own.id}/rotate`);
    expect(JSON.stringify(rotated.body)).not.toContain('qk_');
    const byHeader = await game.as(keyIn(rotated)).send('POST', `keys/${own.id}/rotate`);
    expect([keyIn(byHeader), byHeader.body.key]).toEqual([
      undefined,
      expect.stringMatching(/^qk_/),
    ]);
  });
});

describe('with a rate limit and a public origin', () => {
  const PUBLIC_ORIGIN = 'http://archive.example';
  const limited = useService({ env: { RATE_LIMIT: '3', PUBLIC_ORIGIN } });

  it('counts wrong keys, and past the limit still serves the app', async () => {
    const guest = limited.admin.as();
    const guess = (key: string) =>
      guest.send('POST', '/v1/session', { key }, { origin: PUBLIC_ORIGIN });
    const replies = [
      await guess(ADMIN_KEY),
      await guess('one'),
      await guest.send('GET', '/v1/me', undefined, cookieOf('two')),
      await guess(ADMIN_KEY),
    ];

    expect(replies.map(({ status }) => status)).toEqual([200, 401, 401, 429]);
    const page = await guest.send('GET', '/');
    const script = /src="\.(\/assets\/[^"]+)"/.exec(page.body)![1]!;
    expect([page.status, (await guest.send('GET', script)).status]).toEqual([429, 200]);
  });
});
