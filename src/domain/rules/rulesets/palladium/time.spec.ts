import { given } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

const HURT = { hitPoints: { current: 3 }, sdc: { current: 0 }, quickening: { current: 1 } };

/** Ann's sheet after a deed that changes nothing at each of the dates. */
function after(sheet: object, ...dates: string[]) {
  const table = given(palladium).immortal('ann', sheet);
  const verdicts = dates.map((date) =>
    table.act('ann', 'roll', { trait: 'save vs magic' }, { date }),
  );
  return { sheet: table.sheet('ann'), steps: verdicts.at(-1)!.steps.slice(0, -1) };
}

describe('palladium: the time between deeds', () => {
  it('P8: a wound has closed after 127 years, but a limb stays lost', () => {
    const wounds = { lostLimbs: ['left-hand'], lingering: { sdc: 9 } };
    const { sheet, steps } = after({ ...HURT, wounds }, '2000', '2127');
    expect(sheet).toMatchObject({
      hitPoints: { current: 17 },
      sdc: { current: 17 },
      quickening: { current: 28 },
      wounds: { lostLimbs: ['left-hand'], lingering: { sdc: 0 } },
    });
    expect(steps.map(({ text }) => text)).toEqual([
      'ann heals, and has 17 of 17 S.D.C. and 17 of 17 Hit Points.',
      'The Quickening of ann returns to 28 of 28.',
    ]);
  });

  it('P8: ten gaps of 3 minutes heal and refill as much as one of 30', () => {
    const dates = Array.from({ length: 11 }, (_, n) => `2000-01-01T10:${10 + 3 * n}`);
    const burnt = { ...HURT, wounds: { slow: { sdc: 17, hitPoints: 14 } } };
    const table = (...gaps: string[]) => {
      const one = given(palladium).immortal('ann');
      one.adjust('ann', { sheet: burnt, date: dates[0] });
      for (const date of gaps) one.act('ann', 'roll', { trait: 'I.Q.' }, { date });
      return one.sheet('ann');
    };
    expect(table(...dates)).toEqual(table(dates[10]!));
    expect(table(...dates)).toMatchObject({
      hitPoints: { current: 5 },
      sdc: { current: 10 },
      quickening: { current: 2 },
    });
  });

  it('P8: says nothing if nothing changes', () => {
    expect(after({}, '2000', '2001').steps).toEqual([]);
  });

  it('P8: the hours of a rest are not counted twice', () => {
    const table = given(palladium).immortal('ann');
    table.act('ann', 'spend', { points: 20 }, { date: '2000-01-01T10:00' });
    table.act('ann', 'recover', { hours: 2 }, { date: '2000-01-01T13:00' });
    expect(table.sheet('ann').quickening.current).toBe(14);
  });

  it('P8: the years of an age action heal too', () => {
    const table = given(palladium).immortal('ann', HURT);
    table.act('ann', 'age', { years: 1 });
    expect(table.sheet('ann').hitPoints.current).toBe(17);
  });
});
