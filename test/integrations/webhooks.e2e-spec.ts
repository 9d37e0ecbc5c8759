import type { ServerResponse } from 'node:http';
import { attempt } from 'es-toolkit';
import { Webhook } from 'standardwebhooks';
import { WebhookDeliveryScheduler } from '../../src/integrations/webhooks/deliveries/webhook-delivery-scheduler.js';
import { WebhookDeliveryWorker } from '../../src/integrations/webhooks/deliveries/webhook-delivery-worker.js';
import { WebhookHttpClient } from '../../src/integrations/webhooks/http/webhook-http-client.js';
import { WebhooksRepository } from '../../src/integrations/webhooks/webhooks.repository.js';
import { FeedsRepository } from '../../src/modules/changes/feeds.repository.js';
import { Db } from '../../src/platform/database/db.js';
import { MaintenanceScheduler } from '../../src/platform/database/maintenance-scheduler.js';
import type { Client, Json } from '../support/client.js';
import { importLines } from '../support/importing.js';
import { type TestService, useService } from '../support/service.js';
import { eventually } from '../support/waiting.js';
import { type WebhookReceiver, useReceivers } from '../support/webhook-receiver.js';

const receiver = useReceivers();
let game: Client;

function useGame(service: TestService) {
  beforeEach(async () => {
    game = await service.admin.newCampaign();
  });
  // Otherwise the campaign's retries could reach the next server to get the receiver's port.
  afterEach(() => game.delete('?erase=true'));
  return service;
}

const createWebhook = ({ url }: WebhookReceiver, settings: object = {}) =>
  game.post('webhooks', { url, role: 'public', ...settings });
const deliveriesOf = ({ id }: Json) => game.all(`webhooks/${id}/deliveries`);
const waitForAttempts = (hook: Json, attempts: number) =>
  eventually(async () => (await deliveriesOf(hook)).find((one) => one.attempts === attempts));
const waitUntilSettled = (hook: Json) =>
  eventually(async () => (await deliveriesOf(hook)).every(({ status }) => status !== 'pending'));
const ping = ({ id }: Json) => game.post(`webhooks/${id}/ping`);
const slugsAt = ({ requests }: WebhookReceiver) => requests.map(({ body }) => body.data.slug);
const addPlaces = async (...names: string[]) => {
  for (const name of names) await game.post('places', { name });
};

