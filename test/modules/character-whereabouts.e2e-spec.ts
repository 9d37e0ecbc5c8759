import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;

beforeAll(async () => {
  game = await service.admin.newCampaign({ public: true });
  const secret = { visibility: 'storyteller' };
  await game.post('places', { name: 'Paris' });
  await game.post('places', { name: 'Barge', parent: 'paris' });
  await game.post('places', { name: 'Lair', parent: 'paris', ...secret });
  await game.addCharacters('Duncan', 'Amanda', 'Kalas', 'Fitz', 'Richie', 'Darius', 'Xavier');
  await game.addCharacters({ name: 'Methos', ...secret });
  for (const event of [
    { date: '1990', until: '2000', place: 'barge', people: ['duncan'] },
    { date: '1635', people: ['duncan', 'amanda', 'methos', { character: 'xavier', ...secret }] },
    { date: 'unknown', place: 'paris', people: ['darius'] },
    { date: '1995', place: 'lair', people: ['amanda'] },
    { date: '1700', place: 'paris', people: ['duncan', 'darius'], ...secret },
  ])
    await game.post('story-events', { title: 'Something', ...event });
  const kill = { victim: 'fitz', victor: 'kalas', victorVisibility: 'storyteller' };
  await game.post('beheadings', {
    ...kill,
    date: '1995-02',
    place: 'paris',
    bystanders: ['duncan'],
  });
  await game.post('duels', { combatants: ['duncan', 'richie'], date: '1996', place: 'barge' });
});

// Each row has what a guest finds, and whom only the Storyteller finds besides.
it.each([
  ['met=duncan', 'amanda fitz richie', 'kalas darius xavier methos'],
  ['met=duncan&asOf=1650', 'amanda', 'xavier methos'],
  ['met=kalas', '', 'duncan fitz'],
  ['met=xavier', '', 'duncan amanda methos'],
  ['place=paris', 'duncan fitz richie darius', 'amanda kalas'],
  ['place=paris&during=1995', 'duncan fitz', 'amanda kalas'],
  ['place=paris&during=1995-03', 'duncan', 'amanda'],
  ['place=paris&during=1996', 'duncan richie', ''],
  ['place=paris&during=1990s&asOf=1994', 'duncan', ''],
  ['place=barge&during=1989', '', ''],
  ['place=paris&met=fitz&during=1999', 'duncan', ''],
  ['ids=fitz,nobody,methos&ids=duncan', 'duncan fitz', 'methos'],
  ['ids=', '', ''],
])('lists characters ?%s', async (query, open, secret) => {
  for (const [reader, names] of [
    [game.as(), open],
    [game, `${open} ${secret}`],
  ] as const) {
    const expected = names.split(' ').filter(Boolean).sort();
    const path = `characters?limit=2&${query}`;
    expect((await reader.all(path)).map(({ slug }) => slug).sort()).toEqual(expected);
    expect((await reader.get(path)).total).toBe(expected.length);
  }
});

it.each([
  ['met=methos', 404],
  ['place=lair', 404],
  ['during=1995', 400],
])('refuses a guest ?%s', async (query, status) => {
  expect((await game.as().send('GET', `characters?${query}`)).status).toBe(status);
});

it('refuses more ids than the limit', async () => {
  expect((await game.send('GET', `characters?ids=${'a,'.repeat(101)}`)).status).toBe(400);
});

describe('whom someone has outlived', () => {
  let lives: Client;

  beforeAll(async () => {
    lives = await service.admin.newCampaign({ public: true, present: '2000' });
    const mortal = (name: string, born: string, died?: unknown): object => ({
      name,
      kind: 'mortal',
      born,
      died,
    });
    await lives.addCharacters('Ramirez', 'Kurgan');
    for (const character of [
      { name: 'Connor', born: '1518', teachers: ['ramirez'] },
      mortal('Heather', '1520'),
      mortal('Forebear', '1400', '1450'),
      mortal('Stranger', '1600', '1650'),
      mortal('Sarah', '1760', { date: '1800', visibility: 'storyteller' }),
      mortal('Brenda', '1955', '1990'),
    ])
      await lives.post('characters', character);
    for (const relationship of [
      { character: 'heather', type: 'wife', to: '1590' },
      { character: 'forebear', type: 'ancestor' },
      { character: 'sarah', type: 'lover', from: '1783', to: '1784' },
    ])
      await lives.post('relationships', { ...relationship, other: 'connor' });
    for (const [date, people] of [
      ['1541', ['heather', 'ramirez', 'kurgan']],
      ['1985', ['brenda', 'connor', 'kurgan']],
    ])
      await lives.post('story-events', { title: 'A meeting', date, people });
    await lives.post('beheadings', { victim: 'ramirez', victor: 'kurgan', date: '1542' });
    await lives.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985' });
  });

  it.each([
    ['connor', 'ramirez kurgan heather sarah brenda'],
    ['connor&asOf=1850', 'ramirez heather sarah'],
    ['connor&asOf=1850&as=public', 'ramirez heather'],
    ['kurgan', 'ramirez heather'],
    ['heather', 'ramirez'],
    ['ramirez', ''],
  ])('lists characters ?outlivedBy=%s', async (query, names) => {
    const found = await lives.all(`characters?limit=2&outlivedBy=${query}`);
    expect(found.map(({ slug }) => slug).join(' ')).toBe(names);
  });
});
