import type { Client, Json } from '../../support/client.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import { listOperations, parameterNames, buildUrl } from '../../support/operations.js';
import { useService } from '../../support/service.js';

const service = useService();
let game: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign();
});

describe('slugs', () => {
  it.each([
    ['Juan Sánchez-Villalobos Ramírez', 'juan-sanchez-villalobos-ramirez'],
    ["O'Rourke", 'orourke'],
    ['Курган Чёрный', 'курган-чёрный'],
    ['宮本 武蔵', '宮本-武蔵'],
    ['अमर सिंह', 'अमर-सिंह'],
    ['صلاح الدين', 'صلاح-الدين'],
    ['⚔️', 'character'],
  ])('makes one for %s, which finds it as its id does', async (name, slug) => {
    const { id } = await game.post('characters', { name });

    for (const reference of [slug, slug.toUpperCase().normalize('NFD'), id, id.toUpperCase()]) {
      const found = await game.get(`characters/${encodeURIComponent(reference)}`);
      const deed = await game.post('beheadings?dryRun=true', { victim: reference });
      expect(found).toMatchObject({ id, slug, name });
      expect(deed.victim).toEqual({ id, slug, name });
    }
  });

  it('numbers namesakes, even those that race', async () => {
    const made = await Promise.all([1, 2, 3].map(() => game.post('places', { name: 'Paris' })));

    expect(made.map(({ slug }) => slug).sort()).toEqual(['paris', 'paris-2', 'paris-3']);
  });

  it('keeps one through a rename, unless a free one is given', async () => {
    await game.addCharacters('Connor', 'Duncan');
    const rename = (patch: object) => game.send('PATCH', 'characters/connor', patch);

    expect((await rename({ name: 'Nash' })).body.slug).toBe('connor');
    expect((await rename({ slug: 'duncan' })).body).toMatchObject({
      status: 409,
      code: 'slug-taken',
    });
    expect((await rename({ slug: 'a/b' })).status).toBe(400);
    expect((await rename({ slug: crypto.randomUUID() })).status).toBe(400);
    expect((await rename({ slug: 'nash' })).body.slug).toBe('nash');
    expect((await rename({})).status).toBe(404);
  });
});

