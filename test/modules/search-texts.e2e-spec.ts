import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;
let guest: Client;

const hits = async (reader: Client, q: string) =>
  (await reader.all(`search?q=${q}`)).map(({ type, title, snippet }) => [type, title, snippet]);

beforeAll(async () => {
  game = await service.admin.newCampaign({ public: true, present: '2000' });
  guest = game.as();
  await game.addCharacters(
    {
      name: 'Connor MacLeod',
      origin: 'Glenfinnan',
      occupation: 'Antiques',
      biography: 'He waits.',
      storytellerNotes: 'Doomed by a prophecy.',
      tags: ['Hero'],
      sources: ['Screenplay'],
      fields: { Weakness: 'Whisky and haggis', Drink: 'Whisky', Season: 1986, Awake: true },
    },
    { name: 'Slan', firstDeath: { date: '1700', manner: 'Trampled' } },
    { name: 'Tessa', kind: 'mortal', died: { date: '1993', cause: 'Mugging' } },
    { name: 'Methos', visibility: 'storyteller' },
    ...['Kane', 'Angus Mac Leod', "Pat O'Brien", 'Liam O Brien', 'Ann Delacroix', 'Jo de la Croix'],
  );
  const pair = { character: 'slan', other: 'kane' };
  await game.post('relationships', { ...pair, type: 'rival', notes: 'Over a horse.' });
  await game.post('groups', {
    name: 'Horsemen',
    members: [
      { character: 'kane', role: 'Farrier' },
      { character: 'methos', role: 'Strategist' },
      { character: 'slan', role: 'Spy', visibility: 'storyteller' },
    ],
  });
  const people = [{ character: 'kane', role: 'Host' }];
  await game.post('story-events', { title: 'A feast', date: '1800', people });
  await game.post('reports', { victim: 'kane', notes: 'Lightning seen.', visibility: 'public' });
  await game.post('places', { name: 'Istanbul', aliases: [{ name: 'Byzantium', to: '330' }] });
  await game.post('chronicles', { title: 'Sorcerer', subject: 'kane', sources: ['Scrolls'] });
  const entry = { title: 'Seen', body: 'Once.', confidence: 'Hearsay', visibility: 'public' };
  await game.post('chronicles/sorcerer/entries', entry);
});

it.each([
  ['glenfinnan', 'character', 'Connor MacLeod', 'Glenfinnan'],
  ['connor antiques', 'character', 'Connor MacLeod', 'Antiques'],
  ['hero', 'character', 'Connor MacLeod', 'Hero'],
  ['screenplay', 'character', 'Connor MacLeod', 'Screenplay'],
  ['1986', 'character', 'Connor MacLeod', 'Season: 1986'],
  ['awake', 'character', 'Connor MacLeod', 'Awake: yes'],
  ['connor', 'character', 'Connor MacLeod', 'He waits.'],
  ['trampled', 'first-death', 'Slan dies for the first time', 'Trampled'],
  ['mugging', 'death', 'Tessa dies', 'Mugging'],
  ['rival', 'relationship', 'Slan, rival of Kane', 'rival'],
  ['over horse', 'relationship', 'Slan, rival of Kane', 'Over a horse.'],
  ['horsemen farrier', 'group', 'Horsemen', 'Farrier'],
  ['host', 'story-event', 'A feast', 'Host'],
  ['byzantium', 'place', 'Istanbul', 'Byzantium'],
  ['scrolls', 'chronicle', 'Sorcerer', 'Scrolls'],
  ['hearsay', 'entry', 'Seen', 'Hearsay'],
  ['lightning', 'report', 'Report of the beheading of Kane', 'Lightning seen.'],
])('finds %s in a %s, and shows the text that matched', async (q, ...hit) => {
  expect(await hits(guest, q)).toEqual([hit]);
});

it.each(['prophecy', 'connor doomed', 'strategist', 'spy'])(
  'finds %s for the Storyteller alone',
  async (q) => {
    expect(await hits(game, q)).toHaveLength(1);
    expect(await guest.get(`search?q=${q}`)).toMatchObject({ items: [], total: 0 });
  },
);

it.each([
  ['prophecy', 'storyteller'],
  ['spy', 'storyteller'],
  ['farrier', undefined],
])('says whether the snippet for %s is secret', async (q, visibility) => {
  expect((await game.get(`search?q=${q}`)).items[0].snippetVisibility).toBe(visibility);
});

it('finds a role once its character is revealed', async () => {
  await game.patch('characters/methos', { visibility: 'public' });
  expect(await hits(guest, 'strategist')).toEqual([['group', 'Horsemen', 'Strategist']]);
});

it('follows the setting of secret fields', async () => {
  await game.patch(`/v1/campaigns/${game.campaign}`, { secretFields: ['weakness'] });
  expect((await guest.get('search?q=haggis')).total).toBe(0);
  expect((await guest.get('search?q=weakness')).total).toBe(0);
  expect(await hits(guest, 'whisky')).toEqual([['character', 'Connor MacLeod', 'Drink: Whisky']]);
  expect(await game.all('search?q=haggis')).toMatchObject([{ snippetVisibility: 'storyteller' }]);
  await game.patch(`/v1/campaigns/${game.campaign}`, { secretFields: [] });
  expect(await hits(guest, 'haggis')).toHaveLength(1);
});

