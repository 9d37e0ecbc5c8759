import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;

// No test writes, so all the tests share one campaign.
beforeAll(async () => {
  game = await service.admin.newCampaign();
  await game.addCharacters(
    'Graham',
    'Kurgan',
    'Kastagir',
    'Fasil',
    'Loner',
    { name: 'Ramirez', teachers: ['graham'] },
    { name: 'Connor', teachers: [{ character: 'ramirez', from: '1541' }] },
    {
      name: 'Duncan',
      teachers: [
        { character: 'connor', from: '1625' },
        { character: 'ramirez', from: '1630' },
      ],
    },
  );
  await game.patch('characters/graham', { teachers: [{ character: 'duncan', from: '1650' }] });
  for (const [victor, victim, date] of [
    ['connor', 'kurgan', '1985-04'],
    ['connor', 'fasil', '1985-01'],
    ['kurgan', 'kastagir', '1985-02'],
    ['kurgan', 'ramirez', '1642'],
  ])
    await game.post('beheadings', { victor, victim, date });
});

const slugs = (references: Json[]) => references.map(({ slug }) => slug);

describe('a lineage', () => {
  it.each([
    ['connor', '', ['fasil 1 connor', 'kurgan 1 connor', 'ramirez 2 kurgan', 'kastagir 2 kurgan']],
    ['connor', 'depth=1', ['fasil 1 connor', 'kurgan 1 connor']],
    ['connor', 'depth=0', []],
    [
      'connor',
      'sort=-date',
      ['kurgan 1 connor', 'kastagir 2 kurgan', 'fasil 1 connor', 'ramirez 2 kurgan'],
    ],
    ['connor', 'asOf=1985-03', ['fasil 1 connor']],
    ['kurgan', '', ['ramirez 1 kurgan', 'kastagir 1 kurgan']],
    ['ramirez', 'direction=descendants', ['kurgan 1 ramirez', 'connor 2 kurgan']],
    ['loner', '', []],
    ['duncan', 'kind=teaching', ['connor 1 duncan', 'ramirez 1 connor,duncan', 'graham 2 ramirez']],
    [
      'duncan',
      'kind=teaching&depth=1000',
      ['connor 1 duncan', 'ramirez 1 connor,duncan', 'graham 2 ramirez'],
    ],
    [
      'duncan',
      'kind=teaching&asOf=1626',
      ['connor 1 duncan', 'ramirez 2 connor', 'graham 3 ramirez'],
    ],
    [
      'ramirez',
      'kind=teaching&direction=descendants',
      ['connor 1 ramirez', 'duncan 1 connor,ramirez', 'graham 2 duncan'],
    ],
  ])('of %s with "%s"', async (slug, query, expected) => {
    const path = `characters/${slug}/lineage?limit=1&${query}`;
    const entries = (await game.all(path)).map(
      ({ character, depth, via }) => `${character.slug} ${depth} ${slugs(via).sort().join()}`,
    );
    expect(entries).toEqual(expected);
    expect((await game.get(path)).total).toBe(expected.length);
  });

  it('dates each link, and is uncertain in the middle of its span', async () => {
    expect(await game.get('characters/kurgan/lineage?asOf=1642-06')).toMatchObject({
      uncertain: true,
      items: [{ date: { value: '1642' } }],
    });
    expect((await game.get('characters/kurgan/lineage?asOf=1642')).uncertain).toBe(false);
  });

  it('lists links of one date in the order in which their characters were entered', async () => {
    const school = await service.admin.newCampaign();
    const pupils = ['f', 'a', 'e', 'b', 'd', 'c'];
    await school.addCharacters('Master', ...pupils.map((name) => ({ name, teachers: ['master'] })));
    const entries = await school.all(
      'characters/master/lineage?kind=teaching&direction=descendants&limit=4',
    );
    expect(entries.map(({ character }) => character.slug)).toEqual(pupils);
  });
});

describe('a tree', () => {
  const outline = async (path: string, client = game) => {
    const { branches } = await client.get(path);
    const slugOf = (id: string) =>
      branches.find(({ life }: Json) => life.character.id === id)?.life.character.slug;
    return branches.map(({ life, parentId, otherParentIds, size, date }: Json) =>
      [life.character.slug, size, date?.value, ...[parentId, ...otherParentIds].map(slugOf)]
        .filter((word) => word !== undefined)
        .join(' '),
    );
  };

  it.each([
    ['connor', 'asOf=1985-03', ['connor 1', 'fasil 0 1985-01 connor']],
    ['kurgan', '', ['kurgan 2', 'ramirez 0 1642 kurgan', 'kastagir 0 1985-02 kurgan']],
    [
      'ramirez',
      'direction=descendants',
      ['ramirez 2', 'kurgan 1 1642 ramirez', 'connor 0 1985-04 kurgan'],
    ],
    [
      'duncan',
      'kind=teaching',
      ['duncan 3', 'connor 0 1625 duncan', 'ramirez 1 1630 duncan connor', 'graham 0 ramirez'],
    ],
  ])('of %s with "%s"', async (slug, query, expected) => {
    expect(await outline(`characters/${slug}/lineage/tree?${query}`)).toEqual(expected);
  });

  it('unfolds from `nextId`, marks a secret link, and leaves it out for others', async () => {
    const school = await service.admin.newCampaign();
    const pupils = Array.from({ length: 13 }, (_, index) => ({
      name: `Pupil ${index}`,
      teachers: [{ character: 'master', visibility: index === 12 ? 'storyteller' : 'public' }],
    }));
    await school.addCharacters('Master', ...pupils);
    const path = 'characters/master/lineage/tree?kind=teaching&direction=descendants';
    const [root] = (await school.get(path)).branches;
    expect(root).toMatchObject({ size: 13, folded: 1 });

    const { branches } = await school.get(`${path}&show=${root.nextId}`);
    expect(branches[0]).toMatchObject({ folded: 0, nextId: null });
    expect(branches.slice(-2)).toMatchObject([
      { linkVisibility: 'public' },
      { life: { character: { name: 'Pupil 12' } }, linkVisibility: 'storyteller' },
    ]);
    expect(await outline(`${path}&show=${root.nextId}&as=public`, school)).toHaveLength(13);
  });
});

describe('the holder', () => {
  it.each([
    ['1600', ['ramirez']],
    ['1700', ['ramirez', 'kurgan']],
    ['1985', ['ramirez', 'kurgan', 'connor']],
  ])('as of %s', async (asOf, expected) => {
    const { account, character, path } = await game.get(`characters/ramirez/holder?asOf=${asOf}`);
    expect([account, character.slug, slugs(path)]).toEqual([
      'character',
      expected.at(-1),
      expected,
    ]);
  });
});

describe('a path', () => {
  it.each([
    ['from=duncan&to=fasil', 2, 'duncan taught-by connor carries fasil'],
    ['from=fasil&to=duncan', 2, 'fasil carried-by connor taught duncan'],
    ['from=kastagir&to=graham', 3, 'kastagir carried-by kurgan carries ramirez taught-by graham'],
    ['from=connor&to=kurgan&asOf=1700', 2, 'connor taught-by ramirez carried-by kurgan'],
    ['from=connor&to=connor', 0, 'connor'],
    ['from=connor&to=loner', null, ''],
  ])('%s', async (query, links, expected) => {
    const { length, path } = await game.get(`lineage/path?${query}`);
    const words = path.flatMap(({ tie, character }: Json) => [tie ?? [], character.slug].flat());
    expect([length, words.join(' ')]).toEqual([links, expected]);
  });
});
