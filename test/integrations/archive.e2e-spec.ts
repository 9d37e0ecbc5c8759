import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { camelCase } from 'es-toolkit';
import { Client, type Json } from '../support/client.js';
import { SERVER_URL } from '../support/database.js';
import { createFullCampaign } from '../support/full-campaign.js';
import { useService, withAnotherInstance } from '../support/service.js';
import { tamperWithArchive, sortKeys } from '../support/tampered-archive.js';

const service = useService();
const embedded = SERVER_URL ? useService({ embedded: true }) : service;
const LISTS = [
  'characters',
  'places',
  'deeds',
  'chronicles',
  'entries',
  'reports',
  'duels',
  'story-events',
  'relationships',
  'groups',
];

let original: Client;
let archive: Json;

beforeAll(async () => {
  const { game, ids } = await createFullCampaign(embedded.admin, {
    public: true,
    enforcement: 'strict',
  });
  await game.addCharacters({ name: 'Methos', visibility: 'storyteller' }, 'Kalas', 'Gone', 'Kell');
  await game.patch('characters/connor', { storytellerNotes: 'Methos knows him.' });
  const mistake = await game.post('beheadings', {
    victim: 'fasil',
    victor: 'connor',
    date: '1984',
  });
  await game.post('beheadings', { victim: 'kalas', victor: 'methos', visibility: 'watchers' });
  await game.post('characters/connor/actions', { type: 'wound', details: { levels: 1 } });
  await game.delete(`beheadings/${mistake.id}`);
  await game.delete('characters/gone');
  await game.post('characters/kell/merge', { into: 'kalas' });
  await game.post(`reports/${ids.report}/confirm`, { date: '1983' });
  await game.patch(`/v1/campaigns/${game.campaign}`, { present: '1991' });
  original = game;
  archive = await game.get('export');
});

const tampered = (change: (copy: Json) => unknown) => tamperWithArchive(archive, change);

const last = ({ events }: Json, type: string) =>
  events.findLast((event: Json) => event.type === type).data;
const transfersIn = ({ events }: Json) => events.flatMap(({ data }: Json) => data.transfers ?? []);
const idOf = (slug: string) => archive.characters.find((one: Json) => one.slug === slug).id;
const partsOf = ({ events }: Json, slug: string) =>
  events
    .flatMap(({ data }: Json) => data.judged?.parts ?? [])
    .filter(({ characterId }: Json) => characterId === idOf(slug));

async function readLists(game: Client) {
  const {
    id,
    slug: _slug,
    name: _name,
    createdAt: _at,
    ...settings
  } = await game.get(`/v1/campaigns/${game.campaign}`);
  const log = (await game.all('events')).map((event) =>
    event.type.startsWith('campaign.') ? { ...event, data: event.data.present } : event,
  );
  const lists = await Promise.all([...LISTS, 'transfers'].map((path) => game.all(path)));
  const seenByAll = await Promise.all(LISTS.map((path) => game.as().all(path)));
  const lineage = await game.get('characters/connor/lineage');
  return JSON.stringify({ settings, log, lists, seenByAll, lineage }, null, 1).replaceAll(
    id,
    'campaign',
  );
}

describe('exporting', () => {
  it('gives what the lists give, then the log, and the same every time', async () => {
    expect(Object.keys(archive)).toEqual([
      'format',
      'campaign',
      ...LISTS.map(camelCase),
      'events',
      'checksum',
    ]);
    for (const list of LISTS) {
      const sort = list === 'deeds' ? 'date' : 'entry';
      expect(archive[camelCase(list)]).toEqual(await original.all(`${list}?sort=${sort}`));
    }
    // The archive has a header on each revision's first event, where `/events` has the id on all.
    let revisionId: string;
    const asListed = ({ data: { base64: _bytes, ...data }, revision, ...event }: Json) => ({
      ...event,
      revision: (revisionId = revision?.id ?? revisionId),
      data,
    });
    expect(archive.events.map(asListed)).toEqual(await original.all('events'));
    await original.withRole('watcher');
    expect(await original.get('export')).toEqual(archive);
  });

  it('gives a lesser role no log, and nothing that a secret changes', async () => {
    const game = await service.admin.newCampaign({ public: true });
    await game.addCharacters('Connor');
    const before = await game.as().get('export');
    await game.addCharacters({ name: 'Methos', visibility: 'watchers' });
    await game.patch('characters/connor', { storytellerNotes: 'He will win.' });

    expect(before.characters).toMatchObject([{ name: 'Connor' }]);
    expect(before).not.toHaveProperty('events');
    expect(await game.as().get('export')).toEqual(before);
    expect(await game.get('export?as=public')).toEqual(before);
  });

  it('fits the published schema, which needs no key', async () => {
    const schema = await service.admin.as().get('/v1/archive/schema');
    const fits = new Ajv2020({ validateFormats: false, allowUnionTypes: true }).compile(schema);

    expect(schema).toEqual(JSON.parse(readFileSync('openapi/archive.schema.json', 'utf8')));
    expect(fits(archive) || fits.errors).toBe(true);
    expect(fits(await original.as().get('export')) || fits.errors).toBe(true);
    expect(fits(tampered((copy) => (last(copy, 'deed.recorded').judged.verdict = {})))).toBe(false);
  });
});

