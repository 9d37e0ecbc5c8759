import { LIMITS } from '../../src/platform/limits.js';
import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;
let guest: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true });
  guest = game.as();
  await game.post('places', { name: 'France' });
  await game.post('places', { name: 'Paris', parent: 'france' });
  await game.post('places', { name: 'Abbey', parent: 'paris', holyGround: true });
});

const total = async (reader: Client, path: string) => (await reader.get(path)).total;

describe('a parent', () => {
  it('is listed by, changed and cleared', async () => {
    expect(await game.slugs('places?parent=france')).toEqual(['paris']);
    expect(await game.slugs('places?within=france')).toEqual(['paris', 'abbey']);
    expect((await game.patch('places/abbey', { parent: 'france' })).parent.name).toBe('France');
    expect((await game.patch('places/abbey', { parent: null })).parent).toBeNull();
    expect(await game.slugs('places?within=france')).toEqual(['paris']);
    expect((await game.send('DELETE', 'places/france')).body.code).toBe('in-use');
  });

  it('makes neither a cycle nor too many levels', async () => {
    for (const parent of ['france', 'abbey']) {
      const { body } = await game.send('PATCH', 'places/france', { parent });
      expect(body.errors).toEqual([
        { pointer: '/parent', detail: 'A place cannot lie within itself.' },
      ]);
    }
    let parent = null;
    for (let level = 1; level <= LIMITS.placeDepth - 2; level++)
      parent = (await game.post('places', { name: `Level ${level}`, parent })).id;

    const refused = await game.send('PATCH', 'places/france', { parent });
    expect(refused.body.detail).toContain(`at most ${LIMITS.placeDepth} levels`);
    expect((await game.send('PATCH', 'places/paris', { parent })).status).toBe(200);
  });

  it('makes a new place holy ground, unless it says otherwise, but not one that is moved', async () => {
    const add = (place: object) => game.post('places', { parent: 'abbey', ...place });
    expect((await add({ name: 'Crypt' })).holyGround).toBe(true);
    expect((await add({ name: 'Inn', holyGround: false })).holyGround).toBe(false);
    expect((await add({ name: 'Cellar', parent: 'inn' })).holyGround).toBe(false);
    expect((await game.patch('places/cellar', { parent: 'abbey' })).holyGround).toBe(false);
    expect((await game.patch('places/crypt', { parent: null })).holyGround).toBe(true);
  });

  it('is imported from any row of a spreadsheet, with its holy ground', async () => {
    const rows = [
      'name,parent,holy ground,aliases',
      'Tomb,Crypt,,',
      'Crypt,Abbey,,Vault',
      'Inn,Abbey,no,',
    ];
    const { problems } = await game.post(
      'import?type=places&onError=skip',
      [...rows, 'Rome,Italy,,', 'France,Tomb,,'].join('\n'),
    );

    expect(problems).toMatchObject([{ row: 6, detail: 'A place cannot lie within itself.' }]);
    expect(await guest.slugs('places?within=abbey&holyGround=true')).toEqual(['tomb', 'crypt']);
    expect(await guest.slugs('places?parent=italy')).toEqual(['rome']);
    const exported = await game.get('export?type=places');
    expect(await game.post('import?type=places', exported)).toMatchObject({ unchanged: 8 });
    const copy = await service.admin.newCampaign();
    await copy.post('import?type=places', exported);
    expect(await copy.get('export?type=places')).toBe(exported);
  });

  it('finds what happened within it, but not through a hidden place', async () => {
    await game.addCharacters('Connor', 'Kurgan', 'Fasil');
    await game.post('places', { name: 'Inn', parent: 'paris' });
    const beheading = { victim: 'fasil', victor: 'connor', date: '1985', place: 'inn' };
    await game.post('beheadings', beheading);
    await game.post('reports', { ...beheading, visibility: 'public' });
    await game.post('duels', { combatants: ['connor', 'kurgan'], date: '1986', place: 'inn' });
    const lists = ['deeds', 'beheadings', 'timeline', 'reports', 'duels'];
    const totals = (reader: Client) =>
      Promise.all(lists.map((list) => total(reader, `${list}?place=france`)));
    expect(await totals(guest)).toEqual([1, 1, 1, 1, 1]);

    await game.patch('places/paris', { visibility: 'storyteller' });

    expect(await totals(guest)).toEqual([0, 0, 0, 0, 0]);
    expect(await totals(game)).toEqual([1, 1, 1, 1, 1]);
    expect((await guest.get('places/inn')).parent).toBeNull();
    expect(await guest.slugs('places?within=france')).toEqual([]);
    expect((await guest.send('GET', 'places?parent=paris')).status).toBe(404);
  });
});

