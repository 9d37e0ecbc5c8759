import type { Client } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();
const HIDDEN = { visibility: 'storyteller' };
let game: Client;

beforeEach(async () => {
  const settings = { ruleset: 'quickened', public: true, openSheets: true, present: '1995' };
  game = await service.admin.newCampaign(settings);
  await game.addCharacters('Connor', 'Kane', 'Duncan', { name: 'Richie', teachers: ['connor'] });
});

/** Gives Connor one of everything that is hidden along with him, and returns the duel's path. */
async function addDependants() {
  const duel = `duels/${(await game.post('duels', { combatants: ['connor', 'kane'] })).id}`;
  const wound = { character: 'kane', move: 'wound', target: 'connor', levels: 2 };
  await game.post(`${duel}/moves`, wound);
  await game.post(`${duel}/moves`, { character: 'connor', move: 'behead' });
  const { id } = await game.post('chronicles', { subject: 'connor', title: 'Highlands' });
  const entry = { title: 'Highlands', body: 'Seen.', visibility: 'public' };
  await game.post(`chronicles/${id}/entries`, entry);
  await game.post('reports', { victim: 'connor', date: '1996', visibility: 'public' });
  return duel;
}

const LISTS = [
  ...['duels', 'chronicles', 'entries', 'reports', 'search?q=highlands'],
  ...['deeds?kind=adjustment', 'characters/kane/lineage?direction=descendants'],
];

async function totalsFor(viewer: Client) {
  const totals = [];
  for (const path of LISTS) totals.push((await viewer.get(path)).total);
  return totals;
}

/** The replay applies the whole log as one batch, where the writes had one each. */
async function expectToVerify() {
  expect((await game.get('verify')).differences).toEqual([]);
}

it('hides and reveals all that depends on a character', async () => {
  await addDependants();
  const [guest, player] = [game.as(), await game.withRole('player', ['duncan'])];
  const shown = await totalsFor(guest);
  expect(shown).not.toContain(0);

  await game.patch('characters/connor', { ...HIDDEN, knownTo: ['duncan'] });
  expect(await totalsFor(guest)).toEqual(LISTS.map(() => 0));
  expect(await totalsFor(player)).toEqual(shown);
  await expectToVerify();

  await game.patch('characters/connor', { visibility: 'public' });
  expect(await totalsFor(guest)).toEqual(shown);
  await expectToVerify();
});

it("computes a deleted duel's adjustments again", async () => {
  const duel = await addDependants();
  await game.patch(duel, { visibility: 'watchers' });
  await game.delete(duel);

  const [{ id }] = (await game.get('deeds?kind=adjustment')).items;
  await game.patch(`deeds/${id}`, { visibility: 'public' });
  expect((await game.as().get(`deeds/${id}`)).id).toBe(id);
  await expectToVerify();
});

it('looks at no dependant if an edit leaves the secrecy alone', async () => {
  await addDependants();
  await game.patch('characters/connor', { visibility: 'watchers', publicKind: 'mortal' });
  const { id } = await game.get('');
  // Any computation would put this wrong value right.
  const spoil = `UPDATE chronicles SET audience = 'storyteller' WHERE campaign_id = $1`;
  await service.database.query(spoil, [id]);
  const watcher = await game.withRole('watcher');

  await game.patch('characters/connor', { name: 'Russell Nash' });
  expect((await watcher.get('chronicles')).total).toBe(0);
  await game.patch('characters/connor', { knownTo: ['duncan'] });
  expect((await watcher.get('chronicles')).total).toBe(1);
});

it('shows a key what its characters know between them', async () => {
  await game.patch('characters/kane', { ...HIDDEN, knownTo: ['duncan'] });
  const kill = { victim: 'kane', victor: 'connor', date: '1990' };
  await game.post('beheadings', { ...kill, ...HIDDEN, knownTo: ['richie'] });

  const totals = [];
  for (const characters of [['duncan'], ['richie'], ['duncan', 'richie']]) {
    const player = await game.withRole('player', characters);
    totals.push([
      (await player.get('beheadings')).total,
      (await player.get('characters/connor')).heads,
    ]);
  }
  expect(totals).toEqual([
    [0, 0],
    [0, 0],
    [1, 1],
  ]);
});
