import { randomBytes } from 'node:crypto';
import { LIMITS } from '../../../src/platform/limits.js';
import type { Client, Json } from '../../support/client.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import { useService } from '../../support/service.js';

const service = useService();
let game: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true });
});

const CSV = { 'content-type': 'text/csv' };
const NONE = { tags: [], sources: [], fields: {} };
const NOTED = { tags: ['Épée'], sources: ['A ballad'], fields: { 'No. in série': 5, Aired: true } };

const total = async (path: string, reader = game) => (await reader.get(path)).total;
const annotationsIn = ({ tags, sources, fields }: Json) => ({ tags, sources, fields });
const lastEventTypes = async (count: number) =>
  (await game.get(`events?sort=-entry&limit=${count}`)).items.map(({ type }: Json) => type);

it('stores, shows, patches and filters every kind of record and deed', async () => {
  await game.addCharacters('Ada', 'Bram', 'Cleo', 'Dirk');
  await game.post('chronicles', { title: 'Ada', subject: 'ada' });
  const entries = 'chronicles/ada/entries';
  const writes: [list: string, body: object, createdAt?: string][] = [
    ['characters', { name: 'Eve' }],
    ['places', { name: 'Paris' }],
    ['chronicles', { title: 'Bram', subject: 'bram' }],
    [entries, { title: 'Seen', body: 'Alive.' }],
    ['relationships', { character: 'ada', other: 'bram', type: 'friend' }],
    ['groups', { name: 'The Watchers' }],
    ['story-events', { title: 'A feast', date: '1550', people: ['ada'] }],
    ['reports', { victim: 'bram', victor: 'ada' }],
    ['duels', { combatants: ['cleo', 'dirk'] }],
    ['deeds', { date: '1500' }, 'characters/ada/first-death'],
    ['beheadings', { victim: 'bram', victor: 'ada', date: '1600' }],
  ];
  for (const [list, body, createdAt = list] of writes) {
    const created = await game.post(createdAt, { ...body, ...NOTED });
    const filter = 'tag=EPEE&field.no.%20in%20serie=5&field.aired=yes';
    expect([list, annotationsIn(created)]).toEqual([list, NOTED]);
    expect([list, await game.all(`${list}?${filter}`)]).toMatchObject([list, [{ id: created.id }]]);

    const fields = { AIRED: null, 名前: 'Ada' };
    const changed = await game.patch(`${list}/${created.id}`, { fields });
    expect(annotationsIn(changed)).toEqual({
      ...NOTED,
      fields: { 'No. in série': 5, 名前: 'Ada' },
    });
    expect([list, await total(`${list}?${filter}`)]).toEqual([list, 0]);
  }
  expect((await game.get('characters/ada')).firstDeath.tags).toEqual(['Épée']);
  expect(await game.get('verify')).toMatchObject({ ok: true });
});

describe('a field filter', () => {
  it('compares numbers by value, and text without case or accents', async () => {
    const long = randomBytes(LIMITS.fieldValueLength / 4).toString('hex');
    const values = { number: 1.1, text: '1.1', padded: '1.10', flag: false, word: 'Nö', long };
    for (const [name, value] of Object.entries(values))
      await game.post('places', { name, fields: { x: value, constructor: name } });
    const found = async (query: string) =>
      (await game.all(`places?${query}`)).map(({ name }) => name).join();

    expect(await found('field.x=1.1')).toBe('number,text');
    expect(await found('field.x=1.10')).toBe('number,padded');
    expect(await found('field[X]=no')).toBe('flag,word');
    expect(await found('field.x=false')).toBe('flag');
    expect(await found(`field.x=${long.toUpperCase()}`)).toBe('long');
    expect(await found(`field.x=${long}0`)).toBe('');
    expect(await found('field.x=1.1&field.constructor=text')).toBe('text');
    expect(await found('field.x=1.1&field.x=1.10')).toBe('number');

    const { data } = await game.graphql(`query ($campaign: String!) {
      places(campaign: $campaign, fields: [{ name: "X", value: "false" }]) { nodes { fields } } }`);
    expect(data.places.nodes).toEqual([{ fields: { x: false, constructor: 'flag' } }]);
  });

  it('is refused without a name, past its limit, or on a route that has none', async () => {
    const many = 'field.x=1&'.repeat(LIMITS.fieldFilters + 1);
    for (const path of ['places?field=1', 'places?field.=1', `places?${many}`, 'keys?field.x=1'])
      expect([path, (await game.send('GET', path)).status]).toEqual([path, 400]);
  });
});

it('refuses fields that cannot be stored, and keeps one spelling of a name', async () => {
  const tooMany = Array.from({ length: LIMITS.fields }, (_, index) => [`n${index}`, index]);
  await game.post('places', { name: 'Paris', fields: { Séason: 1 } });
  const refused = [
    [],
    { ' ': 1 },
    { ' __proto__': 1 },
    { ['n'.repeat(LIMITS.fieldNameLength + 1)]: 1 },
    { a: [1] },
    { a: 'x'.repeat(LIMITS.fieldValueLength + 1) },
    { a: 1, A: 2 },
    Object.fromEntries(tooMany),
  ];
  for (const fields of refused) {
    const { status, body } = await game.send('PATCH', 'places/paris', { fields });
    expect([status, body.errors[0].pointer]).toEqual([400, '/fields']);
  }
  const respelled = await game.patch('places/paris', { fields: { season: 2 } });
  expect(respelled.fields).toEqual({ season: 2 });
  expect((await game.patch('places/paris', { fields: null })).fields).toEqual({});
});

