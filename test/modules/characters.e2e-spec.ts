import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;
beforeEach(async () => {
  game = await service.admin.newCampaign({ present: '1994' });
});

const refusal = async (method: string, path: string, body?: object) => {
  const reply = await game.send(method, path, body);
  return [reply.status, reply.body.code, reply.body.errors?.[0]?.pointer];
};

describe('a character', () => {
  it('is a living immortal when entered by name alone', async () => {
    expect(await game.post('characters', { name: 'The Kurgan' })).toMatchObject({
      slug: 'the-kurgan',
      kind: 'immortal',
      status: 'alive',
      heads: 0,
      visibility: 'public',
      born: null,
      firstDeath: null,
      aliases: [],
      teachers: [],
      sheet: { essence: 1 },
    });
  });

  it('keeps every field', async () => {
    const ramirez = await game.post('characters', { name: 'Ramirez', born: '896 BC' });
    await game.post('places', { name: 'Glenfinnan' });
    const plain = {
      name: 'Connor MacLeod',
      slug: 'connor',
      origin: 'Scotland',
      occupation: 'Dealer',
      affiliation: 'Clan MacLeod',
      biography: 'Cast out.\nStill here.',
      storytellerNotes: 'Wins.',
      tags: ['hero'],
      externalIds: { kanka: 7 },
      visibility: 'watchers',
    };
    const { id } = await game.post('characters', {
      ...plain,
      born: '1518',
      sheet: { essence: 4 },
      sheetDate: '1985',
      aliases: ['Highlander', { name: 'Nash', from: '1945', to: '1985', visibility: 'watchers' }],
      teachers: [{ character: ramirez.id, from: '1541' }],
      firstDeath: { date: 'c. 1536', place: 'glenfinnan', manner: 'A fall', violent: false },
    });

    expect(ramirez.born).toEqual({
      value: '-0895',
      label: '896 BC',
      approximate: false,
      year: -894.5,
    });
    expect(await game.get(`characters/${id}`)).toMatchObject({
      ...plain,
      born: { value: '1518' },
      sheet: { essence: 4 },
      sheetDate: { value: '1985' },
      aliases: [
        { name: 'Highlander', from: null, to: null, visibility: 'public' },
        { name: 'Nash', from: { value: '1945' }, to: { value: '1985' }, visibility: 'watchers' },
      ],
      teachers: [
        {
          character: { id: ramirez.id, slug: 'ramirez', name: 'Ramirez' },
          from: { value: '1541' },
        },
      ],
      firstDeath: {
        date: { approximate: true },
        place: { slug: 'glenfinnan' },
        manner: 'A fall',
        violent: false,
      },
    });
  });

  it('changes only what a PATCH states, and keeps its slug through a rename', async () => {
    await game.addCharacters(
      { name: 'Connor', origin: 'Scotland', born: '1518', occupation: 'Smith' },
      'Kane',
    );
    expect(await game.patch('characters/connor', { name: 'Nash', occupation: null })).toMatchObject(
      {
        name: 'Nash',
        slug: 'connor',
        origin: 'Scotland',
        occupation: null,
        born: { value: '1518' },
      },
    );
    expect((await game.patch('characters/connor', { slug: 'nash' })).slug).toBe('nash');
    expect((await game.send('GET', 'characters/connor')).status).toBe(404);
    expect((await game.send('PATCH', 'characters/nash', { slug: 'kane' })).body.code).toBe(
      'slug-taken',
    );
  });

  it.each([
    [{ teachers: ['nobody'] }, '/teachers/0'],
    [{ firstDeath: { place: 'nowhere' } }, '/firstDeath/place'],
    [{ aliases: [{ name: 'Nash', from: '1985', to: '1945' }] }, '/aliases/0/to'],
    [{ kind: 'mortal', sheet: { essence: 2 } }, '/sheet'],
    [{ kind: 'mortal', firstDeath: { date: '1536' } }, '/firstDeath'],
    [{ sheet: { essence: -1 } }, '/sheet/essence'],
    [{ sheet: { memory: 3 } }, '/sheet/memory'],
  ])('is refused with %j, at %s', async (fields, pointer) => {
    const [status, , at] = await refusal('POST', 'characters', { name: 'Connor', ...fields });
    expect([400, 422]).toContain(status);
    expect(at).toBe(pointer);
    expect(await game.slugs('characters')).toEqual([]);
  });

  it('passes a corrected starting sheet on to whoever took the head', async () => {
    await game.addCharacters('Connor', 'Kurgan');
    const { id } = await game.post('beheadings', { victim: 'kurgan', victor: 'connor' });
    const { rejudged } = await game.patch('characters/kurgan', { sheet: { essence: 9 } });
    expect(rejudged).toMatchObject([{ id, changes: [{ field: 'essence', before: 2, after: 10 }] }]);
  });

  it('takes back the Quickening and the head of a victim who was mortal after all', async () => {
    await game.addCharacters('Connor', { name: 'Kurgan', sheet: { essence: 5 } });
    await game.post('beheadings', { victim: 'kurgan', victor: 'connor' });
    expect(await game.patch('characters/kurgan', { kind: 'mortal' })).toMatchObject({
      kind: 'mortal',
      status: 'dead',
      sheet: null,
    });
    expect(await game.get('characters/connor')).toMatchObject({ heads: 0, sheet: { essence: 1 } });

    await game.patch('characters/kurgan', { kind: 'immortal' });
    expect(await game.get('characters/connor')).toMatchObject({ heads: 1, sheet: { essence: 6 } });
    expect((await game.get('verify')).ok).toBe(true);
  });

  it('cannot be deleted while a beheading names it', async () => {
    await game.addCharacters({ name: 'Brenda', firstDeath: { date: '1900' } }, 'Kurgan', {
      name: 'Connor',
      teachers: ['brenda'],
    });
    await game.post('characters/brenda/adjustments', { reason: 'Gift', add: { essence: 2 } });
    const { id } = await game.post('beheadings', {
      victim: 'kurgan',
      victor: 'connor',
      bystanders: ['brenda'],
    });
    for (const slug of ['brenda', 'kurgan', 'connor']) {
      expect(await game.send('DELETE', `characters/${slug}`)).toMatchObject({
        status: 409,
        body: { conflicts: [{ id }] },
      });
    }

    await game.patch(`beheadings/${id}`, { bystanders: [] });
    await game.delete('characters/brenda');
    expect(await game.slugs('characters')).toEqual(['kurgan', 'connor']);
    expect((await game.get('characters/connor')).teachers).toEqual([]);
    expect(await game.get('deeds')).toMatchObject({ total: 1, items: [{ id }] });
    expect((await game.get('verify')).ok).toBe(true);
  });
});

