import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();

let game: Client;
beforeAll(async () => {
  game = await service.admin.newCampaign({ present: '1990' });
  await game.addCharacters(
    { name: 'Kane' },
    { name: 'Nakano', born: '1200' },
    { name: 'Fasil', born: '1590-1610' },
    { name: 'Duncan', born: '1700' },
    { name: 'Heather', kind: 'mortal', born: '1470-1490' },
    { name: 'Richie', kind: 'pre-immortal', born: '1580', firstDeath: { date: '1610' } },
    {
      name: 'Connor',
      born: '1518',
      aliases: [
        { name: 'Con', to: '1540' },
        { name: 'Adrian', from: '17th century' },
        { name: 'Nash', from: '1980' },
      ],
      teachers: [{ character: 'nakano', from: '1550' }, { character: 'duncan' }],
    },
  );
  await game.post('beheadings', {
    victor: 'connor',
    victim: 'nakano',
    date: '1595-1605',
    notes: 'A storm.',
  });
  await game.post('chronicles', {
    title: 'Connor',
    subject: 'connor',
    watchers: [{ character: 'heather', to: '1560' }],
  });
  await game.post('story-events', { title: 'A storm', date: '1590', until: '1620' });
  for (const date of ['1595-1605', '1985']) {
    await game.post('reports', { victim: 'kane', date, notes: 'A storm.' });
    await game.post('chronicles/connor/entries', { title: 'A storm', body: 'Rain.', date });
  }
  await game.post('duels', { combatants: ['connor', 'duncan'], date: '1985' });
});

const timing = (items: Json[]) =>
  items.map(({ tense, uncertain }) => `${tense}${uncertain ? '?' : ''}`);

describe('the world in 1600', () => {
  it('says which aliases, teachers, Watchers, story events and First Deaths hold then', async () => {
    const connor = await game.get('characters/connor?asOf=1600');
    expect(timing(connor.aliases)).toEqual(['past', 'current?', 'future']);
    expect(timing(connor.teachers)).toEqual(['current', 'future']);
    expect(timing((await game.get('chronicles/connor?asOf=1600')).watchers)).toEqual(['past']);
    expect(timing(await game.all('story-events?asOf=1600'))).toEqual(['current']);
    expect((await game.get('characters/richie?asOf=1600')).firstDeath.tense).toBe('future');
    expect((await game.get('characters/connor')).aliases[0]).not.toHaveProperty('tense');
  });

  it('says what a status may be instead', async () => {
    const characters = await game.all('characters?asOf=1600');
    expect(
      characters.map(({ slug, status, possibleStatus }) => [slug, status, possibleStatus]),
    ).toEqual([
      ['kane', 'alive', 'unborn'],
      ['nakano', 'dead', 'alive'],
      ['fasil', 'alive', 'unborn'],
      ['duncan', 'unborn', null],
      ['heather', 'alive', 'dead'],
      ['richie', 'alive', null],
      ['connor', 'alive', null],
    ]);
  });

  it.each([
    ['deeds?', [true]],
    ['deaths?', [true]],
    ['characters/connor/lineage?', [true]],
    ['entries?', [true]],
    ['reports?', [true]],
    ['duels?', []],
    ['timeline?', [false, true, true]],
    ['search?q=storm&', [false, true, true, true]],
  ])('leaves later things out of %s, and marks each uncertain one', async (path, expected) => {
    const items = await game.all(`${path}asOf=1600`);
    expect(items.map(({ uncertain }) => uncertain).sort()).toEqual(expected);
  });
});
