import { MaintenanceScheduler } from '../../src/platform/database/maintenance-scheduler.js';
import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const [PAST, FUTURE] = ['2020-01-01T00:00:00.000Z', '2999-01-01T00:00:00.000Z'];
let game: Client;

beforeAll(async () => {
  game = await service.admin.newCampaign();
  await game.addCharacters('Connor', { name: 'Kane', visibility: 'storyteller' });
});

const issue = (settings: object = {}) =>
  game.post('keys', { name: 'Joe', role: 'player', ...settings });
const statusOf = async (key: string) => (await game.as(key).send('GET', 'characters')).status;

describe('/v1/me', () => {
  it('describes the admin, a tenant and a guest', async () => {
    const { key, ...tenant } = await game.post('/v1/tenants', { name: 'Rachel', maxCampaigns: 2 });
    const nobody = {
      id: null,
      name: null,
      campaign: null,
      characters: [],
      expiresAt: null,
      tenant: null,
    };

    expect(await game.get('/v1/me')).toEqual({ ...nobody, role: 'admin' });
    expect(await game.as().get('/v1/me')).toEqual({ ...nobody, role: 'guest' });
    expect(await game.as(key).get('/v1/me')).toEqual({
      ...nobody,
      role: 'tenant',
      id: tenant.id,
      name: 'Rachel',
      tenant,
    });
  });

  it.each([
    ['player', ['connor']],
    ['watcher', []],
    ['storyteller', []],
  ])(
    'gives a %s the campaign, and only the characters that they play and see',
    async (role, slugs) => {
      const { id, key } = await issue({ role, characters: ['connor', 'kane'], expiresAt: FUTURE });
      const query = '{ me { id role expiresAt campaign { slug } characters { slug } } }';
      const characters = slugs.map((slug) => ({ slug }));
      const me = { id, role, expiresAt: FUTURE, campaign: { slug: game.campaign }, characters };

      expect(await game.as(key).get('/v1/me')).toMatchObject(me);
      expect(await game.as(key).graphql(query)).toEqual({ data: { me } });
    },
  );
});

describe('a key', () => {
  it('stops working when it expires, even for a cached reply or a cookie', async () => {
    const { id, key, expiresAt } = await issue({ expiresAt: '2999-01-01T02:00:00+02:00' });
    const cookie = { cookie: `quickening_key=${key}` };
    const byCookie = () => game.as().send('GET', 'characters', undefined, cookie);
    const statuses = async () => [await statusOf(key), (await byCookie()).status];

    expect([expiresAt, await statuses()]).toEqual([FUTURE, [200, 200]]);
    await game.patch(`keys/${id}`, { expiresAt: PAST });
    expect(await statuses()).toEqual([401, 401]);
    await game.patch(`keys/${id}`, { expiresAt: null });
    expect(await statuses()).toEqual([200, 200]);
  });

  it.each([PAST, '2999-01-01', '2999-02-30T00:00:00Z', '9999-12-31T23:00:00-05:00', 'soon', 7])(
    'cannot be issued to expire at %s',
    async (expiresAt) => {
      const { body } = await game.send('POST', 'keys', { name: 'Joe', role: 'player', expiresAt });

      expect(body).toMatchObject({ status: 400, errors: [{ pointer: '/expiresAt' }] });
    },
  );

  it('gives no more time than it has', async () => {
    const own = await issue({ role: 'storyteller', expiresAt: FUTURE });
    const lasting = await issue();
    const guestStar = game.as(own.key);
    const [player, later] = [{ name: 'Joe', role: 'player' }, '2999-01-01T00:00:01Z'];

    const refused = [
      await guestStar.send('PATCH', `keys/${own.id}`, { expiresAt: null }),
      await guestStar.send('PATCH', `keys/${lasting.id}`, { role: 'storyteller' }),
      await guestStar.send('POST', `keys/${lasting.id}/rotate`),
      await guestStar.send('POST', 'keys', { ...player, expiresAt: later }),
      await guestStar.send('POST', 'invites', { ...player, keyExpiresAt: null }),
    ];
    const issued = await guestStar.post('keys', player);
    const fork = await guestStar.post('fork', { name: 'Copy' });

    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
    expect([
      (await guestStar.post(`keys/${issued.id}/rotate`)).expiresAt,
      (await guestStar.post('invites', player)).keyExpiresAt,
      (await game.as(fork.key).get('/v1/me')).expiresAt,
    ]).toEqual([FUTURE, FUTURE, FUTURE]);
  });

  it('shows its last use at once, and stores it only later', async () => {
    const { id, key, lastUsedAt: atFirst } = await issue();
    const stored = async () =>
      (await service.database.query('SELECT last_used_at FROM keys WHERE id = $1', [id]))[0]
        .last_used_at;
    const before = Date.now();

    await statusOf(key);
    const { lastUsedAt } = await game.get(`keys/${id}`);

    expect([atFirst, await stored()]).toEqual([null, null]);
    expect(Date.parse(lastUsedAt)).toBeGreaterThanOrEqual(before);
    await service.app.get(MaintenanceScheduler).run();
    expect(await stored()).toEqual(new Date(lastUsedAt));
    expect(await game.patch(`keys/${id}`, { name: 'Dawson' })).toMatchObject({ lastUsedAt });
  });

  it('keeps its id and rights when it is rotated, and loses its old secret', async () => {
    const { key: old, ...settings } = await issue({ characters: ['connor'], expiresAt: FUTURE });

    const { key, ...rotated } = await game.post(`keys/${settings.id}/rotate`);

    expect(rotated).toEqual(settings);
    expect([await statusOf(old), await statusOf(key)]).toEqual([401, 200]);
  });

  it('rotates itself once, and no other key', async () => {
    const [own, other] = [await issue(), await issue()];
    const rotate = (id: string) => game.as(own.key).send('POST', `keys/${id}/rotate`);

    expect((await rotate(other.id)).status).toBe(403);
    const replies = await Promise.all([rotate(own.id), rotate(own.id), rotate(own.id)]);

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    expect(await statusOf(replies.find(({ status }) => status === 200)!.body.key)).toBe(200);
  });
});