describe('a First Death', () => {
  it('makes a pre-immortal immortal from its date, and only once', async () => {
    await game.addCharacters({ name: 'Richie', kind: 'pre-immortal', born: '1974' });
    const deed = await game.post('characters/richie/first-death', { date: '1993', manner: 'Shot' });
    expect(deed.verdict.transfers).toMatchObject([
      { from: { account: 'source' }, received: { pool: 'essence', amount: 1 } },
    ]);
    expect(await game.get('characters/richie')).toMatchObject({
      kind: 'immortal',
      firstDeath: { id: deed.id },
    });
    expect((await game.get('characters/richie?asOf=1992')).kind).toBe('pre-immortal');
    expect((await game.send('POST', 'characters/richie/first-death', {})).status).toBe(409);

    await game.delete(`deeds/${deed.id}`);
    expect(await game.get('characters/richie')).toMatchObject({
      kind: 'pre-immortal',
      firstDeath: null,
    });
  });

  it('is recorded, amended and retracted through the character', async () => {
    await game.addCharacters({ name: 'Connor', born: '1518' });
    const set = async (firstDeath: object | null) =>
      (await game.patch('characters/connor', { firstDeath })).firstDeath;
    const { id } = await set({ date: '1536', manner: 'Run through' });
    expect(await set({ violent: false })).toMatchObject({
      id,
      date: { value: '1536' },
      manner: 'Run through',
      violent: false,
    });
    expect(await refusal('PATCH', 'characters/connor', { firstDeath: { date: '1500' } })).toEqual([
      409,
      'timeline-conflict',
      undefined,
    ]);
    expect(await set(null)).toBeNull();
    expect(await game.get('characters/connor')).toMatchObject({
      kind: 'immortal',
      sheet: { essence: 1 },
    });
  });

  it('can be moved together with the birth, or dropped together with immortality', async () => {
    await game.addCharacters({ name: 'Connor', born: '1518', firstDeath: { date: '1536' } });
    expect(
      await game.patch('characters/connor', { born: '1592', firstDeath: { date: '1622' } }),
    ).toMatchObject({ firstDeath: { date: { value: '1622' } } });
    expect(
      (await game.send('PATCH', 'characters/connor', { kind: 'mortal' })).status,
    ).toBeGreaterThanOrEqual(409);
    expect(
      await game.patch('characters/connor', { kind: 'mortal', firstDeath: null }),
    ).toMatchObject({ kind: 'mortal', sheet: null });
  });
});

