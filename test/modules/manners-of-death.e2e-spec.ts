import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;

const listed = async (reader: Client, query = '') =>
  (await reader.all(`deaths?${query}`)).map(({ character, manner, cause }: Json) => [
    character.slug,
    manner,
    cause,
  ]);

describe('the list of deaths', () => {
  beforeAll(async () => {
    game = await service.admin.newCampaign({ ruleset: 'quickened', public: true, present: '1995' });
    await game.addCharacters('Ann', 'Bob', 'Cal', { name: 'Dee', sheet: { memory: 0 } }, 'Fay');
    const act = (who: string, body: object) => game.post(`characters/${who}/actions`, body);
    await game.post('beheadings', { victim: 'ann', date: '1981' });
    await game.post('beheadings', { victim: 'bob', bodyDestroyed: true, date: '1982' });
    await act('cal', { type: 'wound', destroyed: true, date: '1983', tags: ['fire'] });
    await act('dee', { type: 'vanish', date: '1984' });
    await game.addCharacters({ name: 'Eve', kind: 'mortal', died: { date: '1985', cause: 'Age' } });
    await act('fay', { type: 'wound', destroyed: true, date: '1986', visibility: 'storyteller' });
  });

  it('has every way in which a life ends, each with its manner', async () => {
    expect(await listed(game)).toEqual([
      ['ann', 'beheaded', 'beheading'],
      ['bob', 'destroyed', null],
      ['cal', 'destroyed', 'wound'],
      ['dee', 'vanished', 'vanish'],
      ['eve', 'other', 'Age'],
      ['fay', 'destroyed', 'wound'],
    ]);
    expect((await game.get('deaths?limit=1')).total).toBe(6);
    expect((await game.get('deaths?limit=1&asOf=1984')).total).toBe(4);
    expect((await game.titles('timeline'))[1]).toBe("Bob's body is destroyed");
    expect(await game.get('characters/dee')).toMatchObject({ status: 'vanished', died: null });
  });

  it('has a death by an action where sheets are closed, but nothing else of the action', async () => {
    const guest = game.as();

    expect(await listed(guest, 'manner=destroyed')).toEqual([
      ['bob', 'destroyed', null],
      ['cal', 'destroyed', null],
    ]);
    expect((await guest.get('deaths?limit=1')).total).toBe(5);
    expect((await guest.get('characters/cal')).died.manner).toBe('destroyed');
    for (const query of ['tag=fire', 'cause=wound']) expect(await listed(guest, query)).toEqual([]);
    expect(await listed(game, 'tag=fire')).toHaveLength(1);
  });

  it('is counted by manner', async () => {
    const counts = await game.all('stats?of=deaths&by=manner');

    expect(counts.map(({ key, count }: Json) => `${key} ${count}`)).toEqual([
      'destroyed 3',
      'beheaded 1',
      'other 1',
      'vanished 1',
    ]);
  });
});

it('has either a victor or a destroyed body in a beheading', async () => {
  game = await service.admin.newCampaign();
  await game.addCharacters('Ann', 'Bob');
  const both = { victim: 'ann', victor: 'bob', bodyDestroyed: true };
  expect((await game.send('POST', 'beheadings', both)).status).toBe(400);
  const { id } = await game.post('beheadings', { ...both, bodyDestroyed: false });
  const amend = (patch: object) => game.patch(`beheadings/${id}`, patch);

  expect(await amend({ bodyDestroyed: true })).toMatchObject({ victor: null, bodyDestroyed: true });
  expect(await amend({ notes: 'A fire' })).toMatchObject({ bodyDestroyed: true });
  expect(await amend({ victor: 'bob' })).toMatchObject({ bodyDestroyed: false });
});
