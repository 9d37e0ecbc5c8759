import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { gathering } from './gathering.js';

const START = '1870-01-01T12:00:00';
const mac = (stated: object = {}) =>
  given(gathering).immortal(
    'mac',
    { quickening: { permanent: 10, temporary: 1 }, ...stated },
    { sheetDate: START },
  );
const wait = (table: ReturnType<typeof mac>, date: string) =>
  table.act('mac', 'gain-experience', { points: 1 }, { date });

describe('the time between deeds', () => {
  it('G7: closes a wound of 1870 by 1997, and does not say how long that took', () => {
    const table = mac({ health: { damage: 9, headAndNeck: 2, aggravated: 3 }, willpowerSpent: 2 });

    const { steps } = wait(table, '1997');

    expect(table.sheet('mac')).toEqual(
      mac({ quickening: { permanent: 10 }, experience: 1 }).sheet('mac'),
    );
    expect(steps.slice(0, -1).map(({ text }) => text)).toEqual([
      'mac wakes.',
      'With time, mac heals 9 levels, and is unhurt.',
      'mac regains 29 points, and has 30 of 30 temporary points.',
      'Sleep gives mac back 2 points of Willpower.',
    ]);
  });

  it('G6: adds no step if nothing changes', () => {
    expect(wait(mac({ quickening: {} }), '1997').steps).toHaveLength(1);
  });

  it('G7: heals an ordinary level every 3 seconds, and brings no point before midnight', () => {
    const table = mac({ health: { damage: 6 } });

    expect(moved(wait(table, '1870-01-01T12:00:12'))).toEqual([]);
    expect(table.sheet('mac').health.damage).toBe(2);
  });

  it('G7: heals as much in ten short gaps as in one long one', () => {
    const stated = { health: { aggravated: 3 } };
    const [often, once] = [mac(stated), mac(stated)];

    for (let day = 2; day <= 11; day++) wait(often, `1870-01-${String(day).padStart(2, '0')}`);
    wait(once, '1870-01-11');

    expect(once.sheet('mac')).toMatchObject({
      health: { damage: 1 },
      quickening: { temporary: 11 },
    });
    expect(often.sheet('mac')).toEqual({ ...once.sheet('mac'), experience: 10 });
  });

  it('G7: counts the days so far when asked how long a wound will take', () => {
    const { answer } = mac({ health: { aggravated: 3 } }).ask(
      'mac',
      'healing',
      {},
      { date: '1870-01-05' },
    );

    expect(answer.days).toBe(7);
  });

  it('G6: does not count the days of a recovery twice', () => {
    const table = mac();

    table.act('mac', 'recover', { days: 3, sleeplessDays: 2 }, { date: '1870-01-06T12:00:00' });

    expect(table.sheet('mac').quickening.temporary).toBe(4);
  });

  it('G6: does not count again the years that age takes from the calendar', () => {
    const table = mac();
    table.act('mac', 'wound', { levels: 5, kind: 'headAndNeck' }, { date: '1994' });

    table.act('mac', 'age', {}, { date: '1994' });

    expect(table.sheet('mac').health.damage).toBe(5);
  });

  it.each([
    ['21:00', 0],
    ['22:00', 1],
  ])('G6: by %s, leaves one who had no point at noon with %i', (time, temporary) => {
    const table = mac({ quickening: { temporary: 0 } });

    wait(table, `1870-01-01T${time}:00`);

    expect(table.sheet('mac').quickening.temporary).toBe(temporary);
  });
});

describe('one who has spent the last point', () => {
  const collapsed = () => {
    const table = mac({
      health: { damage: 2 },
      proficiencies: { Flame: 1 },
      swords: [{ stored: 2 }],
    });
    table.act('mac', 'spend', { points: 1 }, { date: START, rolls: { collapse: [3] } });
    return table;
  };

  it.each([
    ['spend', { points: 1 }],
    ['store-in-sword', { points: 1 }],
    ['draw-from-sword', {}],
    ['probe', { seeking: 'quintessence' }],
    ['use-power', { power: 'Flame' }],
    ['heal', { points: 1 }],
    ['roll', { traits: ['wits'] }],
  ])('G6: cannot %s until the hours have passed', (type, input) => {
    const at = (time: string) => () =>
      collapsed().act('mac', type, input, { date: `1870-01-01T${time}` });

    expect(refusalOf(at('14:50:00')).code).toBe('invalid-action');
    expect(at('15:00:00')).not.toThrow();
  });

  it('G6: does not heal meanwhile', () => {
    const table = collapsed();

    wait(table, '1870-01-01T14:00:00');

    expect(table.sheet('mac')).toMatchObject({ roundsOut: 1200, health: { damage: 2 } });
  });
});

it.each([
  [{ rounds: 5 }, 0, 7],
  [{ rounds: 5 }, 3, 4],
  [{ points: 2 }, 0, 4],
])('G7: healing %j after a death, and %i points to revive, leaves %i', (input, points, damage) => {
  const table = given(gathering).immortal('mac', { quickening: { permanent: 10 } });
  table.act('mac', 'wound', { levels: 9, points });

  table.act('mac', 'heal', input);

  expect(table.sheet('mac').health.damage).toBe(damage);
});

it('G10: a partner heals only once the rounds of unconsciousness are over', () => {
  const table = given(gathering).immortal('xavier').immortal('richie').immortal('michael');
  const rolls = { 'unconscious:michael': Array<number>(10).fill(4) };
  table.behead({ victor: 'xavier', victim: 'richie', partners: ['michael'], rolls });

  table.act('michael', 'heal', { rounds: 42 });

  expect(table.sheet('michael').health.damage).toBe(5);
});

it.each([
  ['recover', { days: 3650 }, 3650 * 86_400],
  ['heal', { rounds: 1200 }, 3600],
  ['heal', {}, 3],
])('G6: %s with %j takes time, which a player must have', (type, input, seconds) => {
  expect(gathering.actions[type]?.seconds?.(input)).toBe(seconds);
});
