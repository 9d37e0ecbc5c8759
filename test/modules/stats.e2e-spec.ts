import { sumBy } from 'es-toolkit';
import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const viewers: Record<string, Client> = {};
let game: Client;

const HIDDEN = { visibility: 'storyteller' };
const SHARED = ['century', 'decade', 'place', 'group', 'tag', 'field.Era', 'field.Weakness'];
const GROUPINGS = {
  beheadings: ['victor', ...SHARED],
  characters: ['kind', 'status', 'cause', 'killer', ...SHARED],
  deaths: ['cause', 'killer', ...SHARED],
  'story-events': ['type', 'character', ...SHARED],
};

const counts = async (viewer: Client, query: string) =>
  (await viewer.all(`stats?${query}`)).map(({ key, label, count }) => `${key}|${label}|${count}`);

function filterFor(of: string, by: string, key: string): Record<string, string> {
  if (by !== 'century' && by !== 'decade') return { [by]: key };
  return of === 'characters' ? { bornFrom: key, bornTo: key } : { from: key, to: key };
}

// No test writes, so all the tests share one campaign.
beforeAll(async () => {
  game = await service.admin.newCampaign({ public: true, secretFields: ['Weakness'] });
  for (const place of [
    { name: 'France' },
    { name: 'Paris', parent: 'france' },
    { name: 'Lair', parent: 'paris', ...HIDDEN },
    { name: 'Lutetia', ...HIDDEN },
  ])
    await game.post('places', place);
  const mortal = (name: string, born: string, died: object, more = {}) => ({
    name,
    kind: 'mortal',
    born,
    died,
    ...more,
  });
  await game.addCharacters(
    { name: 'Connor', born: '1518', tags: ['Scot'], fields: { Weakness: 'Heather' } },
    { name: 'Duncan', born: '1590/1610', tags: ['scot'] },
    { name: 'Methos', ...HIDDEN, knownTo: ['duncan'], tags: ['Scot'] },
    { name: 'Adam', publicKind: 'mortal' },
    ...'abcdef',
    mortal(
      'Caesar',
      '100 BC',
      { date: '44 BC', cause: 'Stabbed', killer: 'methos' },
      { fields: { Era: 'Roman' } },
    ),
    mortal(
      'Seneca',
      '1 BC',
      { date: 'AD 65', cause: 'stabbed', fields: { Era: 'Nero' } },
      { fields: { Era: 'roman' } },
    ),
    mortal('Paul', 'AD 5', { date: 'AD 64', cause: 'stabbed' }, { fields: { Era: 'Roman' } }),
  );
  const members = [
    { character: 'connor', to: '1536' },
    { character: 'connor', from: '1600' },
  ];
  await game.post('groups', {
    name: 'Clan',
    members: [...members, { character: 'duncan', ...HIDDEN }, 'paul'],
  });
  const kills: [string, string, string, object][] = [
    ['a', 'connor', '1901', { place: 'paris', tags: ['Film'], fields: { Era: 'x'.repeat(600) } }],
    ['b', 'connor', '1890/1910', { place: 'lair' }],
    ['c', 'duncan', '1995', { place: 'lutetia', tags: ['film'], fields: { Weakness: 1 } }],
    ['d', 'duncan', '1996', { victorVisibility: 'watchers', tags: ['Film'] }],
    ['e', 'methos', '1997', { place: 'france' }],
    ['f', 'adam', '1998', HIDDEN],
  ];
  for (const [victim, victor, date, more] of kills)
    await game.post('beheadings', { victim, victor, date, ...more });
  const people = ['connor', { character: 'duncan', ...HIDDEN }];
  await game.post('story-events', {
    title: 'Met',
    type: 'Meeting',
    date: '1625',
    place: 'paris',
    people,
  });
  await game.post('story-events', {
    title: 'Rumour',
    date: 'unknown',
    tags: ['Film'],
    people: ['adam'],
  });
  await game.post('places/lutetia/merge', { into: 'paris' });
  Object.assign(viewers, {
    storyteller: game,
    guest: game.as(),
    watcher: await game.withRole('watcher'),
    player: await game.withRole('player', ['duncan']),
  });
});

