import { sortBy } from 'es-toolkit';
import type { Client, Json } from '../../support/client.js';
import { faults, importLines } from '../../support/importing.js';
import { useService } from '../../support/service.js';
import { tamperWithArchive } from '../../support/tampered-archive.js';

const service = useService();
let game: Client;

async function start(ruleset: string, sheet: object = {}) {
  game = await service.admin.newCampaign({ ruleset, public: true, present: '1997-06-01' });
  await game.addCharacters({ name: 'Richie', kind: 'pre-immortal', born: '1974', sheet }, 'Kane');
}

const gain = (date?: string) =>
  game.post('characters/richie/actions', { type: 'gain-experience', points: 2, date });
const adjust = (change: object) =>
  game.post('characters/richie/adjustments', { reason: 'Practice', ...change });
const die = (fields: object = {}) => game.post('characters/richie/first-death', fields);
const kinds = async () => (await game.all('deeds')).map(({ kind }: Json) => kind);

it.each([
  ['first', [0, 1, 2]],
  ['last', [2, 1, 0]],
])('allows experience and an adjustment before a First Death, entered %s', async (_when, order) => {
  await start('quickened');
  const writes = [
    () => gain('1990'),
    () => adjust({ date: '1991', add: { experience: 1 } }),
    () => die({ date: '1993' }),
  ];
  for (const index of order) await writes[index]!();

  expect(await kinds()).toEqual(['action', 'adjustment', 'first-death']);
  expect(await game.get('characters/richie?asOf=1992')).toMatchObject({
    kind: 'pre-immortal',
    sheet: { experience: 3 },
  });
  expect((await game.get('characters/richie')).kind).toBe('immortal');
});

it('keeps undated deeds in their order of entry around a First Death', async () => {
  await start('quickened');
  await gain();
  await die();
  await gain();

  expect(await kinds()).toEqual(['action', 'first-death', 'action']);
});

it('lets a pre-immortal take a head as a mortal does, unless the dates allow an immortal', async () => {
  await start('narrative');
  const { id } = await game.post('beheadings', { victim: 'kane', victor: 'richie', date: '1990' });
  const firstDeath = await die({ date: '1993' });
  const receiver = async () => (await game.get(`beheadings/${id}`)).receiver?.slug;
  expect(await receiver()).toBeUndefined();

  await game.patch(`deeds/${firstDeath.id}`, { date: '1990' });
  expect(await receiver()).toBe('richie');
  await game.patch(`deeds/${firstDeath.id}`, { after: id });
  expect(await receiver()).toBeUndefined();
  expect((await game.get('verify')).ok).toBe(true);
});

it('refuses what only an immortal can do before the First Death, whichever is written', async () => {
  await start('quickened');
  const { id } = await die({ date: '1993' });
  const age = { type: 'age', years: 1 };
  await game.post('characters/richie/actions', { ...age, date: '1994' });

  for (const { body } of [
    await game.send('POST', 'characters/richie/actions', { ...age, date: '1990' }),
    await game.send('PATCH', `deeds/${id}`, { date: '1995' }),
  ]) {
    expect(body.code).toBe('timeline-conflict');
    expect(body.detail).toMatch(
      /^Only an immortal can "age", but .* would come before the First Death of Richie/,
    );
  }
});

it('puts a First Death that is final after all else', async () => {
  await start('nightlife');
  await game.post('beheadings', { victim: 'kane', victor: 'richie', date: '1993' });
  await die({ date: '1993', violent: false });

  expect(await kinds()).toEqual(['beheading', 'first-death']);
  expect((await game.get('characters/richie')).status).toBe('dead');
});

it("adjusts a pre-immortal's pools for the waking, and books them only then", async () => {
  await start('quickened', { quickening: { permanent: 2, temporary: 2 } });
  const change = { sheet: { quickening: { permanent: 5 } }, add: { quickening: { temporary: 1 } } };
  expect((await adjust({ date: '1990', ...change })).verdict.transfers).toEqual([]);
  const pools = async () => (await game.get('characters/richie')).sheet.quickening;
  expect(await pools()).toEqual({ permanent: 0, temporary: 0 });

  const { verdict } = await die({ date: '1993' });

  expect(verdict.transfers.map(({ received }: Json) => received.amount)).toEqual([5, 3]);
  expect(await pools()).toEqual({ permanent: 5, temporary: 3 });
  expect((await game.get('verify')).ok).toBe(true);
});