describe('importing', () => {
  it('takes a campaign to the other database and back, beside the original', async () => {
    const expected = await readLists(original);
    let sent = archive;
    for (const { admin } of [service, embedded]) {
      const copy = await admin.newCampaign({ name: 'Copy', public: true });
      const { id, slug, name, createdAt } = await copy.get(`/v1/campaigns/${copy.campaign}`);
      const storyteller = await copy.withRole('storyteller');

      expect(await storyteller.post('import', sent)).toMatchObject({ created: sent.events.length });
      expect(await readLists(storyteller)).toBe(expected);
      sent = await copy.get('export');
      expect(sent.campaign).toMatchObject({ id, slug, name, createdAt, ruleset: 'quickened' });

      await storyteller.post('beheadings', { victim: 'fasil', victor: 'connor', date: '1600' });
      expect(await copy.get('verify')).toMatchObject({ ok: true, differences: [] });
    }
    expect(await readLists(original)).toBe(expected);
  });

  it.each([true, false])('leaves a campaign with public=%s so, and opens no sheets', async (is) => {
    const source = await service.admin.newCampaign({ public: !is, openSheets: !is });
    await source.patch(`/v1/campaigns/${source.campaign}`, { present: '1991' });
    const game = await service.admin.newCampaign({ public: is, openSheets: is });
    await game.post('import', await source.get('export'));

    const settings = { public: is, openSheets: false };
    expect(await game.get(`/v1/campaigns/${game.campaign}`)).toMatchObject(settings);
    expect(await game.all('events')).toMatchObject([{ data: settings }, { data: settings }]);
    expect((await game.as().send('GET', 'characters')).status === 200).toBe(is);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('takes a file that was indented, sorted, and saved with a BOM and CRLF', async () => {
    const game = await service.admin.newCampaign();
    const text = JSON.stringify(sortKeys(archive), null, 4).replaceAll('\n', '\r\n');
    await game.post('import', `\uFEFF${text}\r\n`);
    expect(await game.all('deeds')).toEqual(archive.deeds);
  });

  it('allows a dry run, answers a retry as before, and fills a campaign only once', async () => {
    const game = await service.admin.newCampaign();
    const dryRun = await game.post('import?dryRun=true', archive);
    expect(await game.get('events')).toMatchObject({ total: 1 });

    const send = (key: string) => game.send('POST', 'import', archive, { 'idempotency-key': key });
    expect((await send('first')).body).toEqual(dryRun);
    expect((await send('first')).body).toEqual(dryRun);
    expect(await send('second')).toMatchObject({
      status: 409,
      body: { code: 'campaign-not-empty' },
    });
  });

  // The embedded database runs one transaction at a time, so nobody waits on a lock there.
  (SERVER_URL ? it : it.skip)(
    "lets another instance's writer, who waited for it, go on",
    async () => {
      const game = await service.admin.newCampaign();
      const waiting = async (count: number) => {
        const query = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
        while ((await service.database.query(query)).length < count) await setTimeout(5);
      };
      await withAnotherInstance(service, async (origin) => {
        const there = new Client(origin, game.key, game.campaign);
        const [, place] = await Promise.all(
          await service.database.transaction(async (holder) => {
            await holder.query('LOCK TABLE places');
            const importing = game.post('import', archive);
            await waiting(1);
            const writing = there.post('places', { name: 'Glenfinnan' });
            await waiting(2);
            return [importing, writing];
          }),
        );
        expect(place.slug).toBe('glenfinnan-2');
      });
    },
  );
});

describe('a refused archive', () => {
  const whole = () => JSON.stringify(archive);
  const forging = (change: (copy: Json) => unknown) => () => tampered(change);
  const stranger = randomUUID();
  const ALWAYS = { from: null, to: null, visibility: 'public', knownTo: [] };

  it.each<[string, () => unknown, RegExp]>([
    ['a spreadsheet', () => 'name\nParis\n', /not an archive.*give its type/],
    ['an empty file', () => '', /not an archive/],
    ['other JSON', () => ({ name: 'Paris' }), /not an archive/],
    ['half a file', () => whole().slice(0, whole().length / 2), /cut off/],
    ['a file without its last byte', () => whole().slice(0, -1), /cut off/],
    ['broken JSON', () => whole().replace('"events":', '"events"'), /not valid JSON/],
    ['a changed record', () => whole().replace('Kastagir', 'Kastagor'), /altered/],
    ['a lost event', () => ({ ...archive, events: archive.events.slice(0, -1) }), /altered/],
    ['an added member', () => ({ ...archive, notes: 'Mine' }), /altered/],
    ['a newer format', () => ({ sagas: [1], ...archive, format: 2 }), /format 2.*newer/],
    ["a lesser role's", () => original.as().get('export'), /no log/],
    ['a huge item', () => ({ format: 1, places: [['x'.repeat(9e6)]] }), /too large/],
    ['deep nesting', () => `{"events":${'['.repeat(1000)}`, /too deep/],
    ['a newer event', forging((a) => (a.events[2].version = 99)), /Event 3 has version 99.*newer/],
    ['an unknown event', forging((a) => (a.events[2].type = 'duel.won')), /Event 3.*newer/],
    ['an unknown ruleset', forging((a) => (a.events[0].data.ruleset = 'chess')), /"chess"/],
    ['unknown options', forging((a) => (a.events[0].data.options = { x: 1 })), /options break/],
    [
      'two rulesets',
      forging((a) => (last(a, 'campaign.updated').ruleset = 'narrative')),
      /changes/,
    ],
    ['a gap', forging((a) => a.events.splice(4, 1)), /Event 5: It is numbered 6/],
    ['no beginning', forging((a) => (a.events = [{ ...a.events[1], sequence: 1 }])), /must start/],
    ['a missing field', forging((a) => delete last(a, 'place.created').tags), /\/data\/tags/],
    [
      "a row for another campaign's table",
      forging((a) => (last(a, 'place.created').campaignId = stranger)),
      /no field named campaignId/,
    ],
    ['a NUL', forging((a) => (last(a, 'place.created').name = 'a\0')), /NUL/],
    ['a 13th month', forging((a) => (last(a, 'deed.amended').placement.point = 13e8)), /calendar/],
    ['one slug twice', forging((a) => (last(a, 'place.created').slug = 'glenfinnan')), /database/],
    ['an empty ledger', forging((a) => (last(a, 'deed.amended').judged.ledger = [])), /one id/],
    ['an empty sheet', forging((a) => (partsOf(a, 'connor')[0].state.sheet = {})), /sheet breaks/],
    [
      'a page for an image',
      forging((a) => (last(a, 'image.stored').base64 = btoa('<html>'))),
      /not of its stated type/,
    ],
    ['a lost image', forging((a) => (last(a, 'image.stored').id = stranger)), /among its images/],
    [
      'a place within itself',
      forging((a) => (last(a, 'place.created').parentId = last(a, 'place.created').id)),
      /lies within itself/,
    ],
    [
      'an unknown teacher',
      forging((a) =>
        last(a, 'character.updated').teachers.push({ ...ALWAYS, character: stranger }),
      ),
      /teachings name/,
    ],
    [
      "a stranger in a record's knownTo",
      forging((a) => (last(a, 'place.created').knownTo = [stranger])),
      /known_secrets name/,
    ],
    [
      "a stranger in a deed's knownTo",
      forging((a) => {
        const { id } = last(a, 'deed.amended');
        for (const { data } of a.events) if (data.deed?.id === id) data.deed.knownTo = [stranger];
      }),
      /known_secrets name/,
    ],
    [
      'an unknown victor',
      forging((a) => (last(a, 'deed.amended').deed.facts.victor = stranger)),
      /has no part/,
    ],
    [
      'a ring of heirs',
      forging((a) => (partsOf(a, 'kurgan').at(-1).death.heir.character = idOf('ramirez'))),
      /passes to someone who was dead/,
    ],
    [
      'Quickening from nowhere',
      forging((a) => (transfersIn(a).find(({ to }: Json) => to.character).received.amount += 1)),
      /differs from their transfers/,
    ],
  ])('names the cause, and stores nothing: %s', async (_name, file, cause) => {
    const game = await service.admin.newCampaign();
    const before = await game.get('export');
    const { status, body } = await game.send('POST', 'import', await file());

    expect(body).toMatchObject({ code: 'invalid-archive', detail: expect.stringMatching(cause) });
    expect(status).toBe(422);
    expect(await game.get('export')).toEqual(before);
  });
});
