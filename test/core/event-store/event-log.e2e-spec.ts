import { range } from 'es-toolkit';
import { BATCH_SIZE } from '../../../src/core/event-store/event-batches.js';
import { EventReplayer } from '../../../src/core/event-store/event-replayer.js';
import { Projector } from '../../../src/core/event-store/projections/projector.js';
import type { Client, Json } from '../../support/client.js';
import { MODULE_FIXTURES } from '../../support/fixtures/index.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import { importLines } from '../../support/importing.js';
import { sample } from '../../support/sample.js';
import { useService } from '../../support/service.js';
import { dumpTables } from '../../support/tables.js';

const service = useService();

const CORRUPTIONS = Object.fromEntries(
  MODULE_FIXTURES.flatMap(({ corruptions = {} }) => Object.entries(corruptions)),
);

async function rebuild() {
  const replayed = [];
  for await (const campaign of service.app.get(EventReplayer).rebuild()) replayed.push(campaign);
  return replayed;
}

// Leaves out tallies of zero, which writes leave behind but a rebuild need not create.
async function contents() {
  const all = await dumpTables(service.database);
  return { ...all, tallies: all.tallies!.filter((row) => JSON.parse(row).count !== 0) };
}

describe('verify and rebuild', () => {
  it('are tried here on every table that is made from the log', () => {
    const { tables } = service.app.get(Projector);
    const names = tables.map((table) => service.database.getMetadata(table).tableName);

    expect(Object.keys(CORRUPTIONS).sort()).toEqual([...new Set(names), 'tallies'].sort());
  });

  describe('in one campaign, which each rebuild restores', () => {
    let game: Client;

    beforeAll(async () => {
      ({ game } = await createFullCampaign(service.admin));
    });

    afterAll(() => game.delete('?erase=true'));

    const corruptions = sample('corruptions', Object.entries(CORRUPTIONS));

    it.each(corruptions)('name and mend a change to %s', async (table, change) => {
      const { id } = await game.get('');
      const before = await contents();
      const owner = table === 'campaigns' ? 'id' : 'campaign_id';
      await service.database.query(`UPDATE ${table} SET ${change} WHERE ${owner} = $1`, [id]);

      const { ok, differences } = await game.get('verify');
      await rebuild();

      expect(ok).toBe(false);
      // A row whose key has changed is reported as missing, with no column.
      const [column] = change.split(' ');
      const { primaryColumns } = service.database.getMetadata(table);
      const isKey = primaryColumns.some(({ databaseName }) => databaseName === column);
      expect(differences).toContainEqual(
        expect.objectContaining({ table, column: isKey ? null : column }),
      );
      expect(await contents()).toEqual(before);
      expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
    });
  });

  it('name a missing row and an extra one', async () => {
    const game = await service.admin.newCampaign();
    const { id } = await game.post('places', { name: 'Paris' });
    const other = crypto.randomUUID();
    await service.database.query('UPDATE places SET id = $1 WHERE id = $2', [other, id]);

    expect((await game.get('verify')).differences).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ table: 'places', key: { id }, column: null, found: null }),
        expect.objectContaining({ table: 'places', key: { id: other }, expected: null }),
      ]),
    );
    await game.delete('?erase=true');
  });

  it('make every table again from a log of several batches', async () => {
    const { game } = await createFullCampaign(service.admin);
    const fillers = range(BATCH_SIZE).map((n) => `Place ${n}`);
    const { created } = await importLines(game, 'places', 'name', ...fillers);
    expect(created).toBe(BATCH_SIZE);
    for (const name of ['Abbey', 'Church']) await game.patch('places/chapel', { name });
    await game.patch('', { name: 'Renamed' });
    await game.post('beheadings', { victim: 'kastagir', victor: 'kurgan', date: '1984' });
    await game.delete('characters/fasil');
    const before = await contents();
    await service.database.query(`TRUNCATE ${Object.keys(CORRUPTIONS).join()}`);

    await rebuild();

    expect(await contents()).toEqual(before);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });
});

describe('the log', () => {
  it.each(['\\N', 'a\tb\nc\r\n', '\\0041 \\\\ \\', '{"a",NULL}'])(
    'stores the text %j as it is, in a new row and in a changed one',
    async (text) => {
      const game = await service.admin.newCampaign();
      const description = `${text}.${text}`.trim();
      await game.post('places', { name: 'Paris', description, storytellerNotes: '\\N' });
      await game.patch('', { name: description.replace(/\s/g, '_') });

      expect(await game.get('places/paris')).toMatchObject({
        description,
        storytellerNotes: '\\N',
      });
      expect((await game.get('')).name).toBe(description.replace(/\s/g, '_'));
    },
  );

  it('has no gaps, though writes race, fail and are dry runs', async () => {
    const game = await service.admin.newCampaign();
    await Promise.all(
      ['a', 'b', 'a', 'c', 'b'].flatMap((slug) => [
        game.send('POST', 'places', { name: slug, slug }),
        game.send('POST', 'places?dryRun=true', { name: 'Rome' }),
      ]),
    );

    expect((await game.all('events')).map(({ sequence }) => sequence)).toEqual([1, 2, 3, 4]);
    expect(await game.get('events?after=3')).toMatchObject({ total: 1, items: [{ sequence: 4 }] });
  });

  it.each([`UPDATE events SET author = 'x'`, 'DELETE FROM events', 'TRUNCATE events'])(
    'refuses %s',
    async (statement) => {
      await service.admin.newCampaign();

      await expect(service.database.query(statement)).rejects.toThrow('append-only');
    },
  );

  it('is erased with its campaign, which leaves no row in any table', async () => {
    const before = await dumpTables(service.database);
    const once = { 'idempotency-key': 'once' };
    const { game, ids } = await createFullCampaign(service.admin);
    await game.send('POST', 'places', { name: 'Paris' }, once);
    const made = await game.send(
      'POST',
      '/v1/campaigns',
      { name: 'B', ruleset: 'narrative' },
      once,
    );

    await game.send('DELETE', '?erase=true', undefined, { 'idempotency-key': 'twice' });
    await game.delete(`/v1/campaigns/${made.body.id}`);
    await game.delete(`/v1/campaigns/${made.body.id}?erase=true`);
    // A tenant outlives its campaigns.
    expect((await game.get(`/v1/tenants/${ids.tenant}`)).campaignCount).toBe(0);
    expect(
      await service.database.query('SELECT FROM campaign_owners WHERE tenant_id = $1', [
        ids.tenant,
      ]),
    ).toEqual([]);
    await game.delete(`/v1/tenants/${ids.tenant}`);

    expect(await dumpTables(service.database)).toEqual(before);
  });
});

it('has entities that match the migrated columns', async () => {
  const migrated = await service.database.query(`
    SELECT table_name, column_name, data_type, is_nullable = 'YES' AS nullable
    FROM information_schema.columns WHERE table_schema = 'public' 
      AND table_name NOT IN ('migrations', 'service_secrets')`);
  const declared = service.database.entityMetadatas.flatMap(({ tableName, columns }) =>
    columns.map((column) => [
      tableName,
      column.databaseName,
      column.isArray ? 'ARRAY' : service.database.driver.normalizeType(column),
      column.isNullable,
    ]),
  );

  expect(declared.map(String).sort()).toEqual(
    migrated.map((row: Json) => String(Object.values(row))).sort(),
  );
});
