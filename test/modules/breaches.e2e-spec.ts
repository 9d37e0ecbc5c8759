import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;

async function start(settings: object = {}) {
  game = await service.admin.newCampaign({ public: true, present: '1995', ...settings });
  await game.addCharacters('Ann', 'Bob', 'Cal');
}

const open = async (fields: object = {}) =>
  `duels/${(await game.post('duels', { combatants: ['ann', 'bob'], ...fields })).id}`;

/** Everyone's breaches, as "ann holy-ground 1". */
const broken = async (reader = game, query = '') =>
  (await reader.all(`characters?${query}`)).flatMap(({ slug, breaches }: Json) =>
    breaches.map(({ rule, count }: Json) => `${slug} ${rule} ${count}`),
  );

it('stays on both fighters after the fight has left holy ground', async () => {
  await start();
  const duel = await open({ holyGround: true, date: '1990' });
  await game.post(`${duel}/move-to`, { holyGround: false });
  const { id, beheading } = await game.post(`${duel}/moves`, { character: 'ann', move: 'behead' });

  expect(beheading.verdict.breaches).toEqual([]);
  expect(await broken()).toEqual(['ann holy-ground 1', 'bob holy-ground 1']);
  expect(await broken(game, 'asOf=1989')).toEqual([]);
  expect(await game.all('characters/bob/breaches')).toMatchObject([
    { rule: 'holy-ground', kind: 'duel', id, date: { value: '1990' } },
  ]);
});

it.each([
  ['the outnumbered side wins', 'moves', { character: 'bob', move: 'behead', target: 'ann' }],
  ['the beheading has it too', 'moves', { character: 'ann', move: 'behead' }],
  ['no head falls', 'break-off', {}],
])('stays on whoever stepped in, once, if %s', async (_case, route, body) => {
  await start();
  const duel = await open();
  await game.post(`${duel}/join`, { character: 'cal', side: 'ann' });
  await game.post(`${duel}/${route}`, body);

  expect(await broken()).toEqual(['cal one-on-one 1']);
});

it('filters and counts characters by the breaches of duels, beheadings and actions', async () => {
  await start({ ruleset: 'nightlife' });
  await game.addCharacters('Dee', 'Eve');
  await game.post('characters/ann/actions', { type: 'attack-on-holy-ground', date: '1980' });
  await game.post('beheadings', { victim: 'dee', victor: 'ann', partners: ['cal'], date: '1981' });
  await open({ holyGround: true, date: '1982' });

  const pages = await game.all('characters/ann/breaches?limit=2');
  expect(pages.map(({ kind }: Json) => kind)).toEqual(['action', 'beheading', 'duel']);
  expect((await game.get('characters/ann/breaches?rule=holy-ground')).total).toBe(2);
  expect(await game.slugs('characters?breach=one-on-one')).toEqual(['ann', 'cal']);
  expect(await game.slugs('characters?breach=false')).toEqual(['dee', 'eve']);
  expect(await game.all('stats?of=characters&by=breach')).toMatchObject([
    { key: 'holy-ground', count: 2 },
    { key: 'one-on-one', count: 2 },
  ]);
  // Sheets are closed, so a guest reads no verdict.
  expect(await broken(game.as())).toEqual(['ann holy-ground 1', 'bob holy-ground 1']);
  expect((await game.get('verify')).ok).toBe(true);
});

it('shows none that a secret causes', async () => {
  await start();
  await game.addCharacters('Dee', { name: 'Adam', publicKind: 'mortal' });
  await game.post('beheadings', { victim: 'dee', victor: 'ann', partners: ['adam'] });
  const fields = { holyGround: true, victorVisibility: 'storyteller' };
  await game.post('beheadings', { victim: 'cal', victor: 'bob', ...fields });
  await open({ holyGround: true, visibility: 'storyteller' });

  expect(await broken()).toHaveLength(4);
  expect(await broken(game.as())).toEqual([]);
  expect(await game.as().slugs('characters?breach=true')).toEqual([]);
});

it('follows a merge, and tells the feed when it comes and goes', async () => {
  await start();
  let { nextCursor } = await game.get('changes?after=now');
  const changed = async () => {
    const page = await game.get(`changes?after=${nextCursor}`);
    nextCursor = page.nextCursor;
    return page.items.flatMap(({ slug }: Json) => slug ?? []).sort();
  };
  const duel = await open({ holyGround: true });
  await game.post(`${duel}/break-off`);
  expect(await changed()).toEqual(['ann', 'bob']);

  await game.post('characters/bob/merge', { into: 'cal' });
  expect(await broken()).toEqual(['ann holy-ground 1', 'cal holy-ground 1']);
  await changed();
  await game.delete(duel);
  expect(await changed()).toEqual(['ann', 'cal']);
});