it('leaves a hidden adjustment out of the essence that a guest sees them wake with', async () => {
  await start('narrative');
  await adjust({ date: '1990', add: { essence: 4 }, visibility: 'storyteller' });
  const { id } = await die({ date: '1993' });
  const guest = game.as();

  expect((await game.get('characters/richie')).sheet).toEqual({ essence: 5 });
  expect((await guest.get('characters/richie')).sheet).toEqual({ essence: 1 });
  expect((await guest.get(`deeds/${id}`)).verdict.transfers[0].received.amount).toBe(1);
});

describe('a hidden First Death of someone who is stated to be immortal', () => {
  const writes = {
    kind: () => game.send('PATCH', 'characters/richie', { kind: 'immortal' }),
    beheading: () =>
      game.send('POST', 'beheadings', { victim: 'kane', victor: 'richie', date: '1990' }),
    hiding: async () => {
      const { firstDeath } = await game.get('characters/richie');
      return game.send('PATCH', `deeds/${firstDeath.id}`, { visibility: 'storyteller' });
    },
  };

  it.each(Object.keys(writes))('has no deed before it, with the %s entered last', async (last) => {
    await start('narrative');
    await die({ date: '1993' });
    const replies = [];
    for (const [, write] of sortBy(Object.entries(writes), [([name]) => name === last]))
      replies.push(await write());

    expect(replies.map(({ status }) => status >= 400)).toEqual([false, false, true]);
    expect(replies[2]?.body).toMatchObject({
      code: 'timeline-conflict',
      detail: expect.stringContaining('Make the kind of Richie pre-immortal'),
    });
  });

  it('has no beheading before it that they only watch', async () => {
    await start('narrative');
    await writes.kind();
    await die({ date: '1993', visibility: 'watchers' });
    const watched = { victim: 'kane', bystanders: [{ character: 'richie' }] };
    const statusIn = async (date: string) =>
      (await game.send('POST', 'beheadings', { ...watched, date })).status;

    expect([await statusIn('1990'), await statusIn('1994')]).toEqual([409, 201]);
  });

  it('keeps such a beheading that release 0.1.0 accepted', async () => {
    await start('narrative');
    await writes.kind();
    const firstDeath = await die({ date: '1993' });
    const watched = { victim: 'kane', bystanders: [{ character: 'richie' }], date: '1990' };
    const { id } = await game.post('beheadings', watched);
    const archive = tamperWithArchive(await game.get('export'), ({ events }) => {
      for (const { data } of events)
        if (data.id === firstDeath.id && data.deed) data.deed.visibility = 'storyteller';
    });
    game = await service.admin.newCampaign();
    await game.post('import', archive);

    expect((await game.get(`deeds/${firstDeath.id}`)).visibility).toBe('storyteller');
    expect((await game.patch(`deeds/${id}`, { date: '1991' })).date.label).toBe('1991');
  });

  it('hides a duel before it, which they fought with no Quickening', async () => {
    await start('narrative');
    await writes.kind();
    const { id } = await die({ date: '1993' });
    await game.post('duels', { combatants: ['richie', 'kane'], date: '1990' });
    const seen = async () => (await game.as().get('duels')).total;

    expect(await seen()).toBe(1);
    await writes.hiding();
    expect(await seen()).toBe(0);
    await game.delete(`deeds/${id}`);
    expect((await game.get('verify')).ok).toBe(true);
  });

  it("keeps the foe's wounds hidden once such a duel is deleted", async () => {
    await start('gathering');
    await writes.kind();
    await die({ date: '1993', visibility: 'storyteller' });
    const combatants = ['richie', 'kane'];
    const terms = { auto: combatants, stakes: 'yield', seed: 'a' };
    const duel = await game.post('duels', { combatants, date: '1990', ...terms });

    await game.delete(`duels/${duel.id}`);

    expect((await game.get(`deeds/${duel.adjustments[0]}`)).visibility).toBe('storyteller');
  });
});

it('imports a First Death that follows a stored deed, and a beheading before it', async () => {
  await start('quickened');
  await gain('1990');

  const reports = [
    await importLines(game, 'characters', 'name,first death', 'Richie,1993'),
    await importLines(game, 'beheadings', 'victim,victor,date', 'Kane,Richie,1991'),
  ];

  expect(reports.flatMap(faults)).toEqual([]);
  expect(await kinds()).toEqual(['action', 'beheading', 'first-death']);
});
