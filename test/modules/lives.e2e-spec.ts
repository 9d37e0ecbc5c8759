import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;

beforeAll(async () => {
  game = await service.admin.newCampaign();
  await game.addCharacters(
    'Kurgan',
    { name: 'Adam', born: 'before 1000', publicKind: 'mortal' },
    { name: 'Ramirez', born: 'c. 896 BC' },
    { name: 'Heather', born: '1520', kind: 'mortal' },
  );
  await game.post('places', { name: 'Tower' });
  await game.post('characters/ramirez/first-death', { date: '850 BC' });
  await game.post('characters/adam/first-death', { date: '1010' });
  await game.post('beheadings', {
    victim: 'ramirez',
    victor: 'kurgan',
    date: '1542',
    place: 'tower',
    victorVisibility: 'storyteller',
  });
});

const lives = async (query = '') => {
  const items = await game.all(`lives?limit=2&${query}`);
  return Object.fromEntries(items.map((life: Json) => [life.character.slug, life]));
};

test('lives come by birth, with the years that each date may cover', async () => {
  const all = await lives();
  expect(Object.keys(all)).toEqual(['ramirez', 'adam', 'heather', 'kurgan']);
  expect(all).toMatchObject({
    ramirez: {
      born: { earliestYear: expect.closeTo(-905, 1), latestYear: expect.closeTo(-884, 1) },
      woke: { kind: 'first-death', date: { label: '850 BC' } },
      died: { manner: 'beheaded', killer: { slug: 'kurgan' }, victorVisibility: 'storyteller' },
    },
    adam: { born: { earliestYear: null }, kind: 'immortal', kindVisibility: 'watchers' },
    heather: { status: 'dead', presumed: true, died: null },
    kurgan: { born: null, status: 'alive' },
  });
});

test('a hidden victor and a disguise leave no trace', async () => {
  expect(await lives('as=public')).toMatchObject({
    ramirez: { died: { killer: null, victorVisibility: 'public' } },
    adam: { kind: 'mortal', kindVisibility: 'public', woke: null },
  });
});

test('a date leaves out what came later', async () => {
  expect(await lives('asOf=860 BC')).toMatchObject({
    ramirez: { woke: null, died: null, mayBeUnborn: false },
    kurgan: { mayBeUnborn: true },
  });
});

test.each([
  ['character=kurgan', ['ramirez', 'kurgan']],
  ['character=kurgan&as=public', ['kurgan']],
  ['place=tower', ['ramirez', 'kurgan']],
  ['place=tower&as=public', ['ramirez']],
])('%s', async (query, expected) => {
  expect(Object.keys(await lives(query))).toEqual(expected);
});