describe('webhooks', () => {
  const service = useGame(useService());
  const set = ({ id }: Json, change: string) =>
    service.database.query(`UPDATE webhooks SET ${change} WHERE id = $1`, [id]);
  const waitOf = async ({ id }: Json) => {
    const [{ wait }] = await service.database.query(
      `SELECT extract(epoch FROM due_at - max(attempted_at))::float AS wait
       FROM webhooks w JOIN webhook_deliveries ON webhook_id = w.id WHERE w.id = $1 GROUP BY due_at`,
      [id],
    );
    return wait;
  };

  it('wait while their campaign is deleted, and go on once it is restored', async () => {
    const target = await receiver(500);
    const hook = await createWebhook(target);
    const { id } = await game.get('');
    await addPlaces('Paris');
    await waitForAttempts(hook, 1);
    await game.delete('');
    await set(hook, 'due_at = now(), leased_until = now()');

    const found = await service.app
      .get(WebhooksRepository)
      .acquireLeases(service.app.get(Db), crypto.randomUUID(), []);

    expect([found?.acquired, slugsAt(target)]).toEqual([[], ['paris']]);
    await game.post(`/v1/campaigns/${id}/restore`);
    await waitUntilSettled(hook);
    expect(slugsAt(target)).toEqual(['paris', 'paris']);
  });

  it('send what their role sees from then on, of their types, signed', async () => {
    const [open, all] = [await receiver(), await receiver()];
    await addPlaces('Before');
    const { secret, ...hook } = await createWebhook(open, { types: ['place'] });
    await createWebhook(all, { role: 'storyteller' });
    await game.post('places', { name: 'Lair', visibility: 'storyteller' });
    await game.post('places?dryRun=true', { name: 'Dream' });
    await game.addCharacters('Connor');
    const { id } = await game.post('places', { name: 'Paris' });
    await eventually(() => open.requests.length === 1 && all.requests.length === 3);

    expect(new Webhook(secret).verify(open.requests[0]!.raw, open.requests[0]!.headers)).toEqual({
      type: 'place.upsert',
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      campaign: { id: (await game.get('')).id, slug: game.campaign, name: 'Test' },
      data: { type: 'place', id, slug: 'paris', op: 'upsert', isNew: true },
    });
    expect(slugsAt(all)).toEqual(['lair', 'connor', 'paris']);
    expect(await game.get(`webhooks/${hook.id}`)).toEqual(hook);
    expect(JSON.stringify([await game.get('export'), await game.get('events')])).not.toContain(
      open.url,
    );
  });

  it('tell a record that is new to their role from a changed one', async () => {
    await game.post('places', { name: 'Lair', visibility: 'storyteller' });
    const hooks = [];
    for (const role of ['public', 'storyteller'])
      hooks.push(await createWebhook(await receiver(), { role, enabled: false }));
    await game.patch('places/lair', { visibility: 'public' });

    expect(await Promise.all(hooks.map(deliveriesOf))).toMatchObject([
      [{ changes: [{ slug: 'lair', isNew: true }] }],
      [{ changes: [{ slug: 'lair', isNew: false }] }],
    ]);
  });

  it('give a record as new only once, though it changes while a long backlog is queued', async () => {
    const hook = await createWebhook(await receiver(), { enabled: false });
    const names = Array.from({ length: 1001 }, (_, index) => `Place ${index}`);
    await importLines(game, 'places', 'name', ...names);
    const feeds = service.app.get(FeedsRepository);
    const listItems = feeds.listItems.bind(feeds);
    jest.spyOn(feeds, 'listItems').mockImplementationOnce(async (...query) => {
      const items = await listItems(...query);
      await game.patch('places/place-0', { name: 'Paris' });
      return items;
    });

    await game.get(`webhooks/${hook.id}/deliveries`);
    const changes = (await deliveriesOf(hook)).flatMap((delivery) => delivery.changes);

    expect(changes.filter(({ slug }) => slug === 'place-0')).toMatchObject([
      { isNew: true },
      { isNew: false },
    ]);
  });

  it('give as new a record that an undo has brought back', async () => {
    await addPlaces('Paris');
    const hook = await createWebhook(await receiver(), { enabled: false });
    const { headers } = await game.send('DELETE', 'places/paris');
    await game.post(`history/${headers.get('quickening-revision')}/undo`);

    expect(await deliveriesOf(hook)).toMatchObject([{ changes: [{ op: 'upsert', isNew: true }] }]);
  });

  it('are pinged, and pass on the status of the answer but none of its text', async () => {
    const refuse = (reply: ServerResponse) =>
      reply.writeHead(410).end('{"message": "Private", "code": 10015}');
    const end = await receiver(204, refuse, refuse);
    const { secret, ...hook } = await createWebhook(end);

    expect(await ping(hook)).toEqual({ delivered: true, responseStatus: 204, error: null });
    expect(
      new Webhook(secret).verify(end.requests[0]!.raw, end.requests[0]!.headers),
    ).toMatchObject({
      type: 'webhook.ping',
      campaign: { slug: game.campaign },
      data: { type: 'webhook', id: hook.id, op: 'ping' },
    });
    const refused = { delivered: false, responseStatus: 410 };
    expect(await ping(hook)).toEqual({ ...refused, error: null });
    expect([await game.get(`webhooks/${hook.id}`), await deliveriesOf(hook)]).toEqual([hook, []]);

    await game.patch(`webhooks/${hook.id}`, { format: 'discord', enabled: false });
    const error = 'The receiver answered with the error code 10015.';
    expect(await ping(hook)).toEqual({ ...refused, error });
    expect(end.requests[2]).toMatchObject({
      path: '/hook?wait=true',
      body: { content: '🔔 This is a test of the webhook.\n-# Test' },
    });
  });

  it('sign with the old secret too, until the overlap ends', async () => {
    const end = await receiver();
    const hook = await createWebhook(end);
    const secrets = [hook.secret];
    const rotate = async (body?: object) => {
      const { body: rotated } = await game.send('POST', `webhooks/${hook.id}/rotate`, body);
      secrets.push(rotated.secret);
      return rotated.overlapEndsAt && (Date.parse(rotated.overlapEndsAt) - Date.now()) / 3_600_000;
    };
    const verifiesWith = ({ raw, headers } = end.requests.at(-1)!) =>
      secrets.map((secret) => !attempt(() => new Webhook(secret).verify(raw, headers))[0]);

    expect(await rotate()).toBeCloseTo(24, 0);
    await addPlaces('Paris');
    await waitUntilSettled(hook);
    expect(verifiesWith()).toEqual([true, true]);

    expect(await rotate({ overlapSeconds: 3600 })).toBeCloseTo(1, 0);
    await game.patch(`webhooks/${hook.id}`, { types: [] });
    await ping(hook);
    expect(verifiesWith()).toEqual([false, true, true]);

    await set(hook, `overlap_ends_at = now() - interval '1 second'`);
    await ping(hook);
    expect(verifiesWith()).toEqual([false, false, true]);
    expect(await game.get(`webhooks/${hook.id}`)).toMatchObject({ overlapEndsAt: null });

    expect(await rotate({ overlapSeconds: 0 })).toBeNull();
    await ping(hook);
    expect(verifiesWith()).toEqual([false, false, false, true]);
  });

  it('retry in order with back-off and one id, and follow no redirect', async () => {
    const end = await receiver(500, (reply) => reply.writeHead(307, { location: '/moved' }).end());
    const hook = await createWebhook(end);
    await addPlaces('A', 'B');
    for (const [attempts, responseStatus, wait] of [
      [1, 500, 5],
      [2, 307, 10],
    ] as const) {
      expect(await waitForAttempts(hook, attempts)).toMatchObject({
        status: 'pending',
        responseStatus,
      });
      const waited = await waitOf(hook);
      expect(waited).toBeGreaterThanOrEqual(0.8 * wait);
      expect(waited).toBeLessThan(wait);
      await set(hook, 'due_at = now()');
    }
    await waitUntilSettled(hook);

    const [a, b] = await deliveriesOf(hook);
    expect(slugsAt(end)).toEqual(['a', 'a', 'a', 'b']);
    expect(end.requests.map(({ path, headers }) => [path, headers['webhook-id']])).toEqual(
      [a, a, a, b].map(({ id }) => ['/hook', id]),
    );
  });

  it('are switched off by a 410, and go on where they stopped', async () => {
    const end = await receiver(410);
    const hook = await createWebhook(end);
    await addPlaces('A');
    await waitForAttempts(hook, 1);
    await addPlaces('B');
    expect((await game.get(`webhooks/${hook.id}`)).enabled).toBe(false);
    expect(await deliveriesOf(hook)).toMatchObject([{ attempts: 1 }, { attempts: 0 }]);

    await game.patch(`webhooks/${hook.id}`, { enabled: true });
    await waitUntilSettled(hook);
    expect(slugsAt(end)).toEqual(['a', 'a', 'b']);
  });

  it('redeliver, but not what has been hidden since', async () => {
    const end = await receiver();
    const hook = await createWebhook(end);
    await addPlaces('A');
    const again = `webhooks/${hook.id}/deliveries/${(await waitForAttempts(hook, 1)).id}/redeliver`;
    await game.post(again);
    await waitForAttempts(hook, 2);
    await game.patch('places/a', { visibility: 'watchers' });
    await waitUntilSettled(hook);
    await game.post(again);
    await waitUntilSettled(hook);

    expect(end.requests.map(({ body }) => body.data.op)).toEqual(['upsert', 'upsert', 'delete']);
    expect(await deliveriesOf(hook)).toMatchObject([
      { status: 'withheld' },
      { status: 'delivered' },
    ]);
  });

  it('keep from a retry the name of what has been hidden since', async () => {
    const end = await receiver(500);
    const hook = await createWebhook(end);
    await addPlaces('Lair');
    await waitForAttempts(hook, 1);
    await game.patch('places/lair', { visibility: 'storyteller' });
    await set(hook, 'due_at = now()');
    await waitUntilSettled(hook);
    expect(end.requests.slice(1)).toMatchObject([{ body: { data: { op: 'delete', slug: null } } }]);
  });

  it('give a lesser role nothing that was queued for a greater', async () => {
    const end = await receiver();
    const hook = await createWebhook(end, { role: 'storyteller', enabled: false });
    await game.post('places', { name: 'Lair', visibility: 'storyteller' });
    expect(await deliveriesOf(hook)).toHaveLength(1);
    await game.patch(`webhooks/${hook.id}`, { role: 'player', enabled: true });
    await addPlaces('Paris');
    await waitUntilSettled(hook);
    expect(slugsAt(end)).toEqual(['paris']);
  });

  it('wait for no other receiver, and read no endless reply', async () => {
    let held: ServerResponse | undefined;
    const slow = await receiver((reply) => (held = reply));
    const wordy = await receiver((reply) => reply.write('x'.repeat(100_000)));
    const [slowHook, wordyHook] = [await createWebhook(slow), await createWebhook(wordy)];
    await addPlaces('A');
    await eventually(() => held);
    await addPlaces('B');
    await waitUntilSettled(wordyHook);
    expect([slugsAt(slow), slugsAt(wordy)]).toEqual([['a'], ['a', 'b']]);

    held!.end();
    await waitUntilSettled(slowHook);
    expect(slugsAt(slow)).toEqual(['a', 'b']);
  });

  it("take over a dead instance's work, and share it out between live ones", async () => {
    const [end, witness] = [await receiver(), await receiver()];
    const hook = await createWebhook(end);
    await createWebhook(witness);
    await set(hook, `holder = gen_random_uuid(), leased_until = now() + '1 hour'`);
    const second = new WebhookDeliveryScheduler(
      service.app.get(Db),
      service.app.get(WebhooksRepository),
      service.app.get(WebhookDeliveryWorker),
    );
    second.wake();
    await addPlaces(...'ABCDE');
    await eventually(() => witness.requests.length >= 5);
    expect(end.requests).toEqual([]);

    await set(hook, 'leased_until = now()');
    await waitUntilSettled(hook);
    await second.beforeApplicationShutdown();
    expect([slugsAt(end), slugsAt(witness)]).toEqual([[...'abcde'], [...'abcde']]);
  });

  it('forget old deliveries, unless they are pending', async () => {
    const hook = await createWebhook(await receiver(204, 410));
    await addPlaces('A', 'B');
    await eventually(async () => !(await game.get(`webhooks/${hook.id}`)).enabled);
    await service.database.query(
      `UPDATE webhook_deliveries SET created_at = now() - interval '8 days'`,
    );
    await service.app.get(MaintenanceScheduler).run();
    expect(await deliveriesOf(hook)).toMatchObject([{ changes: [{ slug: 'b' }] }]);
  });

  it('tell Discord of a beheading once, as the role knows it, and heed its 429', async () => {
    const end = await receiver((reply) => reply.writeHead(429).end('{"retry_after": 90.5}'));
    await game.addCharacters('Connor', '@everyone *K*', 'Kastagir');
    await addPlaces('Paris');
    await game.post('beheadings', { victim: 'everyone-k', victor: 'connor', date: '1990' });
    const hook = await createWebhook(end, { format: 'discord' });
    const { id, rejudged } = await game.post('beheadings', {
      victim: 'kastagir',
      victor: 'everyone-k',
      place: 'paris',
      date: '1985',
    });
    await waitForAttempts(hook, 1);
    expect([rejudged.length, await waitOf(hook)]).toEqual([1, expect.closeTo(91, 0)]);
    await game.patch(`beheadings/${id}`, { victorVisibility: 'watchers' });
    await set(hook, 'due_at = now()');
    await waitForAttempts(hook, 2);

    expect(end.requests.slice(0, 2).map(({ body }) => body)).toMatchObject(
      [
        '⚔️ **\\@everyone \\*K\\*** beheaded **Kastagir** at Paris (1985).\n-# Test',
        '⚔️ **Kastagir** was beheaded by an unknown hand at Paris (1985).\n-# Test',
      ].map((content) => ({ content, allowed_mentions: { parse: [] } })),
    );
  });

  it("open a post in a forum, and stop at a 401 with Discord's reason", async () => {
    const refuse = (status: number, body: object) => (reply: ServerResponse) =>
      reply.writeHead(status).end(JSON.stringify(body));
    const end = await receiver(
      refuse(400, { message: 'Name a thread', code: 220001 }),
      200,
      refuse(401, { message: 'Invalid Webhook Token\0', code: 50027 }),
    );
    const hook = await createWebhook(end, { format: 'discord' });
    await addPlaces('Paris_1');
    await waitUntilSettled(hook);
    await game.patch(`webhooks/${hook.id}`, { url: `${end.url}?thread_id=7&wait=false` });
    await addPlaces('Rome');
    await eventually(async () => !(await game.get(`webhooks/${hook.id}`)).enabled);

    expect(end.requests.map(({ path, body }) => [path, body.thread_name])).toEqual([
      ['/hook?wait=true', undefined],
      ['/hook?wait=true', '📍 Place: Paris_1'],
      ['/hook?thread_id=7&wait=true', undefined],
    ]);
    expect(end.requests[0]!.headers['user-agent']).toMatch(/^DiscordBot \(\S+, \d+\.\d+\.\d+\)$/);
    expect(await deliveriesOf(hook)).toMatchObject([
      { status: 'delivered', attempts: 1, error: null },
      {
        status: 'pending',
        responseStatus: 401,
        error: 'The receiver answered with the error code 50027.',
      },
    ]);
  });

  it('do not tell Discord again of what named a deleted or merged record', async () => {
    await game.addCharacters('Connor', 'Conor', 'Extra');
    await addPlaces('Paris', 'Lutetia');
    const people = ['conor', 'extra'];
    await game.post('story-events', { title: 'A party', date: '1783', place: 'lutetia', people });
    await game.post('groups', { name: 'Guests', members: people });
    const end = await receiver();
    const hook = await createWebhook(end, { format: 'discord', enabled: false });
    await game.delete('characters/extra');
    await game.post('characters/conor/merge', { into: 'connor' });
    await game.post('places/lutetia/merge', { into: 'paris' });
    await addPlaces('Boston');
    await game.patch(`webhooks/${hook.id}`, { enabled: true });
    await waitForAttempts(hook, 1);

    expect(end.requests.map(({ body }) => body.content)).toEqual(['📍 Place: **Boston**\n-# Test']);
  });

  it('give Discord one message for writes that come together', async () => {
    const end = await receiver();
    await addPlaces('Lutetia');
    const hook = await createWebhook(end, { role: 'watcher', format: 'discord', enabled: false });
    await game.addCharacters('Connor');
    await game.patch('places/lutetia', { name: 'Paris' });
    await game.post('chronicles', { title: 'Nash', subject: 'connor' });
    await game.post('chronicles/nash/entries', { title: 'Seen', body: 'In a\nshop.' });
    await game.post('reports', { victim: 'connor', date: '1985' });
    await game.patch(`webhooks/${hook.id}`, { enabled: true });
    await waitUntilSettled(hook);

    expect(end.requests.map(({ body }) => body.content.split('\n'))).toEqual([
      [
        '🔎 Report, open: **Connor** was beheaded (1985).',
        '📜 Of **Connor**: **Seen**',
        '> “In a shop.”',
        '👤 Character: **Connor**',
        '📚 Chronicle: **Nash**',
        '📍 Place: **Paris** (updated)',
        '-# Test',
      ],
    ]);
  });
});

