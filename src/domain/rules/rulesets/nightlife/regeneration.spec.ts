import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

// Fitness 30: 6 Survival Points a turn and 3 ability points an hour.
const connor = (sheet: object = {}) => given(nightlife).immortal('connor', sheet);
const SLOWER = { disadvantages: ['slower-regeneration'] };

describe('regeneration', () => {
  it.each([
    [{}, false, 12, 7],
    [{}, true, 24, 4],
    [SLOWER, false, 6, 14],
    [SLOWER, true, 12, 7],
  ])(
    'N11: with %j and holy ground %s, 2 turns heal %i, and %i heal 40',
    (sheet, onHolyGround, healed, turns) => {
      const table = connor(sheet);
      table.act('connor', 'wound', { points: 40 });

      const { answer } = table.ask('connor', 'healing', { onHolyGround });
      table.act('connor', 'heal', { turns: 2, onHolyGround });

      expect(answer.survivalPointTurns).toBe(turns);
      expect(table.sheet('connor').survivalPoints.current).toBe(10 + healed);
    },
  );

  it('N11: a mortal wound lasts until the first point is back', () => {
    const table = connor();

    const death = table.act('connor', 'wound', { points: 500 });
    const revival = table.act('connor', 'heal');

    expect([...death.effects, ...revival.effects].map(({ type }) => type)).toEqual([
      'apparent-death',
      'revival',
    ]);
    expect(table.sheet('connor').survivalPoints.current).toBe(6);
  });

  it.each([
    [{ minutes: 59 }, 10],
    [{ hours: 1 }, 10 + 30 + 19],
    [{ hours: 2 }, 59 + 30 + 14],
    [{ hours: 1, onHolyGround: true }, 10 + 2 * 49],
    [{ days: 1 }, 200],
  ])('N11: %j takes Quickening from 10 of 200 to %i', (rest, current) => {
    const table = connor({ quickening: { max: 200, current: 10 } });

    table.act('connor', 'recover', rest);

    expect(table.sheet('connor').quickening.current).toBe(current);
  });

  it.each([
    [19, 0],
    [20, 1],
    [79, 1],
    [80, 1 + 30 + 9],
  ])('N11: %i minutes after reaching zero there are %i points', (minutes, current) => {
    const table = connor({ quickening: { max: 100, current: 0 } });

    table.act('connor', 'recover', { minutes });

    expect(table.sheet('connor').quickening.current).toBe(current);
  });

  it('N11: tells how long everything takes', () => {
    const table = connor({ quickening: { max: 100, current: 0 } });
    table.act('connor', 'wound', { points: 13, limb: 'arm' });
    table.act('connor', 'drain-ability', { ability: 'will', points: 7 });
    table.act('connor', 'age-magically', { years: 40 });

    const { answer } = table.ask('connor', 'healing');

    // Quickening goes 1, 40, 76, 100.
    expect(answer).toEqual({
      survivalPointTurns: 3,
      unconsciousMinutes: 20,
      quickeningHours: 3,
      abilityHours: 3,
      limbDays: 390,
      youthDays: 40,
    });
  });

  it('N11: abilities return by the hour, and youth by the day', () => {
    const table = connor();
    table.act('connor', 'drain-ability', { ability: 'strength', points: 99 });
    table.act('connor', 'age-magically', { years: 40 });

    table.act('connor', 'recover', { hours: 2 });
    expect(table.derived('connor').currentAbilities.strength).toBe(6);

    table.act('connor', 'recover', { days: 15 });
    expect(table.sheet('connor').injuries.yearsOlder).toBe(25);
  });

  it.each([
    [{}, 120],
    [SLOWER, 240],
  ])('N11: with %j, a limb lost to 4 points regrows in %i days', (sheet, days) => {
    const table = connor(sheet);
    table.act('connor', 'wound', { points: 4, limb: 'hand' });

    table.act('connor', 'recover', { days: days - 1 });
    expect(table.sheet('connor').injuries.lostLimbs).toMatchObject([{ daysLeft: 1 }]);

    table.act('connor', 'recover', { days: 1 });
    expect(table.sheet('connor').injuries.lostLimbs).toEqual([]);
  });

  it('N11: a limb that is put back heals at half speed', () => {
    const table = connor();
    table.act('connor', 'wound', { points: 12, limb: 'Arm' });

    table.act('connor', 'reattach-limb', { limb: 'arm' });
    table.act('connor', 'heal', { turns: 2 });

    expect(table.sheet('connor')).toMatchObject({
      survivalPoints: { current: 44 },
      injuries: { lostLimbs: [], slowPoints: 6 },
    });
  });

  it.each([
    ['reattach-limb', { limb: 'arm' }, '/limb'],
    ['reattach-limb', { limb: 'leg' }, '/limb'],
    ['wound', { points: 1, limb: 'arm' }, '/limb'],
    ['wound', { points: 1, limb: 'Head' }, '/limb'],
    ['recover', {}, '/hours'],
  ])('N11: with a healed stump, %s %j is refused, or warns if stored', (type, input, pointer) => {
    const table = connor({ injuries: { lostLimbs: [{ name: 'arm', points: 4, daysLeft: 9 }] } });

    expect(refusalOf(() => table.act('connor', type, input))).toMatchObject({
      rule: 'N11',
      pointers: [pointer],
    });
    expect(table.act('connor', type, input, { again: true }).warnings).toHaveLength(1);
    expect(table.sheet('connor').injuries.lostLimbs).toHaveLength(1);
  });

  it('N11: a later wound does not reopen a stump that has healed', () => {
    const table = connor();
    const { steps } = table.act('connor', 'wound', { points: 12, limb: 'arm' });
    table.act('connor', 'heal', { turns: 2 });
    table.act('connor', 'wound', { points: 1 });

    const refusal = refusalOf(() => table.act('connor', 'reattach-limb', { limb: 'arm' }));

    expect(steps[0]?.text).toContain('12 months');
    expect(refusal).toMatchObject({ rule: 'N11', pointers: ['/limb'] });
  });
});
