import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

describe('palladium: age, experience and learning', () => {
  it('P2: from 90 to 260 brings the new picks, a century of wealth and the treasure', () => {
    const table = given(palladium).immortal('ann', {}, { age: 90, sheetDate: '1830' });
    const rolls = {
      savings: [100],
      inheritance: [71],
      'inheritance.8': [1, 1, 1, 1, 1, 2],
      treasure: [1],
      'treasure-value': [3],
    };
    expect(table.act('ann', 'age', {}, { rolls }).transfers).toEqual([]);
    expect(table.sheet('ann')).toMatchObject({
      unspentPicks: { rcc: 4, secondary: 2, program: 0, language: 2 },
      wealth: { savings: 12_000, cash: 700_000, treasure: 30_000 },
    });
    expect(table.act('ann', 'age', { years: 29 }).rolls).toEqual({});
    expect(table.act('ann', 'age', { years: 1 }).rolls).toHaveProperty('savings');
  });

  it('P2: 5,000 years with skill programs make a short verdict', () => {
    const table = given(palladium, { skills: 'programs' }).immortal('ann', {}, { age: 0 });
    expect(table.act('ann', 'age', { years: 5000 }).steps).toHaveLength(3);
    expect(table.sheet('ann').unspentPicks).toEqual({
      rcc: 0,
      program: 34,
      secondary: 34,
      language: 50,
    });
  });

  it.each([
    [2400, 1],
    [2401, 2],
    [470_000, 14],
    [9_000_000, 15],
  ])('P1: %i experience is level %i', (points, level) => {
    const table = given(palladium).immortal('ann');
    table.act('ann', 'gain-experience', { points });
    expect(table.sheet('ann').level).toBe(level);
  });

  it('P1: new levels bring Hit Points, skill levels and picks', () => {
    const table = given(palladium).immortal('ann', {
      skills: [{ name: 'Conceal Sword', percent: 30 }],
    });
    table.act('ann', 'gain-experience', { points: 9201 }, { rolls: { 'hit-points': [1, 2, 3] } });
    expect(table.sheet('ann')).toMatchObject({
      hitPoints: { max: 23, current: 23 },
      skills: [{ percent: 45, level: 4 }],
      unspentPicks: { rcc: 1, secondary: 1 },
      combat: { sword: { level: 4, powerBlow: 1 }, handToHand: { level: 4 } },
    });
  });

  it('P2: a pick starts a skill, or raises one of its own kind', () => {
    const table = given(palladium).immortal('ann', {
      unspentPicks: { rcc: 1, secondary: 2 },
      skills: [],
    });
    const learn = (input: object, again = false) =>
      table.act('ann', 'learn-skill', { skill: 'Swimming', ...input }, { again });
    learn({ pick: 'secondary', percent: 50 });
    expect(refusalOf(() => learn({ pick: 'rcc' }))).toMatchObject({
      rule: 'P2',
      pointers: ['/pick'],
    });
    learn({});
    expect(table.sheet('ann').skills).toEqual([
      { name: 'Swimming', kind: 'secondary', percent: 55, level: 2 },
    ]);
    expect(refusalOf(() => learn({})).message).toContain('no secondary skill pick');
    expect(learn({}, true).warnings).toHaveLength(1);
    expect(table.sheet('ann').unspentPicks).toMatchObject({ rcc: 1, secondary: 0 });
  });

  it('P2: Tao takes 3 picks, and over 200 years or a teacher', () => {
    const sheet = { unspentPicks: { rcc: 2, secondary: 2 } };
    const table = given(palladium)
      .immortal('ann', sheet, { age: 200 })
      .immortal('bo', sheet, { age: 201 });
    expect(refusalOf(() => table.act('ann', 'learn-tao', { teacher: 'bo' })).pointers).toEqual([
      '/teacher',
    ]);
    expect(refusalOf(() => table.act('bo', 'learn-tao', { art: 'tao-form' })).message).toContain(
      '5 skill picks',
    );
    table.act('bo', 'learn-tao');
    table.act('ann', 'learn-tao', { teacher: 'bo' });
    expect(table.sheet('ann')).toMatchObject({
      unspentPicks: { rcc: 0, secondary: 1 },
      combat: { handToHand: { style: 'Tao', level: 1, strike: 2, roll: 2 }, sword: { strike: 3 } },
    });
  });
});
