import { EventReplayer } from '../../src/core/event-store/event-replayer.js';
import { MaintenanceScheduler } from '../../src/platform/database/maintenance-scheduler.js';
import { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const DAY_MS = 86_400_000;

/** The admin's client and a Storyteller's, which name the campaign by its id. */
async function newGame(slug: string) {
  const bySlug = await service.admin.newCampaign({ slug, public: true });
  const { id } = await bySlug.get('');
  const game = new Client(bySlug.origin, bySlug.key, id);
  await game.addCharacters('Connor');
  return { id, game, bySlug, storyteller: await game.withRole('storyteller') };
}

const statusOf = async (caller: Client, method: string, path = '', body?: object) =>
  (await caller.send(method, path, body)).status;
const deletedIds = async (caller: Client) =>
  (await caller.all('/v1/deleted-campaigns?limit=1')).map(({ id }) => id);
const countEvents = async (id: string) =>
  (await service.database.query('SELECT FROM events WHERE campaign_id = $1', [id])).length;

it('answers as gone, until its Storyteller brings it back whole', async () => {
  const { id, game, bySlug, storyteller } = await newGame('whole');
  const player = await game.withRole('player');
  const outsider = await (await service.admin.newCampaign()).withRole('storyteller');
  const archive = await game.get('export');
  const { nextCursor } = await player.get('changes');
  await game.as().get('characters/connor');

  expect(await statusOf(bySlug.as(storyteller.key), 'DELETE')).toBe(204);

  for (const [caller, status] of [
    [game, 404],
    [bySlug, 404],
    [game.as(outsider.key), 404],
    [storyteller, 401],
    [game.as(), 401],
  ] as const)
    expect(await statusOf(caller, 'GET', 'characters/connor')).toBe(status);
  expect(await statusOf(game, 'POST', 'import', archive)).toBe(404);
  expect(await statusOf(game, 'DELETE')).toBe(404);
  expect(JSON.stringify(await game.get('/v1/campaigns'))).not.toContain(id);
  expect(await statusOf(player, 'POST', 'restore')).toBe(401);
  expect(await statusOf(game.as(outsider.key), 'POST', 'restore')).toBe(404);
  expect([await deletedIds(outsider), await deletedIds(game.as())]).toEqual([[], []]);
  const [listed] = await storyteller.all('/v1/deleted-campaigns');
  expect(listed).toMatchObject({ id, slug: 'whole' });
  expect(Date.parse(listed.restorableUntil) - Date.parse(listed.deletedAt)).toBe(30 * DAY_MS);

  expect(await statusOf(storyteller, 'POST', 'restore')).toBe(200);

  expect(await bySlug.get('export')).toEqual(archive);
  expect((await player.get(`changes?after=${nextCursor}`)).items).toEqual([]);
  expect((await game.send('POST', 'restore')).body.code).toBe('campaign-not-deleted');
});

it('frees its slug, and stays deleted through a rebuild', async () => {
  const first = await newGame('shared');
  await first.game.delete('');
  const second = await newGame('shared');
  await second.game.delete('');
  const third = await newGame('shared');
  const listed = await service.admin.get('/v1/deleted-campaigns');

  const rebuilt = [];
  for await (const { campaignId } of service.app.get(EventReplayer).rebuild())
    rebuilt.push(campaignId);

  expect(rebuilt).toContain(first.id);
  expect(await service.admin.get('/v1/deleted-campaigns')).toEqual(listed);
  expect(await deletedIds(service.admin)).toEqual([second.id, first.id]);
  expect(await statusOf(first.game, 'POST', 'restore', { slug: 'shared' })).toBe(409);
  expect((await first.game.post('restore', { slug: 'first' })).slug).toBe('first');
  const { data } = await second.storyteller.graphql(
    'mutation ($campaign: String!) { restoreCampaign(campaign: $campaign) { slug } }',
  );
  expect(data.restoreCampaign.slug).toBe('shared-2');
  expect((await third.bySlug.get('')).id).toBe(third.id);
  expect(await second.game.get('verify')).toMatchObject({ ok: true });
});

it('is erased when asked, and a repeat reaches no other campaign of that slug', async () => {
  const older = await newGame('again');
  const { total } = await older.game.get('events');
  await older.game.delete('');
  const newer = await newGame('again');

  await newer.bySlug.delete('?erase=true');

  expect(await statusOf(newer.bySlug, 'DELETE', '?erase=true')).toBe(404);
  expect(await statusOf(newer.game, 'POST', 'restore')).toBe(404);
  expect([await countEvents(older.id), await countEvents(newer.id)]).toEqual([total, 0]);
  await expect(
    service.database.query('DELETE FROM events WHERE campaign_id = $1', [older.id]),
  ).rejects.toThrow('append-only');

  await older.storyteller.graphql(
    'mutation ($campaign: String!) { deleteCampaign(campaign: $campaign, erase: true) }',
  );
  expect(await countEvents(older.id)).toBe(0);
});

it('is erased after 30 days, and not before', async () => {
  const [old, recent] = [await newGame('old'), await newGame('recent')];
  for (const [{ id, game }, age] of [
    [old, '721 hours'],
    [recent, '719 hours'],
  ] as const) {
    await game.delete('');
    await service.database.query(
      'UPDATE deleted_campaigns SET deleted_at = now() - $2::interval WHERE id = $1',
      [id, age],
    );
  }
  expect(await statusOf(old.game, 'POST', 'restore')).toBe(404);

  await service.app.get(MaintenanceScheduler).run();

  expect(await countEvents(old.id)).toBe(0);
  expect(await statusOf(recent.game, 'POST', 'restore')).toBe(200);
});