it("keeps up with a deed's texts, and withholds them with its victor", async () => {
  const deed = { victim: 'slan', victor: 'kane', date: '1992' };
  const { id } = await game.post('beheadings', deed);
  await game.patch(`deeds/${id}`, { notes: 'On a bridge. %%Staged.%%' });
  await game.patch(`deeds/${id}`, { tags: ['Pilot'] });
  expect(await hits(guest, 'bridge pilot')).toEqual([
    ['beheading', expect.stringContaining('Kane'), 'On a bridge.'],
  ]);
  expect((await guest.get('search?q=staged')).total).toBe(0);
  expect((await game.get('search?q=staged&type=beheading')).total).toBe(1);

  const { victor } = await game.patch(`deeds/${id}`, { victorVisibility: 'storyteller' });
  for (const path of ['timeline?type=beheading', 'search?q=bridge']) {
    expect(await game.all(path)).toMatchObject([
      { victorId: victor.id, victorVisibility: 'storyteller' },
    ]);
    expect(JSON.stringify(await guest.all(path))).not.toMatch(/victorId|storyteller/);
  }
  await game.post('reports', {
    ...deed,
    notes: 'A bridge',
    confidence: 'Gossip',
    visibility: 'public',
    victorVisibility: 'watchers',
  });
  expect((await guest.get('search?q=bridge')).total).toBe(0);
  expect((await game.get('search?q=bridge')).total).toBe(2);
  expect((await guest.get('search?q=gossip')).total).toBe(1);
  expect(await game.get('verify')).toMatchObject({ ok: true });

  await game.delete(`deeds/${id}`);
  expect((await game.get('search?q=pilot')).total).toBe(0);
});

it("finds a duel and a report's notes while their people are not hidden", async () => {
  await game.addCharacters('Xavier');
  const notes = { notes: 'On a rooftop.', visibility: 'public' };
  await game.post('reports', { victim: 'kane', victor: 'xavier', ...notes });
  const { id } = await game.post('duels', { combatants: ['kane', 'xavier'], tags: ['Finale'] });
  expect(await hits(guest, 'finale')).toEqual([['duel', 'Duel of Kane and Xavier', 'Finale']]);
  await game.patch(`duels/${id}`, { sources: ['Script'], fields: { Set: 'Rooftop' } });
  const totals = async (reader: Client) => [
    (await reader.get('search?q=finale script&type=duel')).total,
    (await reader.get('search?q=rooftop')).total,
  ];
  expect(await totals(guest)).toEqual([1, 2]);

  await game.patch('characters/xavier', { visibility: 'storyteller' });
  expect([await totals(guest), await totals(game)]).toEqual([
    [0, 0],
    [1, 2],
  ]);
  await game.patch('characters/xavier', { visibility: 'public' });
  await game.patch(`duels/${id}`, { visibility: 'watchers' });
  expect(await totals(guest)).toEqual([0, 1]);
  expect(await game.get('verify')).toMatchObject({ ok: true });

  await game.delete(`duels/${id}`);
  expect(await totals(game)).toEqual([0, 1]);
});

it("finds a link by its typed name, unless the reader never knew its record's", async () => {
  await game.addCharacters({ name: 'Ulric Thorn', visibility: 'storyteller' }, 'Amanda');
  await game.post('chronicles', { title: 'Regicide', subject: 'ulric-thorn' });
  const body = '[[Ulric Thorn]] gives [[Amanda]] a thorn. See [[Regicide]].';
  await game.post('story-events', { title: 'A gift', date: '1900', body });
  const totals = async (reader: Client) => {
    const queries = ['ulric', 'ulr gift', 'regicide', 'thorn gift', 'amanda gift'];
    const pages = await Promise.all(
      queries.map((q) => reader.get(`search?q=${q}&type=story-event`)),
    );
    return pages.map(({ total }) => total);
  };
  expect(await totals(guest)).toEqual([1, 1, 1, 1, 1]);

  await game.patch('chronicles/regicide', { title: 'Masks' });
  await game.patch('characters/ulric-thorn', { name: 'The Masked Man', visibility: 'public' });
  await game.patch('characters/amanda', { name: 'Raven' });

  expect(await hits(guest, 'gift')).toEqual([
    ['story-event', 'A gift', 'The Masked Man gives Raven a thorn. See Masks.'],
  ]);
  expect(await totals(guest)).toEqual([0, 0, 0, 1, 1]);
  expect(await totals(game)).toEqual([1, 1, 1, 1, 1]);
});

it.each([
  [
    ['mac leod', 'macleod', 'mc leod'],
    ['Angus Mac Leod', 'Connor MacLeod'],
  ],
  [['connor mac leod'], ['Connor MacLeod']],
  [
    ['o brien', 'obrien', "o'brien"],
    ['Liam O Brien', "Pat O'Brien"],
  ],
  [
    ['de la croix', 'delacroix'],
    ['Ann Delacroix', 'Jo de la Croix'],
  ],
])('finds a name by %j, whether it is written joined or apart', async (queries, expected) => {
  for (const q of queries) {
    const titles = (await hits(game, q)).map(([, title]) => title);
    expect([q, titles.sort()]).toEqual([q, expected]);
    expect([q, await game.names(`characters?sort=name&q=${q}`)]).toEqual([q, expected]);
  }
});
