import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const WORN = {
  abilities: { fitness: 12 },
  survivalPoints: { max: 5000, current: 1 },
  quickening: { max: 900, current: 0 },
  disadvantages: ['slower-regeneration'],
  injuries: { drained: { fitness: 3, will: 15 }, yearsOlder: 9 },
  fatigue: { percent: 5, turns: 5 },
};

function sheetAfterDeedsAt(dates: string[], sheet: object = WORN) {
  const table = given(nightlife).immortal('connor', sheet, { sheetDate: '2000-01-01T20:00:00' });
  for (const date of dates) table.adjust('connor', { date });
  return table.sheet('connor');
}

describe('the time between deeds', () => {
  it('N11: heals a wound of 1870 by 1997, and says nothing once all is whole', () => {
    const table = given(nightlife).immortal('connor', {}, { sheetDate: '1870' });
    table.act('connor', 'wound', { points: 50, limb: 'arm' }, { date: '1870' });
    table.act('connor', 'use-ranged-weapon', {}, { date: '1870' });

    const first = table.act('connor', 'quickening-check', {}, { date: '1997' });
    const second = table.act('connor', 'quickening-check', {}, { date: '1998' });

    expect(table.sheet('connor')).toEqual(given(nightlife).immortal('connor').sheet('connor'));
    expect(first.steps.map(({ text }) => text).join(' ')).not.toMatch(/hour|day|year/);
    expect(second.steps).toHaveLength(1);
  });

  it('N11: many short gaps do about as much as one long one', () => {
    const times = ['20', '21', '22', '23'].flatMap((hour) =>
      ['10', '30', '50'].map((minute) => `2000-01-01T${hour}:${minute}:00`),
    );
    const end = '2000-01-02T00:00:00';

    const [short, long] = [sheetAfterDeedsAt([...times, end]), sheetAfterDeedsAt([end])];

    expect(long.injuries).toMatchObject({ drained: { fitness: 0, will: 11 }, yearsOlder: 8 });
    expect(short.injuries).toEqual(long.injuries);
    expect(short.survivalPoints.current / long.survivalPoints.current).toBeCloseTo(1, 1);
    expect(short.quickening.current).toBeGreaterThanOrEqual(long.quickening.current);
    expect(short.quickening.current).toBeLessThan(long.quickening.current * 1.4);
  });

  it('N11: time that an action spends is not counted twice', () => {
    const sheet = { quickening: { max: 200, current: 10 } };
    const table = given(nightlife).immortal('connor', sheet, { sheetDate: '2000-01-01T20:00:00' });

    table.act('connor', 'recover', { hours: 1 }, { date: '2000-01-01T21:00:00' });

    expect(table.sheet('connor').quickening.current).toBe(59);
  });

  it('N13: Weapon Hide lasts Will hours', () => {
    const table = given(nightlife).immortal('connor', { bondedWeapon: 'katana' });
    table.act('connor', 'use-power', { power: 'weapon-hide' }, { date: '2000-01-01T00:00:00' });

    table.adjust('connor', { date: '2000-01-01T19:59:00' });
    expect(table.sheet('connor').activePowers).toEqual([{ power: 'weapon-hide', turns: 10 }]);
    table.adjust('connor', { date: '2000-01-01T20:00:00' });
    expect(table.sheet('connor')).not.toHaveProperty('activePowers');
  });

  it('N12: a failed first bond waits for a month to pass', () => {
    const table = given(nightlife).immortal('richie');
    const bond = (date: string, face: number) =>
      table.act('richie', 'bond-sword', {}, { date, rolls: { bond: [face] } });
    bond('2000-01-01', 99);

    expect(refusalOf(() => bond('2000-01-30', 1)).message).toMatch(/1 more day/);
    bond('2000-01-31', 1);
    expect(table.sheet('richie').bondedWeapon).toBe('sword');
  });
});