describe('aliases', () => {
  beforeEach(() =>
    game.post('places', {
      name: 'Istanbul',
      aliases: [
        { name: 'Byzantium', to: '330' },
        { name: 'Constantinople', from: '330', to: '1930' },
        { name: 'Miklagard', from: '900', to: '1100', visibility: 'watchers' },
        'The City',
      ],
    }),
  );

  it('give the name that a place bore, as far as the reader knows', async () => {
    const nameIn = async (reader: Client, year: number) =>
      (await reader.get(`places/istanbul?asOf=${year}`)).nameAtDate;
    expect(await Promise.all([100, 330, 1000, 1995].map((year) => nameIn(guest, year)))).toEqual([
      'Byzantium',
      'Constantinople',
      'Constantinople',
      'Istanbul',
    ]);
    expect(await nameIn(game, 1000)).toBe('Miklagard');
  });

  it('find it in lists, search and imports', async () => {
    for (const list of ['places', 'search']) {
      expect(await guest.slugs(`${list}?q=byzantium`)).toEqual(['istanbul']);
      expect(await guest.slugs(`${list}?q=miklagard`)).toEqual([]);
      expect(await game.slugs(`${list}?q=miklagard`)).toEqual(['istanbul']);
    }
    await game.post('import?type=beheadings', 'victim,victor,place\nFasil,Connor,Byzantium\n');
    expect(await game.all('beheadings')).toMatchObject([{ place: { slug: 'istanbul' } }]);
  });
});

