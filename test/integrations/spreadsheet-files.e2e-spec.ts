import { SPREADSHEET_TYPES } from '../../src/integrations/import-export/import-export.dto.js';
import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';
import { dateCell, buildWorkbook } from '../support/spreadsheets.js';

const service = useService();
const IN_ORDER = [
  'places',
  'characters',
  'teachers',
  'beheadings',
  'entries',
  'relationships',
  'story-events',
  'groups',
  'deaths',
  'first-deaths',
  'aliases',
];
const CSV = { 'content-type': 'text/csv' };

const exportFile = (game: Client, type: string): Promise<string> => game.get(`export?type=${type}`);

async function importFile(game: Client, type: string, file: string | Buffer) {
  const { status, body } = await game.send('POST', `import?type=${type}`, file, CSV);
  expect({ type, status, body }).toMatchObject({ type, status: 200 });
  return body;
}

/** Creates a campaign with values that are hard to put in a cell, and a secret of each kind. */
async function awkwardCampaign() {
  const game = await service.admin.newCampaign();
  await game.post('places', { name: '=Glen', latitude: -33.925, longitude: -5.438 });
  await game.post('places', { name: 'Abbey', holyGround: true });
  await game.post('places', { name: 'Abbey', slug: 'new-abbey' });
  await game.post('places', { name: 'Secret vault', visibility: 'storyteller' });
  await game.addCharacters(
    { name: 'Tak; Ne|Ramírez', slug: 'ramirez', born: '896 BC', firstDeath: { date: 'c. 850 BC' } },
    { name: 'Kane', born: '1518-1520' },
    { name: 'Kane', slug: 'elder-kane', born: 'before 1600' },
    { name: 'Nobody' },
    { name: 'Unknown', slug: 'stranger' },
    { name: 'Total', kind: 'mortal' },
    { name: 'Methos', publicKind: 'mortal' },
    { name: 'Richie', kind: 'pre-immortal', firstDeath: { date: '1993' } },
    { name: 'Secret Cassandra', slug: 'cassandra', visibility: 'storyteller' },
    {
      name: `'=1+1`,
      slug: 'connor',
      aliases: [
        '"Mac"',
        { name: 'Nash; Russell', from: '1970' },
        { name: 'Secret Montague', visibility: 'watchers' },
      ],
      teachers: [
        { character: 'ramirez', from: '1541', to: '1542' },
        { character: 'methos', visibility: 'storyteller' },
        'cassandra',
        'kane',
      ],
      tags: ['@home', 'a|b'],
      biography: '- one\r\n- "two", three\n',
    },
  );
  for (const beheading of [
    { victim: 'kane', victor: 'nobody', date: '1600s', place: 'new-abbey', notes: '+1\nline' },
    { victim: 'elder-kane', victor: 'stranger', date: 'c. 1700', partners: ['ramirez', 'nobody'] },
    { victim: 'nobody', victorUnknown: true, date: '1800-1810', place: 'secret-vault' },
    { victim: 'stranger', date: '1900-03-07T21:30', place: 'glen' },
    { victim: 'ramirez', victor: 'connor', date: '1985', victorVisibility: 'storyteller' },
    { victim: 'richie', victor: 'connor', date: '1997', visibility: 'watchers' },
  ]) {
    await game.post('beheadings', beheading);
  }
  await game.post('chronicles', { title: 'Open', subject: 'connor' });
  await game.post('chronicles', { title: 'Closed', subject: 'methos', visibility: 'storyteller' });
  for (const [chronicle, entry] of [
    [
      'open',
      {
        title: '-1',
        body: '    code\n',
        date: '1536',
        author: 'total',
        confidence: 0.5,
        visibility: 'public',
      },
    ],
    ['open', { title: 'Secret word', body: '', confidence: '1' }],
    ['closed', { title: 'Secret diary', body: 'Old.', visibility: 'public' }],
    ['closed', { title: 'Secret hint', body: '', knownTo: ['connor'] }],
  ] as const) {
    await game.post(`chronicles/${chronicle}/entries`, entry);
  }
  const people = ['kane', 'elder-kane', 'nobody', 'connor'];
  await game.post('groups', { name: '+Kin', members: people });
  for (const other of people) {
    await game.post('relationships', { character: 'total', type: '@friend', other });
    await game.post('story-events', {
      title: 'Total',
      date: 'unknown',
      people: [other],
      place: 'new-abbey',
    });
  }
  // A merge hides a First Death and an author, on a character who stays public.
  await game.addCharacters('Adam', {
    name: 'Secret Ben',
    visibility: 'watchers',
    firstDeath: { date: '1066' },
  });
  const signed = { title: 'Signed', body: '', author: 'secret-ben', visibility: 'public' };
  await game.post('chronicles/open/entries', signed);
  await game.post('characters/secret-ben/merge', { into: 'adam' });
  await game.post('chronicles', { title: 'Ajar', subject: 'methos' });
  await game.post('chronicles/ajar/entries', { title: 'Young', body: '', visibility: 'public' });
  // A merge also hides that something happened at a place which stays public.
  await game.post('places', { name: 'Secret lair', visibility: 'storyteller' });
  for (const name of ['Anne', 'Beth', 'Cleo']) {
    await game.addCharacters({
      name,
      kind: 'mortal',
      died: { date: '1900', place: 'secret-lair' },
    });
  }
  await game.post('places/secret-lair/merge', { into: 'abbey' });
  return game;
}