describe('the list of characters', () => {
  beforeEach(async () => {
    await game.addCharacters(
      { name: 'Ramírez', slug: 'ramirez', born: '896 BC', tags: ['Mentor'] },
      { name: 'connor', born: '1518', aliases: ['Russell Nash'] },
      { name: 'Brenda', born: '1955', kind: 'mortal' },
      { name: 'Kurgan', born: '1005 BC' },
    );
    await game.post('beheadings', { victim: 'ramirez', victor: 'kurgan', date: '1542' });
  });

  it.each([
    ['sort=name', 'brenda connor kurgan ramirez'],
    ['sort=-name', 'ramirez kurgan connor brenda'],
    ['sort=date', 'kurgan ramirez connor brenda'],
    ['sort=-date', 'brenda connor ramirez kurgan'],
    ['q=RAMIR', 'ramirez'],
    ['q=nash', 'connor'],
    ['q=%25', ''],
    ['tag=mentor', 'ramirez'],
    ['kind=mortal', 'brenda'],
    ['status=dead', 'ramirez'],
    ['status=alive&kind=immortal', 'connor kurgan'],
    ['status=alive&asOf=1500', 'ramirez kurgan'],
  ])('answers %s', async (query, expected) => {
    const found = await game.slugs(`characters?limit=1&${query}`);
    expect(found.join(' ')).toBe(expected);
    expect((await game.get(`characters?limit=1&${query}`)).total).toBe(found.length);
  });
});

describe('names in any alphabet', () => {
  const names = ['Ælfric', '“Bob’s” Friend', 'Łucja', 'Ørjan', 'Watcher 2', 'Watcher 10', 'Zoe'];
  const listed = async (path: string) => (await game.all(path)).map((one) => one.name ?? one.title);

  beforeEach(async () => {
    for (const name of names.toReversed()) {
      const aliases = name === 'Zoe' ? ['Þóra McLeod'] : [];
      const { id } = await game.post('characters', { name, aliases, tags: [name] });
      await game.post('places', { name });
      await game.post('chronicles', { title: name, subject: id });
    }
  });

  it('are sorted as a reader expects, and found as /search finds them', async () => {
    for (const list of ['characters', 'places', 'chronicles'])
      expect(await listed(`${list}?sort=name`)).toEqual(names);
    const queries = { aelfric: 0, "bob's": 1, 'bob’s fr': 1, lucja: 2, ØRJ: 3, orjan: 3 };
    for (const [q, index] of Object.entries(queries))
      for (const list of ['characters', 'places'])
        expect(await listed(`${list}?q=${encodeURIComponent(q)}`)).toEqual([names[index]]);
    expect(await listed('characters?q=thora macleod')).toEqual(['Zoe']);
    expect(await listed('characters?tag=lucja')).toEqual(['Łucja']);
  });

  it('sort campaigns in the same way', async () => {
    for (const name of ['Zoe', 'Ørjan', 'Ælfric']) await service.admin.newCampaign({ name });
    const all = await service.admin.all('/v1/campaigns?sort=name');
    const sorted = all.map(({ name }) => name).filter((name) => names.includes(name));
    expect(sorted).toEqual(['Ælfric', 'Ørjan', 'Zoe']);
  });
});

describe('a place', () => {
  it('is kept, changed, found and deleted', async () => {
    const fields = {
      name: 'Église',
      slug: 'church',
      holyGround: true,
      latitude: 48.85,
      longitude: -2.35,
    };
    await game.post('places', fields);
    await game.post('places', { name: 'Alley' });
    expect(await game.patch('places/church', { longitude: null })).toMatchObject({
      ...fields,
      longitude: null,
    });
    expect(await game.slugs('places?q=eglise')).toEqual(['church']);
    expect(await game.slugs('places?holyGround=false')).toEqual(['alley']);
    expect(await game.slugs('places?sort=name')).toEqual(['alley', 'church']);
    expect(await refusal('PATCH', 'places/church', { latitude: 91 })).toEqual([
      400,
      'invalid-request',
      '/latitude',
    ]);
    await game.delete('places/church');
    expect(await game.get('places')).toMatchObject({ total: 1, items: [{ slug: 'alley' }] });
  });

  it('lends its holy ground to a beheading when that is recorded, and is then in use', async () => {
    await game.addCharacters('Connor', 'Kane', 'Fasil');
    await game.post('places', { name: 'Shrine', holyGround: true });
    await game.post('places', { name: 'Alley' });
    const { id } = await game.post('beheadings', {
      victim: 'kane',
      victor: 'connor',
      place: 'shrine',
    });
    const stated = await game.post('beheadings', {
      victim: 'fasil',
      place: 'shrine',
      holyGround: false,
    });
    expect(stated.holyGround).toBe(false);

    await game.patch('places/shrine', { holyGround: false });
    expect(
      (await game.patch(`beheadings/${id}`, { place: 'shrine', notes: 'Dusk' })).holyGround,
    ).toBe(true);
    expect(await game.patch(`beheadings/${id}`, { place: 'alley' })).toMatchObject({
      holyGround: false,
      verdict: { breaches: [] },
    });
    expect(await game.send('DELETE', 'places/alley')).toMatchObject({
      status: 409,
      body: { conflicts: [{ id }] },
    });
  });
});