describe('paging', () => {
  it('gives the same items one by one as at once, in every list and order', async () => {
    const full = await createFullCampaign(service.admin);
    await full.game.withRole('watcher');
    const lists = listOperations(service).filter((one) =>
      parameterNames(one, 'query').includes('sort'),
    );
    expect(lists.map(({ id }) => id)).toContain('listTransfers');
    for (const list of lists) {
      const { game, ids } = (await list.createCampaign?.(service.admin)) ?? full;
      const sorts = list.spec.parameters.find(({ name }: Json) => name === 'sort').schema.enum;
      for (const sort of sorts) {
        const whole = await game.get(buildUrl(list, ids, { sort, limit: 1000 }));
        const url = buildUrl(list, ids, { sort, limit: 1 });

        expect(whole.items.length).toBeGreaterThan(1);
        expect(whole).toMatchObject({ nextCursor: null, total: whole.items.length });
        expect([url, (await game.get(url)).total]).toEqual([url, whole.total]);
        expect([url, await game.all(url)]).toEqual([url, whole.items]);
      }
    }
  });

  it('neither repeats nor skips while others add and delete', async () => {
    await game.addCharacters('B', 'D', 'F', 'H');
    const first = await game.get('characters?sort=name&limit=2');
    await game.addCharacters('A', 'C');
    await game.delete('characters/d');

    const second = await game.get(`characters?sort=name&cursor=${first.nextCursor}`);

    expect([...first.items, ...second.items].map(({ name }) => name).join('')).toBe('BDFH');
  });

  it.each(['beheadings', 'deeds'])(
    'neither repeats nor skips %s moved past the cursor',
    async (list) => {
      await game.addCharacters('A', 'B', 'C', 'D');
      const ids = [];
      for (const [victim, date] of Object.entries({ a: '1500', b: '1600', c: '1700', d: '1750' }))
        ids.push((await game.post('beheadings', { victim, date })).id);
      const first = await game.get(`${list}?sort=date&limit=2`);
      await game.patch(`${list}/${ids[0]}`, { date: '1800' });
      await game.patch(`${list}/${ids[3]}`, { date: '1400' });

      const second = await game.get(`${list}?sort=date&cursor=${first.nextCursor}`);

      expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
      const afresh = await game.all(`${list}?sort=date`);
      expect(afresh.map(({ id }) => id)).toEqual([ids[3], ids[1], ids[2], ids[0]]);
    },
  );

  it('pages past the longest names', async () => {
    const names = ['ﷺ'.repeat(200), '𠀀'.repeat(200), '𠀁'.repeat(200)];
    await game.addCharacters(...names);

    expect((await game.all('characters?sort=name&limit=1')).map(({ name }) => name)).toEqual(names);
  });

  it('gives 50 unless asked', async () => {
    for (let count = 0; count < 51; count++) await game.post('places', { name: 'Inn' });

    const { items, total } = await game.get('places');

    expect([items.length, total]).toEqual([50, 51]);
  });

  it.each([
    'limit=0',
    'limit=1001',
    'limit=1.5',
    'limit=1&limit=2',
    'cursor=nonsense',
    'sort=height',
  ])('refuses %s', async (query) => {
    expect((await game.send('GET', `characters?${query}`)).body).toMatchObject({
      status: 400,
      errors: [{ pointer: `/${query.split('=')[0]}` }],
    });
  });

  it('refuses the cursor of another order', async () => {
    await game.addCharacters('A', 'B');
    const { nextCursor } = await game.get('characters?sort=name&limit=1');

    expect((await game.send('GET', `characters?sort=-name&cursor=${nextCursor}`)).status).toBe(400);
  });

  it('refuses a cursor that is forged, altered, or made for another campaign or role', async () => {
    const other = await service.admin.newCampaign();
    for (const one of [game, other]) await one.addCharacters('A', 'B');
    const player = await game.withRole('player');
    const cursorOf = async (one: Client): Promise<string> =>
      (await one.get('characters?limit=1')).nextCursor;
    const own = await cursorOf(player);
    const statusOf = async (cursor: string) =>
      (await player.send('GET', `characters?cursor=${cursor}`)).status;

    expect(await statusOf(own)).toBe(200);
    expect(await statusOf(Buffer.from('["entry",2]').toString('base64url'))).toBe(400);
    expect(await statusOf((own.startsWith('A') ? 'B' : 'A') + own.slice(1))).toBe(400);
    expect(await statusOf(await cursorOf(await other.withRole('player')))).toBe(400);
    expect(await statusOf(await cursorOf(game))).toBe(400);
  });

  it("changes none of a guest's cursors or ETags when only secrets are written", async () => {
    const { game, ids } = await createFullCampaign(service.admin);
    await game.patch('', { public: true, openSheets: true });
    const visibility = 'storyteller';
    const watchers = [{ character: 'kurgan' }, { character: 'ramirez' }];
    await game.post('chronicles', { title: 'Watched', subject: 'connor', watchers });
    const urls = listOperations(service)
      .filter((one) => parameterNames(one, 'query').includes('limit'))
      .map((list) => buildUrl(list, ids, { limit: 1 }));
    urls.push('characters/connor/assignments?limit=1&sort=entry');
    const read = () =>
      Promise.all(
        urls.map(async (url) => {
          const { headers, body } = await game.as().send('GET', url);
          return [url, headers.get('etag'), body.nextCursor];
        }),
      );
    const before = await read();

    await game.addCharacters({ name: 'Hush', visibility });
    const { id } = await game.post('beheadings', { victim: 'hush', date: '1000' });
    await game.patch(`beheadings/${id}`, { date: '1100' });
    await game.patch('chronicles/watched', { watchers: ['hush', ...watchers] });

    expect(before.filter(([, , cursor]) => cursor).length).toBeGreaterThan(10);
    expect(await read()).toEqual(before);
  });
});

describe('dates', () => {
  it.each([
    ['March 7th, 1985', { value: '1985-03-07', approximate: false }],
    ['896 bc', { value: '-0895', label: '896 BC', approximate: false }],
    ['79', { value: '0079' }],
    ['c. 1500', { value: '1500~', approximate: true }],
  ])('reads %s', async (born, expected) => {
    await game.addCharacters({ name: 'Methos', born });

    expect((await game.get('characters/methos')).born).toMatchObject(expected);
  });

  it.each([
    ['03/04/1985', /ambiguous/i],
    ['1985-02-30', /28/],
    ['0 CE', /year/],
    [1985, /text/],
  ])('refuses %s with the cause', async (born, cause) => {
    const { body } = await game.send('POST', 'characters', { name: 'Methos', born });

    expect(body.errors).toEqual([{ pointer: '/born', detail: expect.stringMatching(cause) }]);
  });

  it("puts an undated deed at the campaign's present, and reads asOf as the end of its span", async () => {
    await game.patch('', { present: '31 December 1985' });
    await game.addCharacters('Kurgan');

    expect((await game.post('beheadings', { victim: 'kurgan' })).date.value).toBe('1985-12-31');
    expect((await game.get('characters/kurgan?asOf=1985')).status).toBe('dead');
    expect((await game.get('characters/kurgan?asOf=1985-12-30')).status).toBe('alive');
  });
});
