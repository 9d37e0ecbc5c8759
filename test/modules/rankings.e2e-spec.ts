import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const viewers: Record<string, Client> = {};
let game: Client;

const scores = (items: Json[], field = 'heads') =>
  items.filter((one) => one[field] > 0).map((one) => `${one.slug} ${one[field]}`);

describe('a campaign with secret kills', () => {
  // No test writes, so all the tests share one campaign.
  beforeAll(async () => {
    game = await service.admin.newCampaign({ public: true });
    await game.addCharacters(
      ...['Loner', 'Kurgan', 'Connor', 'Duncan', 'Amanda', ...'abcdefghi'],
      { name: 'Methos', visibility: 'storyteller', knownTo: ['duncan'] },
      { name: 'Adam', publicKind: 'mortal', tags: ['old'] },
      { name: 'Joe', kind: 'mortal', tags: ['old'] },
    );
    const kills: [string, string, object?][] = [
      ['a', 'kurgan'],
      ['b', 'kurgan'],
      ['kurgan', 'connor'],
      ['c', 'duncan'],
      ['d', 'amanda', { visibility: 'storyteller', knownTo: ['duncan'] }],
      ['e', 'amanda', { victorVisibility: 'watchers', knownTo: ['duncan'] }],
      ['f', 'amanda', { visibility: 'storyteller' }],
      ['g', 'methos'],
      ['h', 'adam', { bystanders: ['duncan'] }],
      ['joe', 'connor'],
    ];
    for (const [index, [victim, victor, more]] of kills.entries())
      await game.post('beheadings', { victim, victor, date: `${1900 + index}`, ...more });
    Object.assign(viewers, {
      storyteller: game,
      guest: game.as(),
      watcher: await game.withRole('watcher'),
      player: await game.withRole('player', ['duncan']),
    });
  });

  it.each([
    ['storyteller', ['amanda 3', 'kurgan 2', 'connor 1', 'duncan 1', 'methos 1', 'adam 1']],
    ['watcher', ['kurgan 2', 'connor 1', 'duncan 1', 'amanda 1', 'adam 1']],
    ['player', ['kurgan 2', 'amanda 2', 'connor 1', 'duncan 1', 'methos 1', 'adam 1']],
    ['guest', ['kurgan 2', 'connor 1', 'duncan 1', 'adam 1']],
  ])('ranks for a %s the heads that they know of', async (role, expected) => {
    expect(scores((await viewers[role]!.get('characters?sort=-heads')).items)).toEqual(expected);
  });

  it.each(['storyteller', 'player', 'guest'])(
    'pages for a %s in either direction, with ties in order of entry',
    async (role) => {
      const viewer = viewers[role]!;
      for (const filter of ['', '&asOf=1904', '&status=alive']) {
        const { items, total } = await viewer.get(`characters?sort=entry${filter}`);
        for (const sign of ['', '-']) {
          const path = `characters?sort=${sign}heads&limit=3${filter}`;
          const expected = items.toSorted(
            (a: Json, b: Json) => (sign ? -1 : 1) * (a.heads - b.heads),
          );
          expect(await viewer.all(path)).toEqual(expected);
          expect((await viewer.get(path)).total).toBe(total);
        }
      }
    },
  );

  it.each([
    ['storyteller', '', ['connor 3', 'amanda 3', 'kurgan 2', 'duncan 1', 'methos 1', 'adam 1']],
    ['guest', '', ['connor 3', 'kurgan 2', 'duncan 2']],
    ['guest', '&asOf=1901', ['kurgan 2']],
  ])("ranks for a %s%s by each lineage's total", async (role, asOf, expected) => {
    const viewer = viewers[role]!;
    const items = await viewer.all(`characters?sort=-carries&limit=7${asOf}`);

    expect(scores(items, 'carries')).toEqual(expected);
    for (const { slug, carries } of items.slice(0, 7))
      expect((await viewer.get(`characters/${slug}/lineage?limit=1${asOf}`)).total).toBe(carries);
  });

  it('filters a ranking by whom they carry', async () => {
    const { items } = await game.get('characters?sort=carries&tag=old');

    expect(items).toMatchObject([
      { slug: 'joe', carries: 0 },
      { slug: 'adam', carries: 1 },
    ]);
  });

  it('ranks in GraphQL, where any character has `carries`', async () => {
    const { data } = await viewers.guest!.graphql(`query ($campaign: String!) {
      characters(campaign: $campaign, sort: heads_desc, first: 3) { nodes { slug heads carries } } }`);

    expect(data.characters.nodes).toEqual([
      { slug: 'kurgan', heads: 2, carries: 2 },
      { slug: 'connor', heads: 1, carries: 3 },
      { slug: 'duncan', heads: 1, carries: 2 },
    ]);
  });
});

it('follows amendments, merges and retractions', async () => {
  game = await service.admin.newCampaign({ public: true });
  await game.addCharacters('Connor', 'Nash', 'Kane', 'Fasil');
  const { id } = await game.post('beheadings', { victim: 'kane', victor: 'connor', date: '1990' });
  await game.post('beheadings', { victim: 'fasil', victor: 'connor', date: '1985' });
  const ranking = async () => scores((await game.as().get('characters?sort=-heads')).items);

  await game.patch(`beheadings/${id}`, { victor: 'nash' });
  expect(await ranking()).toEqual(['connor 1', 'nash 1']);
  await game.post('characters/connor/merge', { into: 'nash' });
  expect(await ranking()).toEqual(['nash 2']);
  await game.patch('characters/fasil', { publicKind: 'mortal' });
  expect(await ranking()).toEqual(['nash 1']);
  await game.delete(`beheadings/${id}`);
  expect(await ranking()).toEqual([]);
  expect((await game.get('verify')).differences).toEqual([]);
});

it("counts a seeming mortal's victim who was reborn", async () => {
  game = await service.admin.newCampaign({ ruleset: 'palladium', public: true, present: '1995' });
  const sheet = { quickening: { permanent: 60 } };
  await game.addCharacters('Kane', 'Duncan', { name: 'Darius', sheet });
  await game.addCharacters({ name: 'Connor', publicKind: 'mortal', sheet });
  const rolls = { mishap: [95], rebirth: [1] };
  const kill = { victim: 'darius', victor: 'connor', date: '1990', holyGround: true, rolls };
  await game.post('beheadings', kill);

  expect(scores(await game.as().all('characters?sort=-heads&limit=1'))).toEqual(['connor 1']);
  expect((await game.as().get('characters?sort=-heads&limit=1')).items[0].slug).toBe('connor');
  expect((await game.get('characters/connor')).heads).toBe(0);
});
