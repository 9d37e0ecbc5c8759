import { EventReplayer } from '../../src/core/event-store/event-replayer.js';
import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const HIGHLANDER = { name: 'Highlander', ruleset: 'narrative' };

async function addTenant(maxCampaigns?: number) {
  const { id, key } = await service.admin.post('/v1/tenants', { name: 'Rachel', maxCampaigns });
  return { id, path: `/v1/tenants/${id}`, tenant: service.admin.as(key) };
}

const statusOf = async (caller: Client, path: string) => (await caller.send('GET', path)).status;
const slugOf = (stem: string, id: string) => `${stem}-${id.slice(0, 8)}`;

describe('a tenant', () => {
  it('is a Storyteller in its own campaigns, and knows of no other private one', async () => {
    const [{ tenant: ann }, { tenant: bob }] = [await addTenant(), await addTenant()];
    const game = await ann.newCampaign();
    const { id } = await game.get('');
    await game.addCharacters({ name: 'Kane', visibility: 'storyteller' });
    const refusal = async (name: string) => {
      const { body } = await bob.send('GET', `/v1/campaigns/${name}/characters`);
      return { ...body, detail: body.detail.replace(name, '') };
    };

    expect(await game.names('characters')).toEqual(['Kane']);
    for (const name of [id, game.campaign, 'test'])
      expect(await refusal(name)).toEqual({ ...(await refusal('nowhere')), status: 404 });
    expect(await bob.get('/v1/campaigns')).toMatchObject({ items: [], total: 0 });
    expect(await ann.slugs('/v1/campaigns')).toEqual([game.campaign]);
    expect([await statusOf(ann, '/v1/tenants'), await statusOf(ann, '/metrics')]).toEqual([
      403, 403,
    ]);

    await game.patch('', { public: true });
    expect(await game.as(bob.key).names('characters')).toEqual([]);
    expect((await game.as(bob.key).send('POST', 'places', { name: 'Paris' })).status).toBe(403);

    await game.delete('');
    expect((await bob.get('/v1/deleted-campaigns')).total).toBe(0);
    expect((await bob.send('POST', `/v1/campaigns/${id}/restore`, {})).status).toBe(404);
    expect((await bob.send('DELETE', `/v1/campaigns/${id}?erase=true`)).status).toBe(404);
    expect((await ann.get('/v1/deleted-campaigns')).items).toMatchObject([{ id }]);
    expect((await ann.post(`/v1/campaigns/${id}/restore`)).slug).toBe(game.campaign);
  });

  it('keeps to its limit when requests race, and when it deletes and restores', async () => {
    const { tenant, path } = await addTenant(2);
    const create = () => tenant.send('POST', '/v1/campaigns', HIGHLANDER);
    const replies = await Promise.all(Array.from({ length: 5 }, create));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409, 409]);

    const first = `/v1/campaigns/${replies.find(({ status }) => status === 201)!.body.id}`;
    await tenant.delete(first);
    expect((await create()).status).toBe(201);
    expect((await tenant.send('POST', `${first}/restore`, {})).body.code).toBe('limit-reached');

    await service.admin.patch(path, { maxCampaigns: null });
    await tenant.post(`${first}/restore`);
    expect(await service.admin.get(path)).toMatchObject({ maxCampaigns: null, campaignCount: 3 });
  });

  it("keeps its campaigns through an archive's restore and a rebuild", async () => {
    const { tenant } = await addTenant();
    const [source, game] = [await service.admin.newCampaign(), await tenant.newCampaign()];
    await source.addCharacters('Connor');

    await game.post('import', await source.get('export'));
    for await (const { events } of service.app.get(EventReplayer).rebuild())
      expect(events).toBeGreaterThan(0);

    expect(await game.names('characters')).toEqual(['Connor']);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('gains and loses a campaign at once, even where the reply was cached', async () => {
    const [ann, bob, full] = [await addTenant(), await addTenant(), await addTenant(0)];
    const game = await service.admin.newCampaign();
    const give = ({ path }: { path: string }) =>
      game.send('POST', `${path}/campaigns`, { campaign: game.campaign });
    const statuses = () =>
      Promise.all([ann, bob].map(({ tenant }) => statusOf(game.as(tenant.key), 'characters')));

    await give(ann);
    expect(await statuses()).toEqual([200, 404]);
    await give(bob);
    expect((await give(full)).body.code).toBe('limit-reached');
    expect(await statuses()).toEqual([404, 200]);
    expect(await game.slugs(`${bob.path}/campaigns`)).toEqual([game.campaign]);
    await game.delete(`${bob.path}/campaigns/${game.campaign}`);
    expect(await statuses()).toEqual([404, 404]);
  });

  it('can have its key replaced, and leaves its campaigns when deleted', async () => {
    const { tenant, path } = await addTenant();
    const game = await tenant.newCampaign();
    const player = await game.withRole('player');

    const renewed = game.as((await service.admin.post(`${path}/rotate`)).key);
    expect([await statusOf(game, 'keys'), await statusOf(renewed, 'keys')]).toEqual([401, 200]);

    await service.admin.delete(path);
    const callers = [renewed, player, game.as(service.admin.key)];
    expect(await Promise.all(callers.map((one) => statusOf(one, 'places')))).toEqual([
      401, 200, 200,
    ]);
  });
});