describe('an export', () => {
  let game: Client;
  // The tests can share a campaign, since an import that changes it fails its test.
  beforeAll(async () => {
    game = await awkwardCampaign();
  });

  it('is CSV for Excel, in which no text is a formula', async () => {
    const reply = await fetch(`${game.origin}/v1/campaigns/${game.campaign}/export?type=places`, {
      headers: { authorization: `Bearer ${game.key}` },
    });
    expect(reply.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(Buffer.from(await reply.arrayBuffer()).toString()).toBe(
      '\ufeffname,holy ground,latitude,longitude,slug,visibility,parent,aliases,description,tags,sources,known to,hidden names\r\n' +
        "'=Glen,no,-33.925,-5.438,glen,public,,,,,,,\r\n" +
        'Abbey,yes,,,abbey,public,,,,,,,\r\n' +
        'Abbey,no,,,new-abbey,public,,,,,,,\r\n' +
        'Secret vault,no,,,secret-vault,storyteller,,,,,,,\r\n',
    );
  });

  it.each(SPREADSHEET_TYPES)('of %s imports back unchanged', async (type) => {
    const report = await importFile(game, type, await exportFile(game, type));
    expect(report).toMatchObject({ created: 0, updated: 0, ignoredColumns: [], problems: [] });
    expect(report.unchanged).toBeGreaterThan(2);
  });

  it.each(SPREADSHEET_TYPES)('of %s for the public imports back unchanged too', async (type) => {
    const file = await exportFile(game, `${type}&as=public`);
    const report = await importFile(game, `${type}&dryRun=true`, file);
    expect(report).toMatchObject({ created: 0, updated: 0, changes: [], problems: [] });
  });

  it('fills an empty campaign, and keeps every secret there', async () => {
    const copy = await service.admin.newCampaign();
    for (const type of IN_ORDER) await importFile(copy, type, await exportFile(game, type));
    const rowsOf = async (client: Client, query: string) =>
      (await exportFile(client, query)).split('\r\n').sort();
    for (const type of IN_ORDER) {
      for (const query of [type, `${type}&as=watchers`, `${type}&as=public`]) {
        expect(await rowsOf(copy, query)).toEqual(await rowsOf(game, query));
      }
    }
    expect(await rowsOf(copy, 'entries&as=connor')).toEqual(
      await rowsOf(game, 'entries&as=connor'),
    );
    expect((await copy.get('characters/anne?as=public')).died.place).toBeNull();
  });

  it('fills one in the opposite order too, with no secret shown on the way', async () => {
    const copy = await service.admin.newCampaign();
    const seen = async (client: Client, list: string): Promise<string[]> =>
      (await client.get('export?as=public'))[list].map(({ name }: Json) => name).sort();
    // Aliases need their characters and places.
    for (const type of [...IN_ORDER.slice(0, -1).toReversed(), 'aliases']) {
      await importFile(copy, type, await exportFile(game, type));
      const { characters, places, chronicles } = await copy.get('export?as=public');
      expect(JSON.stringify([characters, places, chronicles])).not.toMatch(/Secret /);
    }
    for (const list of ['characters', 'places']) {
      expect(await seen(copy, list)).toEqual(await seen(game, list));
      expect(await copy.all(list)).toHaveLength((await game.all(list)).length);
      const again = await importFile(copy, list, await exportFile(game, list));
      expect(again).toMatchObject({ created: 0, updated: 0 });
    }
    expect(await copy.get('verify')).toMatchObject({ ok: true });
  });

  it('gives a player no secret', async () => {
    const player = await game.withRole('player');
    for (const type of IN_ORDER)
      expect(await exportFile(player, type)).not.toMatch(/secret|richie,.*1997/i);
    expect(await exportFile(player, 'characters')).toMatch(/^Adam,adam,immortal,+public,+$/m);
    expect(await exportFile(player, 'entries')).toMatch(/,Signed,+public,+no,\d,+$/m);
    expect(await exportFile(player, 'teachers')).not.toContain('Methos');
    expect(await exportFile(player, 'characters')).toContain('Methos,methos,mortal,');
    expect(await exportFile(player, 'beheadings')).toContain('Ramírez",unknown,1985');
  });
});

it('does not give away a hidden namesake by writing a slug', async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters(
    { name: 'Kane', slug: 'open' },
    { name: 'Kane', slug: 'hidden', visibility: 'watchers' },
  );
  await game.post('beheadings', { victim: 'open', date: '1994' });
  expect(await exportFile(game, 'beheadings')).toContain('\r\nopen,nobody,1994');
  expect(await exportFile(game, 'beheadings&as=public')).toContain('\r\nKane,nobody,1994');

  await game.post('groups', { name: 'Clan', visibility: 'storyteller' });
  await game.post('groups', { name: 'Clan', members: ['open'] });
  const copy = await service.admin.newCampaign();
  for (const type of ['characters', 'groups']) {
    await importFile(copy, type, await exportFile(game, type));
    expect(await exportFile(copy, 'groups&as=public')).not.toContain('clan-2');
  }
});

it('exports more rows than a page holds', async () => {
  const game = await service.admin.newCampaign();
  const names = Array.from({ length: 1001 }, (_none, index) => `Place ${index}`);
  await importFile(game, 'places', ['name', ...names].join('\n'));
  expect((await exportFile(game, 'places')).match(/^Place \d+/gm)).toEqual(names);
});

it('imports a workbook under any Content-Type', async () => {
  const game = await service.admin.newCampaign();
  const rows = [['My kills'], ['Loser', 'Winner', 'When'], ['Kurgan', 'Connor', dateCell(31113)]];
  expect(await importFile(game, 'beheadings', await buildWorkbook({ Kills: rows }))).toMatchObject({
    created: 1,
  });
  expect(await game.all('beheadings')).toMatchObject([
    { victim: { name: 'Kurgan' }, victor: { name: 'Connor' }, date: { value: '1985-03-07' } },
  ]);
});
