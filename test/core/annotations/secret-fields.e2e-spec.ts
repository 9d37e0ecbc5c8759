import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();
const FIELDS = { Weakness: 'Hush', Episode: 1 };
let game: Client;
let watcher: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true, secretFields: ['WEAKNESS'] });
  watcher = await game.withRole('watcher');
  await game.addCharacters({ name: 'Ada', fields: FIELDS }, 'Bram');
});

it('shows the fields and the setting only to a Storyteller', async () => {
  const listed = async (reader: Client) =>
    (await reader.all('/v1/campaigns')).find(({ slug }) => slug === game.campaign);
  const cacheKey = async (reader: Client) =>
    (
      await reader.graphql(
        'query ($campaign: String!) { campaign(campaign: $campaign) { cacheKey } }',
      )
    ).data.campaign.cacheKey;

  expect((await game.get('characters?field.weakness=hush')).items[0].fields).toEqual(FIELDS);
  expect([await game.get(''), await listed(game)]).toMatchObject(
    Array(2).fill({ secretFields: ['WEAKNESS'] }),
  );
  expect((await watcher.get('characters/ada')).fields).toEqual({ Episode: 1 });
  expect([(await watcher.get('')).secretFields, (await listed(watcher)).secretFields]).toEqual([
    [],
    [],
  ]);
  expect(await watcher.get('characters?field.weakness=hush')).toEqual(
    await watcher.get('characters?field.unknown=hush'),
  );
  expect(JSON.stringify(await watcher.get('export'))).not.toMatch(/hush|weakness/i);
  expect(await cacheKey(watcher)).not.toBe(await cacheKey(game));
});

it('tells a feed of a change to the setting, and not of one to a secret field', async () => {
  const etag = async () => (await watcher.send('GET', 'characters/ada')).headers.get('etag');
  const kill = await game.post('beheadings', { victim: 'bram', victor: 'ada' });
  let { nextCursor } = await watcher.get('changes?after=now');
  const changed = async () => {
    const page = await watcher.get(`changes?after=${nextCursor}`);
    ({ nextCursor } = page);
    return page.items.map(({ slug, type }: Json) => slug ?? type);
  };
  const before = await etag();

  await game.patch('characters/ada', { fields: { Weakness: 'Pride' } });
  await game.patch(`deeds/${kill.id}`, { fields: { Weakness: 'Haste' } });
  expect([await changed(), await etag()]).toEqual([[], before]);

  await game.patch(`deeds/${kill.id}`, { tags: ['finale'] });
  expect(await changed()).toEqual(['beheading']);

  await game.patch('', { secretFields: [] });
  expect(await changed()).toEqual(['ada', 'beheading']);
  expect((await watcher.get('characters/ada')).fields.Weakness).toBe('Pride');
});

it("keeps them through a Watcher's writes", async () => {
  const made = [
    ['chronicles', { title: 'Ada', subject: 'ada' }],
    ['chronicles/ada/entries', { title: 'Seen', body: 'Alive.' }],
    ['reports', { victim: 'bram', victor: 'ada' }],
  ] as const;
  for (const [list, body] of made) {
    const path = `${list}/${(await watcher.post(list, body)).id}`;
    await game.patch(path, { fields: FIELDS });

    await watcher.patch(path, { fields: { weakness: null } });
    expect((await watcher.patch(path, { fields: null })).fields).toEqual({});
    expect((await watcher.send('PATCH', path, { fields: { weakness: 'x' } })).status).toBe(403);
    expect((await game.get(path)).fields).toEqual({ Weakness: 'Hush' });
  }
  const [{ id }] = await watcher.all('reports');
  await watcher.delete(`reports/${id}`);
  expect(await game.all('reports')).toMatchObject([{ id, visibility: 'storyteller' }]);
});

it('restores the setting from an archive, beside that of the target', async () => {
  const copy = await service.admin.newCampaign({ public: true, secretFields: ['Episode'] });
  await copy.post('import', await game.get('export'));

  expect((await copy.get('')).secretFields).toEqual(['WEAKNESS', 'Episode']);
  expect((await copy.get('characters/ada')).fields).toEqual(FIELDS);
  expect((await copy.as().get('characters/ada')).fields).toEqual({});
});
