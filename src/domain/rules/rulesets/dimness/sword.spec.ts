import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const JOHN = { quickening: { rating: 4 }, experience: 15, bondedWeapons: ['Katana'] };

describe('the bonded sword', () => {
  it.each([
    [{}, { aggravatedDice: 4, againstBreaking: 8, parryStrength: 4 }],
    [{ bondedSword: 'triple' }, { damageDealt: 12, damageBorne: 12 }],
  ])('D10: the options %j give %j', (options, bonus) => {
    const table = given(dimness, options).immortal('john', JOHN);
    expect(table.derived('john').bondedSword).toEqual(bonus);

    table.act('john', 'lose-sword', { weapon: 'katana' });

    expect(table.derived('john').bondedSword).toBeNull();
  });

  it.each([
    [[], ['Katana'], {}, ['axe']],
    [['two-swords'], [], {}, ['axe']],
    [['two-swords'], ['Katana'], {}, ['Katana', 'axe']],
    [['two-swords'], ['Katana', 'dirk'], {}, ['dirk', 'axe']],
    [['two-swords'], ['Katana', 'dirk'], { replaces: 'dirk' }, ['Katana', 'axe']],
  ])(
    'D10: with %j and %j, bonding an axe (%j) leaves %j',
    (merits, bondedWeapons, input, after) => {
      const table = given(dimness).immortal('john', { ...JOHN, merits, bondedWeapons });
      expect(table.ask('john', 'cost', { of: 'bond' }).answer).toEqual({
        experience: 14,
        months: 4,
      });

      table.act('john', 'bond-sword', { weapon: 'axe', ...input });

      expect(table.sheet('john')).toMatchObject({ bondedWeapons: after, experience: 1 });
    },
  );

  it.each([
    [13, { weapon: 'axe' }, undefined],
    [14, { weapon: 'katana' }, ['/weapon']],
    [14, { weapon: 'axe', replaces: 'dirk' }, ['/replaces']],
  ])('D10: with %i experience refuses %j, unless it stands', (experience, input, pointers) => {
    const table = given(dimness).immortal('john', { ...JOHN, experience });

    expect(refusalOf(() => table.act('john', 'bond-sword', input))).toMatchObject({
      rule: 'D10',
      pointers,
    });
    expect(table.act('john', 'bond-sword', input, { again: true }).warnings).toHaveLength(1);
    expect(table.sheet('john').bondedWeapons).toHaveLength(1);
  });

  it('D10: a new bond adds nothing until a month for each dot has passed', () => {
    const table = given(dimness).immortal('john', JOHN);
    const bonusOn = (date: string) => {
      table.act('john', 'gain-experience', { points: 1 }, { date });
      return table.derived('john').bondedSword;
    };

    table.act('john', 'bond-sword', { weapon: 'axe' }, { date: '2000-01-01' });

    expect(bonusOn('2000-04-29')).toBeNull();
    expect(bonusOn('2000-04-30')).toMatchObject({ aggravatedDice: 4 });
  });

  it('D10: one weapon is trained at a time, unless the Storyteller says that it is done', () => {
    const john = { ...JOHN, merits: ['two-swords'], bondedWeapons: [], experience: 28 };
    const table = given(dimness).immortal('john', john);
    table.act('john', 'bond-sword', { weapon: 'axe' });

    expect(refusalOf(() => table.act('john', 'bond-sword')).message).toMatch(/training with axe/);
    table.act('john', 'bond-sword', { trained: true });

    expect(table.derived('john').bondedSword).not.toBeNull();
    expect(dimness.actions['bond-sword']?.storytellerFields).toContain('trained');
  });
});
