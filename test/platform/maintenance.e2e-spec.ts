import { Connection } from '../../src/platform/database/connection.js';
import { Db } from '../../src/platform/database/db.js';
import { MaintenanceScheduler } from '../../src/platform/database/maintenance-scheduler.js';
import { SERVER_URL } from '../support/database.js';
import { useService } from '../support/service.js';

const service = useService();

it('forgets a reply after a day, and not before', async () => {
  const game = await service.admin.newCampaign();
  const add = async (key: string) =>
    (await game.send('POST', 'places', { name: key }, { 'idempotency-key': key })).body.slug;
  await add('old');
  await service.database.query(
    `UPDATE remembered_replies SET created_at = now() - interval '25 hours'`,
  );
  await add('new');

  await service.app.get(MaintenanceScheduler).run();

  expect([await add('old'), await add('new')]).toEqual(['old-2', 'new']);
});

it("drops the feed of a player's key once the key is revoked", async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters('Connor');
  const { id, key } = await game.post('keys', {
    name: 'A',
    role: 'player',
    characters: ['connor'],
  });
  await game.as(key).get('changes');
  const countAfterMaintenance = async () => {
    await service.app.get(MaintenanceScheduler).run();
    return (await service.database.query('SELECT FROM feed_records WHERE feed = $1', [id])).length;
  };
  expect(await countAfterMaintenance()).toBeGreaterThan(0);

  await game.delete(`keys/${id}`);

  expect(await countAfterMaintenance()).toBe(0);
  await game.delete('?erase=true');
});

// A PostgreSQL server gathers statistics by itself, through autovacuum.
if (!SERVER_URL) {
  it('gives the embedded database its statistics', async () => {
    await (await service.admin.newCampaign()).addCharacters('Connor');
    const scheduler = new MaintenanceScheduler(service.app.get(Db), service.app.get(Connection));

    await scheduler.run();

    expect(
      await service.database.query(`SELECT reltuples FROM pg_class WHERE relname = 'characters'`),
    ).toEqual([{ reltuples: 1 }]);
  });
}