describe('a merge', () => {
  const LISTS = ['beheadings', 'reports', 'duels', 'entries', 'story-events'];
  const merge = (from: string, into: string) => game.post(`places/${from}/merge`, { into });
  const totals = (reader: Client, place: string) =>
    Promise.all(LISTS.map((list) => total(reader, `${list}?place=${place}`)));
  const placesIn = async (reader: Client) =>
    Promise.all(LISTS.map(async (list) => (await reader.all(list))[0].place?.slug ?? null));

  /** Makes Lutetia, a place within it, and one public record of each kind there. */
  async function addLutetia(fields: object) {
    const { id } = await game.post('places', { name: 'Lutetia', description: 'Old.', ...fields });
    await game.post('places', { name: 'Forum', parent: id });
    await game.addCharacters('Connor', 'Kurgan', 'Fasil');
    await game.post('chronicles', { title: 'Highlander', subject: 'connor' });
    const there = { place: id, date: '1985', visibility: 'public' };
    await game.post('beheadings', { victim: 'fasil', victor: 'connor', override: true, ...there });
    await game.post('reports', { victim: 'kurgan', victor: 'connor', ...there });
    await game.post('duels', { combatants: ['connor', 'kurgan'], override: true, ...there });
    await game.post('chronicles/highlander/entries', { title: 'Seen', body: 'Here.', ...there });
    await game.post('story-events', { title: 'Met', people: ['connor'], ...there });
    return id as string;
  }

  afterEach(async () => {
    expect(await game.get('verify')).toMatchObject({ ok: true });
    await (await service.admin.newCampaign()).post('import', await game.get('export'));
  });

  it('moves everything, and keeps the old name, id, slug and verdicts', async () => {
    const id = await addLutetia({ holyGround: true, latitude: 48, longitude: 2, tags: ['roman'] });
    const [before] = await game.all('beheadings');

    expect(await merge('lutetia', 'paris')).toMatchObject({
      slug: 'paris',
      aliases: [{ name: 'Lutetia', visibility: 'public' }],
      parent: { slug: 'france' },
      holyGround: false,
      latitude: 48,
      description: 'Old.',
      tags: ['roman'],
      storytellerNotes: 'From the record of Lutetia:\n- holy ground: yes',
    });

    expect(await placesIn(guest)).toEqual(LISTS.map(() => 'paris'));
    expect(await totals(guest, 'france')).toEqual(LISTS.map(() => 1));
    expect(await guest.slugs('places?parent=paris')).toEqual(['abbey', 'forum']);
    for (const old of [id, 'lutetia'])
      expect((await guest.get(`places/${old}`)).slug).toBe('paris');
    expect(await game.all('beheadings')).toEqual([
      { ...before, place: expect.anything(), updatedAt: expect.any(String) },
    ]);
  });

  it('of a hidden place changes nothing for those who did not see it', async () => {
    const id = await addLutetia({ visibility: 'storyteller', latitude: 48, longitude: 2 });
    const before = await guest.get('export');

    await merge('lutetia', 'paris');

    expect(await guest.get('export')).toEqual(before);
    expect(await totals(guest, 'paris')).toEqual(LISTS.map(() => 0));
    expect(await guest.slugs('places?within=france')).toEqual(['paris', 'abbey']);
    for (const old of [id, 'lutetia'])
      expect((await guest.send('GET', `places/${old}`)).status).toBe(404);
    expect(await placesIn(game)).toEqual(LISTS.map(() => 'paris'));
    expect(await totals(game, 'france')).toEqual(LISTS.map(() => 1));
    expect(await game.slugs('places?parent=paris')).toEqual(['abbey', 'forum']);
    expect((await game.send('PATCH', 'places/france', { parent: 'forum' })).status).toBe(400);
  });

  it('of a hidden place stays secret through later writes, until the place is set anew', async () => {
    await addLutetia({ visibility: 'storyteller' });
    await game.post('places', { name: 'Rome' });
    await merge('lutetia', 'rome');
    const [[deed], [report], [duel]] = (await Promise.all(
      LISTS.map((list) => game.all(list)),
    )) as Json;
    const { nextCursor } = await game.get('changes?after=now');

    await game.patch('places/rome', { name: 'Roma' });
    const { items } = await game.get(`changes?after=${nextCursor}`);
    expect(items.map(({ id }: Json) => id)).toEqual(expect.arrayContaining([deed.id, duel.id]));

    await game.post('import?type=beheadings', 'victim,victor,place\nFasil,Connor,Roma\n');
    await game.patch(`reports/${report.id}`, { confidence: 'high' });
    await game.delete(`duels/${duel.id}`);
    await game.post(`reports/${report.id}/confirm`, { visibility: 'public' });
    await game.delete('places/forum');
    expect(await total(game, 'beheadings?place=rome')).toBe(2);
    expect(await total(guest, 'beheadings?place=rome')).toBe(0);
    expect(await total(guest, 'reports?place=rome')).toBe(0);
    expect((await game.send('DELETE', 'places/rome')).body.code).toBe('in-use');

    await game.patch(`deeds/${deed.id}`, { place: null });
    await game.patch(`deeds/${deed.id}`, { place: 'rome' });
    expect(await total(guest, 'beheadings?place=rome')).toBe(1);
  });

  it.each([
    ['paris', 'abbey', { france: null, abbey: 'france' }],
    ['paris', 'france', { france: null, abbey: 'france' }],
    ['france', 'abbey', { abbey: null, paris: 'abbey' }],
    ['abbey', 'france', { france: null, paris: 'france' }],
  ])('of %s into %s makes no cycle', async (from, into, expected) => {
    await merge(from, into);
    const parents = (await game.all('places')).map(({ slug, parent }) => [
      slug,
      parent?.slug ?? null,
    ]);
    expect(Object.fromEntries(parents)).toEqual(expected);
  });
});