it.each([
  ['storyteller', {}],
  ['watcher', {}],
  ['player', {}],
  ['guest', { asOf: '1995' }],
])("gives a %s each key's total in the filtered list", async (role, common) => {
  const viewer = viewers[role]!;
  const get = (path: string, query: object) =>
    viewer.get(`${path}?${new URLSearchParams({ ...common, ...query })}`);
  for (const [of, groupings] of Object.entries(GROUPINGS)) {
    const { total } = await get(of, {});
    for (const by of groupings) {
      const { items, withoutKey } = await get('stats', { of, by });
      for (const { key, count } of items) {
        const filtered = await get(of, { ...filterFor(of, by, key), limit: 1 });
        expect([of, by, key, count]).toEqual([of, by, key, filtered.total]);
      }
      if (['place', 'group', 'tag', 'character'].includes(by)) continue;
      expect([of, by, sumBy(items, ({ count }: Json) => count) + withoutKey]).toEqual([
        of,
        by,
        total,
      ]);
    }
  }
});

it('ranks victors as each reader knows them, page by page', async () => {
  expect(await counts(game, 'of=beheadings&by=victor&limit=1')).toEqual([
    'connor|Connor|2',
    'duncan|Duncan|2',
    'adam|Adam|1',
    'methos|Methos|1',
  ]);
  expect(await viewers.guest!.get('stats?of=beheadings&by=victor')).toEqual({
    items: [
      { key: 'connor', label: 'Connor', count: 2 },
      { key: 'duncan', label: 'Duncan', count: 1 },
    ],
    nextCursor: null,
    total: 2,
    withoutKey: 2,
  });
  expect(await counts(game, 'of=beheadings&by=victor&during=19XX&character=duncan')).toEqual([
    'duncan|Duncan|2',
  ]);
});

it('names centuries and decades as dates do, with no year in two', async () => {
  expect(await counts(game, 'of=characters&by=century')).toEqual([
    '-00XX|1st century BC|2',
    '15XX|16th century|2',
    '0001/0099|1st century|1',
  ]);
  expect(await counts(game, 'of=deaths&by=decade&to=1000')).toEqual([
    '006X|AD 60s|2',
    '-0048/-0039|40s BC|1',
  ]);
});

it('counts a place with those within it, and leaves out what is hidden', async () => {
  expect(await counts(game, 'of=beheadings&by=place')).toEqual([
    'france|France|4',
    'paris|Paris|3',
    'lair|Lair|1',
  ]);
  const guest = viewers.guest!;
  expect(await counts(guest, 'of=beheadings&by=place')).toEqual([
    'france|France|2',
    'paris|Paris|1',
  ]);
  expect(await counts(guest, 'of=characters&by=group')).toEqual(['clan|Clan|2']);
  expect(await counts(guest, 'of=beheadings&by=tag')).toEqual(['film|Film|2']);
  expect(await counts(guest, 'of=characters&by=field.weakness')).toEqual([]);
});

it("groups text in any case, and takes a death's field from the dead if it has none", async () => {
  expect(await counts(game, 'of=deaths&by=cause')).toEqual([
    'beheading|beheading|6',
    'stabbed|stabbed|3',
  ]);
  expect(await counts(game, 'of=deaths&by=field.era&to=1000')).toEqual([
    'roman|Roman|2',
    'nero|Nero|1',
  ]);
});

it.each([
  ['by=victor', '/of', 'of is required'],
  ['of=beheadings&by=cause', '/by', 'victor, century, decade, place, group, tag or field.<name>'],
  ['of=beheadings&by=constructor', '/by', 'can be counted by'],
  ['of=deaths&by=field.', '/by', 'can be counted by'],
  ['of=beheadings&by=tag&status=alive', '/status', 'has no filter named status'],
  ['of=deaths&by=tag&character=a,b', '/character', 'takes one character'],
  ['of=characters&by=tag&during=1995', '/during', 'It needs a place'],
  ['of=deaths&by=tag&sort=date', '/sort', 'no parameter named sort'],
])('refuses %s', async (query, pointer, detail) => {
  const { status, body } = await game.send('GET', `stats?${query}`);
  expect([status, body.errors]).toEqual([
    400,
    [{ pointer, detail: expect.stringContaining(detail) }],
  ]);
});

it('answers in GraphQL', async () => {
  const { data } = await game.graphql(`query ($campaign: String!) {
    stats(campaign: $campaign, of: beheadings, by: "victor", character: "connor", breach: false, asOf: "1895", first: 1) {
      nodes { key label count } total withoutKey uncertain } }`);
  expect(data.stats).toEqual({
    nodes: [{ key: 'connor', label: 'Connor', count: 1 }],
    total: 1,
    withoutKey: 0,
    uncertain: true,
  });
});