describe('without WEBHOOK_ALLOW_PRIVATE', () => {
  const service = useGame(useService({ env: { WEBHOOK_ALLOW_PRIVATE: '' } }));

  it.each([
    'http://127.0.0.1',
    'http://localhost',
    'http://2130706433',
    'ftp://127.0.0.1',
    '127.0.0.1',
  ])('a webhook to %s is refused', async (host) => {
    const url = (await receiver()).url.replace('http://127.0.0.1', host);
    const { body } = await game.send('POST', 'webhooks', { url, role: 'public' });
    expect(body).toMatchObject({ status: 400, errors: [{ pointer: '/url' }] });
    expect((await game.get('webhooks')).total).toBe(0);
  });

  it.each(['127.0.0.1', 'localhost'])(
    'one that was let in does not connect to %s',
    async (host) => {
      const end = await receiver();
      const url = end.url.replace('127.0.0.1', host);
      const letIn = jest
        .spyOn(service.app.get(WebhookHttpClient), 'assertAllowed')
        .mockResolvedValue();
      const hook = await createWebhook({ ...end, url });
      letIn.mockRestore();
      await addPlaces('A');

      expect((await waitForAttempts(hook, 1)).error).toMatch(/not allowed/);
      expect(await ping(hook)).toEqual({
        delivered: false,
        responseStatus: null,
        error: expect.stringMatching(/not allowed/),
      });
      expect(end.requests).toEqual([]);
      expect((await game.send('PATCH', `webhooks/${hook.id}`, { url })).status).toBe(400);
    },
  );
});