it("judges nothing again when only a deed's annotations change, and keeps them when it does", async () => {
  await game.addCharacters({ name: 'Ada', ...NOTED, firstDeath: { date: '1400' } });
  await game.addCharacters('Bram', 'Cleo');
  const kill = await game.post('beheadings', { victim: 'bram', victor: 'ada', date: '1600' });

  await game.patch(`deeds/${kill.id}`, NOTED);
  await game.patch('characters/ada', { firstDeath: { tags: ['war'] } });
  expect(await lastEventTypes(2)).toEqual(['deed.annotated', 'deed.annotated']);

  const earlier = await game.post('beheadings', { victim: 'cleo', victor: 'bram', date: '1500' });
  await game.patch(`deeds/${kill.id}`, { date: '1601' });
  await game.patch('characters/ada', { born: '1370' });
  await game.send(
    'POST',
    'import?type=beheadings&overwrite=true',
    'victim,victor,date\nBram,Ada,1602',
    CSV,
  );
  await game.send('POST', 'import?type=characters', 'name,origin\nAda,Kent', CSV);
  expect(earlier.rejudged).toMatchObject([{ id: kill.id }]);
  expect(await game.get(`deeds/${kill.id}`)).toMatchObject({ ...NOTED, date: { label: '1602' } });
  expect(await game.all('characters?field.aired=yes')).toMatchObject([
    { ...NOTED, origin: 'Kent' },
  ]);

  await game.delete(`deeds/${kill.id}`);
  expect(await game.get('verify')).toMatchObject({ ok: true });
});

it('annotates a deed of any kind with one event', async () => {
  const { game: full } = await createFullCampaign(service.admin);
  for (const { id, kind } of await full.all('deeds')) {
    await full.patch(`deeds/${id}`, { tags: ['noted'] });
    const { items } = await full.get('events?sort=-entry&limit=1');
    expect([kind, items[0].type]).toEqual([kind, 'deed.annotated']);
  }
});

it("withholds a beheading's and a report's annotations along with the victor", async () => {
  await game.addCharacters('Ada', 'Bram', 'Cleo', { name: 'Methos', visibility: 'storyteller' });
  const shown = { ...NOTED, visibility: 'public' };
  for (const list of ['reports', 'beheadings']) {
    await game.post(list, { victim: 'bram', victor: 'methos', ...shown });
    await game.post(list, {
      victim: 'cleo',
      victor: 'ada',
      victorVisibility: 'watchers',
      ...shown,
    });

    expect((await game.as().all(list)).map(annotationsIn)).toEqual([NONE, NONE]);
    expect(await total(`${list}?tag=epee`, game.as())).toBe(0);
    expect(await total(`${list}?field.aired=true`, game.as())).toBe(0);
    expect(await total(`${list}?tag=epee`)).toBe(2);
  }
});

it("hands a report's annotations to its beheading, unless that shows them to more readers", async () => {
  await game.addCharacters('Ada', 'Bram', 'Cleo', 'Dora');
  const open = await game.post('reports', {
    victim: 'bram',
    victor: 'ada',
    visibility: 'public',
    ...NOTED,
  });
  const watchers = await game.post('reports', { victim: 'dora', victor: 'ada', ...NOTED });
  const secret = { victim: 'cleo', victor: 'ada', visibility: 'storyteller', ...NOTED };
  const hidden = await game.post('reports', secret);

  const carried = await game.post(`reports/${open.id}/confirm`, { fields: { aired: null } });
  const revealed = await game.post(`reports/${hidden.id}/confirm`, { visibility: 'public' });

  expect(annotationsIn(carried)).toEqual({ ...NOTED, fields: { 'No. in série': 5 } });
  for (const deed of [revealed, await game.post(`reports/${watchers.id}/confirm`)]) {
    expect(annotationsIn(deed)).toEqual(NONE);
    expect(deed.warnings).toEqual([expect.stringContaining('tags, sources and fields stay in')]);
  }
});

describe('a merge', () => {
  const own = { tags: ['epee'], sources: ['A deed'], fields: { aired: false } };
  const merge = async (visibility: string) => {
    await game.addCharacters(
      { name: 'Ada', ...own, firstDeath: { date: '1400', ...own } },
      { name: 'Twin', visibility, ...NOTED, firstDeath: { date: '1400', ...NOTED } },
    );
    return game.post('characters/twin/merge', { into: 'ada' });
  };

  it('unites them, and notes the value that loses', async () => {
    const merged = await merge('public');
    const fields = { aired: false, 'No. in série': 5 };
    const united = { tags: ['epee'], sources: ['A deed', 'A ballad'], fields };

    expect([merged, merged.firstDeath].map(annotationsIn)).toEqual([united, united]);
    expect(merged.storytellerNotes.match(/- Aired: true/g)).toHaveLength(2);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('unites those of a death that both had', async () => {
    await game.addCharacters(
      { name: 'Ada', kind: 'mortal', died: { date: '1400', tags: ['plague'] } },
      { name: 'Twin', kind: 'mortal', died: { date: '1400', ...NOTED } },
    );
    await game.post('characters/twin/merge', { into: 'ada' });

    const deaths = await game.all('deeds?kind=death&tag=epee');
    expect(deaths).toMatchObject([{ ...NOTED, tags: ['plague', 'Épée'] }]);
  });

  it("keeps a hidden character's in the Storyteller's notes", async () => {
    const merged = await merge('storyteller');

    expect([merged, merged.firstDeath].map(annotationsIn)).toEqual([own, own]);
    expect(merged.storytellerNotes.match(/A ballad\n- No. in série: 5/g)).toHaveLength(2);
  });
});
