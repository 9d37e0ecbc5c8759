import { loadSaltRoad } from '../../src/cli/demo/load-salt-road.js';
import { Client, type Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let storyteller: Client;

beforeAll(async () => {
  storyteller = new Client(service.admin.origin, await loadSaltRoad(service.app), 'salt-road');
});

const list = async (path: string): Promise<Json[]> => (await storyteller.get(path)).items;
const count = async (path: string): Promise<number> => (await storyteller.get(path)).total;

it('agrees with its log, and is left as it is by a second load', async () => {
  await loadSaltRoad(service.app);

  expect(await count('characters')).toBe(34);
  expect(await storyteller.get('verify')).toMatchObject({ ok: true, differences: [] });
});

it.each([
  ['beheadings', 16],
  ['places', 27],
  ['story-events', 14],
  ['relationships', 8],
  ['groups', 3],
  ['chronicles', 3],
  ['characters/ilka/diary', 2],
  ['characters?kind=pre-immortal', 1],
  ['characters?kind=immortal&status=alive', 11],
  ['deeds?kind=action', 4],
  ['reports?victim=piet&status=open', 2],
  ['reports?status=confirmed', 1],
  ['continuity', 2],
])('has %s: %i', async (path, total) => {
  expect(await count(path)).toBe(total);
});

it('has a deep and branching lineage, a broken Rule, portraits and several authors', async () => {
  const depths = (await list('characters/maur/lineage')).map(({ depth }) => depth);
  expect(depths.sort()).toEqual([1, 1, 2, 2, 3, 3, 4, 5]);
  const maur = await storyteller.get('characters/maur');
  expect(maur).toMatchObject({ breaches: [{ rule: 'holy-ground' }], portrait: { width: 240 } });
  const authors = (await list('history')).map(({ author }) => author.role);
  expect(new Set(authors)).toEqual(new Set(['storyteller', 'watcher', 'player']));
});

it('has a duel at every stage', async () => {
  expect(await list('duels?sort=entry')).toMatchObject([
    { outcome: 'first-blood' },
    { outcome: 'beheaded', refereed: true, winner: { slug: 'tam' } },
    { status: 'challenged', challenger: { slug: 'tam' } },
    { status: 'open', awaiting: [{ character: { slug: 'ilka' } }] },
  ]);
});

it('has every kind of secret', async () => {
  const read = (path: string, as: string) => storyteller.get(`${path}?as=${as}`);

  expect(await count('characters?as=ilka')).toBe(33);
  expect([await count('places?as=ilka'), await count('places?as=tam')]).toEqual([27, 26]);
  expect(await count('story-events?as=ilka')).toBe(13);
  expect((await read('characters/anselm', 'ilka')).kind).toBe('immortal');
  expect((await read('characters/anselm', 'tam')).kind).toBe('mortal');
  expect(await list('beheadings?victim=devraj&as=tam')).toMatchObject([{ victor: null }]);
  expect(JSON.stringify(await read('characters/ilka', 'tam'))).not.toMatch(/Weakness|told Maur/);
});
