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

const slugs = async (reader: Client, path: string) =>
  (await reader.all(path)).map(({ slug }: Json) => slug);
const total = async (reader: Client, path: string) => (await reader.get(path)).total;

describe('a parent', () => {
  it('is listed by, changed and cleared', async () => {
    expect(await slugs(game, 'places?parent=france')).toEqual(['paris']);
    expect(await slugs(game, 'places?within=france')).toEqual(['paris', 'abbey']);
    expect((await game.patch('places/abbey', { parent: 'france' })).parent.name).toBe('France');
    expect((await game.patch('places/abbey', { parent: null })).parent).toBeNull();
    expect(await slugs(game, 'places?within=france')).toEqual(['paris']);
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
    expect(await slugs(guest, 'places?within=france')).toEqual([]);
    expect((await guest.send('GET', 'places?parent=paris')).status).toBe(404);
  });
});