describe("a campaign's slug", () => {
  it("is the same whether or not another's campaign has the name", async () => {
    await service.admin.post('/v1/campaigns', HIGHLANDER);
    const { tenant } = await addTenant();

    for (const input of [HIGHLANDER, { ...HIGHLANDER, slug: 'highlander', public: true }]) {
      const { id, slug } = await tenant.post('/v1/campaigns', input);
      expect(slug).toBe(slugOf('highlander', id));
      expect((await tenant.get(`/v1/campaigns/${slug}`)).id).toBe(id);
      expect(await statusOf(tenant.as(), `/v1/campaigns/${slug}`)).toBe(
        'public' in input ? 200 : 401,
      );
    }
    // The short name fits both of the tenant's campaigns, and so names neither.
    expect(await statusOf(tenant, '/v1/campaigns/highlander')).toBe(404);
  });

  it("is exact for a Storyteller until the campaign is a tenant's, and then tells nothing", async () => {
    await service.admin.newCampaign({ slug: 'taken' });
    const game = await (await service.admin.newCampaign({ slug: 'mine' })).withRole('storyteller');
    const { id } = await game.get('');
    const rename = async (slug: string) => (await game.patch(`/v1/campaigns/${id}`, { slug })).slug;

    expect([await rename('exact'), await rename('mine')]).toEqual(['exact', 'mine']);
    const tenant = await service.admin.post('/v1/tenants', { name: 'Ann' });
    await service.admin.post(`/v1/tenants/${tenant.id}/campaigns`, { campaign: id });
    await game.delete('');
    expect((await game.post(`/v1/campaigns/${id}/restore`)).slug).toBe(slugOf('mine', id));
    expect((await game.get('')).id).toBe(id);

    expect(await rename('free')).toBe(slugOf('free', id));
    expect(await rename('taken')).toBe(slugOf('taken', id));
    expect((await game.get('/v1/campaigns/taken')).id).toBe(id);
    expect((await service.admin.get('/v1/campaigns/taken')).id).not.toBe(id);
  });

  it('has a short name for the tenant and the keys, and never for an outsider', async () => {
    const { tenant } = await addTenant();
    const game = await tenant.newCampaign({ slug: 'endgame', public: true });
    const callers = [tenant, await game.withRole('player'), service.admin, tenant.as()];
    const read = (caller: Client) => caller.send('GET', '/v1/campaigns/endgame/places');

    expect((await Promise.all(callers.map(read))).map(({ status }) => status)).toEqual([
      200, 200, 404, 401,
    ]);
    await game.post('places', { name: 'Paris' });
    expect((await read(tenant)).body.total).toBe(1);
  });
});
