import { given } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const john = (stated: object) => given(dimness).immortal('john', stated, { sheetDate: '1870' });
const deedOn = (table: ReturnType<typeof john>, date: string) =>
  table.act('john', 'gain-experience', { points: 1 }, { date });

describe('the time between deeds', () => {
  it('D9: revives and heals, in a step that gives no length', () => {
    const table = john({ health: { damage: 12, aggravated: 4 } });

    const { steps } = deedOn(table, '1997');

    expect(steps[0]?.text).toBe('john revives, and is now unhurt.');
    expect(deedOn(table, '1998').steps).toHaveLength(1);
  });

  it('D14: heals a pre-immortal a level a week', () => {
    const profile = { kind: 'pre-immortal', sheetDate: '1870' } as const;
    const table = given(dimness).immortal('john', { health: { damage: 5 } }, profile);

    deedOn(table, '1870-01-16');

    expect(table.sheet('john').health.damage).toBe(3);
  });

  it('D7, D9: heals a slow level a year, however the time is cut', () => {
    const stated = { health: { holyGround: 3, severed: 2 } };
    const [atOnce, byHalves] = [john(stated), john(stated)];

    deedOn(atOnce, '1872-07');
    for (const date of ['1870-07', '1871', '1871-07', '1872', '1872-07']) deedOn(byHalves, date);

    expect(atOnce.sheet('john').health).toMatchObject({ damage: 1, holyGround: 1 });
    expect(byHalves.sheet('john')).toEqual({ ...atOnce.sheet('john'), experience: 5 });
  });

  it.each([
    [2, 6],
    [3, 4],
    [5, 2],
  ])('D5, D13: at Age %i, two days restore %i Willpower and 20 vitae', (age, current) => {
    const table = john({
      backgrounds: { age },
      willpower: { permanent: 9, current: 0 },
      quickening: { rating: 3 },
      vitaeSpent: 25,
    });

    deedOn(table, '1870-01-03');

    expect(table.sheet('john')).toMatchObject({ willpower: { current }, vitaeSpent: 5 });
  });

  it.each([
    ['recover', { days: 730 }],
    ['heal', { years: 2 }],
    ['age', { years: 2 }],
    ['age', {}],
  ])('D9: %s %j counts its years once', (type, input) => {
    const table = john({ health: { holyGround: 5 } });

    table.act('john', type, input, { date: '1872' });

    expect(table.sheet('john').health.damage).toBe(3);
  });

  it('D9: heal is not refused when the time before it has done its work', () => {
    const table = john({ health: { damage: 3 } });

    expect(table.act('john', 'heal', {}, { date: '1871' }).steps).toHaveLength(1);
  });
});
