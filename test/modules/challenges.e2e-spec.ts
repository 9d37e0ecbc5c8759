import { LIMITS } from '../../src/platform/limits.js';
import type { Client, Json } from '../support/client.js';
import { forkOf } from '../support/forks.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;
let player: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ ruleset: 'gathering', public: true, present: '1995' });
  await game.addCharacters('Ann', 'Bob');
  await game.post('places', { name: 'Pier' });
  player = await game.withRole('player', ['ann']);
});

const challenge = (fields: object = {}) =>
  player.post('duels', { combatants: ['ann', 'bob'], ...fields });
const refusal = async (who: Client, method: string, path: string, body?: object) => {
  const reply = await who.send(method, path, body);
  return `${reply.status} ${reply.body.code}`;
};
const undoLast = async () => game.post(`history/${(await game.get('history')).items[0].id}/undo`);

it('waits for the Storyteller, who opens it under the same id', async () => {
  const made = await challenge({ stakes: 'yield', place: 'pier', tags: ['grudge'] });
  const path = `duels/${made.id}`;
  expect(await game.get(path)).toMatchObject({
    ...{ status: 'challenged', challenger: { slug: 'ann' }, place: { slug: 'pier' } },
    ...{ exchanges: [], awaiting: [], seed: null, warnings: [] },
    fighters: [{ pools: null }, { pools: null }],
  });
  const totals = async (...paths: string[]) =>
    Promise.all(paths.map(async (one) => (await game.get(one)).total));
  expect(await totals('duels?status=challenged', 'duels?place=pier', 'search?q=grudge')).toEqual([
    1, 1, 1,
  ]);
  expect(await totals('duels?status=open', 'characters?met=ann')).toEqual([0, 0]);
  expect(await refusal(game, 'POST', `${path}/resolve`, {})).toBe('409 move-not-awaited');
  expect(await refusal(game, 'DELETE', 'places/pier')).toBe('409 in-use');
  expect(await refusal(player, 'POST', `${path}/accept`, {})).toBe('403 forbidden');

  const duel = await game.post(`${path}/accept`, { auto: ['bob'], seed: 'a' });

  expect(duel).toMatchObject({
    ...{ id: made.id, status: 'open', challenger: null, seed: 'a', auto: [{ slug: 'bob' }] },
    ...{ stakes: 'yield', place: { slug: 'pier' }, tags: ['grudge'] },
  });
  expect(await refusal(game, 'POST', `${path}/accept`, {})).toBe('409 not-a-challenge');
  expect(await refusal(player, 'DELETE', path)).toBe('403 forbidden');
  expect((await player.post(`${path}/resolve`)).status).toBe('ended');
  expect((await game.get('verify')).ok).toBe(true);
});

it("takes only a player's own character and terms, up to a limit", async () => {
  await game.addCharacters('Cal', { name: 'Dee', kind: 'mortal', died: '1990' });
  const post = (body: object) => refusal(player, 'POST', 'duels', body);
  expect(await post({ combatants: ['bob', 'cal'] })).toBe('403 forbidden');
  expect(await post({ combatants: ['ann', 'bob'], seed: 'a' })).toBe('403 forbidden');
  expect(await post({ combatants: ['ann', 'dee'] })).toBe('422 impossible-deed');

  const rival = await game.withRole('player', ['bob']);
  const theirs = await rival.post('duels', { combatants: ['ann', 'bob'] });
  const made = [];
  while (made.length < LIMITS.openChallenges) made.push(await challenge());
  expect(await post({ combatants: ['ann', 'cal'] })).toBe('409 limit-reached');

  expect(await refusal(player, 'DELETE', `duels/${theirs.id}`)).toBe('403 forbidden');
  await player.delete(`duels/${made[0].id}`);
  await game.delete(`duels/${theirs.id}`);
  expect((await challenge()).status).toBe('challenged');
});

it('reads alike against a mortal, a disguised immortal, the secretly dead and the secretly busy', async () => {
  const secret = { visibility: 'storyteller' };
  const foes = ['joe', 'adam', 'dee', 'bob'];
  await game.addCharacters(
    { name: 'Joe', kind: 'mortal' },
    { name: 'Adam', publicKind: 'mortal' },
    'Dee',
    'Cal',
  );
  await game.post('beheadings', { victim: 'dee', date: '1990', ...secret });
  await game.post('duels', { combatants: ['bob', 'cal'], ...secret });

  for (const foe of foes) await challenge({ combatants: ['ann', foe] });

  const listed = await player.all('duels');
  const withoutNames = listed.map(({ id: _id, combatants: _both, fighters, ...rest }: Json) => ({
    ...rest,
    foe: { ...fighters[1], character: null, side: null },
  }));
  expect(withoutNames).toEqual(foes.map(() => withoutNames[0]));
  const accept = (index: number) => refusal(game, 'POST', `duels/${listed[index].id}/accept`, {});
  expect([await accept(2), await accept(3)]).toEqual([
    '422 impossible-deed',
    '409 already-duelling',
  ]);
  await game.post(`duels/${listed[1].id}/accept`);
  expect(await refusal(player, 'GET', `duels/${listed[1].id}`)).toBe('404 not-found');
});

it('is in the history and the feed, and an undo takes back its acceptance', async () => {
  const { nextCursor } = await player.get('changes?after=now');
  const { id } = await challenge();
  expect(await player.get(`changes?after=${nextCursor}`)).toMatchObject({
    items: [{ type: 'duel', id, isNew: true }],
  });
  await game.post(`duels/${id}/accept`);
  const { items } = await game.get(`history?record=${id}`);
  expect(items.map(({ summary }: Json) => summary)).toEqual([
    'Accepted the duel of Ann and Bob.',
    'Proposed the duel of Ann and Bob.',
  ]);

  await undoLast();
  expect(await player.get(`duels/${id}`)).toMatchObject({ status: 'challenged', exchanges: [] });
  await game.delete(`duels/${id}`);
  await game.post('duels', { combatants: ['ann', 'bob'] });
  await game.post(`history/${(await game.get('history')).items[1].id}/undo`);
  expect((await game.get(`duels/${id}`)).status).toBe('challenged');
  expect((await game.get('verify')).ok).toBe(true);
});

it('follows a merge into forks and archives, and can be accepted there', async () => {
  const { id } = await challenge({ place: 'pier' });
  await game.addCharacters('Anna');
  await game.post('characters/ann/merge', { into: 'anna' });
  const restored = await service.admin.newCampaign();
  await restored.post('import', await game.get('export'));
  const copies = [restored];
  for (const body of [{ as: 'public' }, { ruleset: 'narrative' }])
    copies.push((await forkOf(game, body)).fork);

  for (const copy of copies) {
    expect((await copy.get(`duels/${id}`)).challenger.slug).toBe('anna');
    expect(await copy.post(`duels/${id}/accept`)).toMatchObject({
      status: 'open',
      place: { slug: 'pier' },
    });
  }
});
