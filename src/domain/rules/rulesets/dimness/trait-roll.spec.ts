import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const john = (stated: object = {}) =>
  given(dimness).immortal('john', {
    statistics: { Dexterity: 3 },
    skills: { melee: 2 },
    ...stated,
  });
const SWING = { traits: ['dexterity', 'Melee'] };
const gift = (fields: object) => ({ gifts: [{ name: 'grace', level: 2, ...fields }] });

describe('a trait roll', () => {
  it('D15: is stored as an effect, or only answered', () => {
    const dice = { rolls: { roll: [9, 12, 1, 1, 17] } };
    const result = { success: true, successes: 2, dice: 5, difficulty: 10 };

    expect(john().ask('john', 'roll', SWING, dice).answer).toEqual(result);
    expect(john().act('john', 'roll', SWING, dice).effects).toEqual([
      { type: 'roll', character: 'john', ...result },
    ]);
  });

  it.each<[object, object, number]>([
    [{}, { modifier: -2 }, 3],
    [{}, { traits: ['strength', 'riding'] }, 8],
    [{ health: { damage: 2 } }, {}, 3],
    [{ health: { damage: 2 } }, { traits: ['willpower'] }, 5],
    [gift({}), { traits: ['grace'] }, 2],
    [gift({ boosts: ['Dexterity', 'melee'] }), {}, 7],
    [gift({ boosts: ['dexterity'], costsWillpower: true }), {}, 5],
    [{ ...gift({ ignoresWounds: true }), health: { damage: 3 } }, {}, 4],
    [{ quickening: { rating: 3 } }, { sword: 'damage' }, 8],
    [{ quickening: { rating: 3 } }, { sword: 'breaking' }, 11],
  ])('D4, D10, D15: the sheet %j with %j has %i dice', (stated, input, dice) => {
    expect(john(stated).ask('john', 'roll', { ...SWING, ...input }).answer.dice).toBe(dice);
  });

  it('D5: a point of Willpower buys a success, and works a costly gift', () => {
    const table = john({ ...gift({ costsWillpower: true }), willpower: { permanent: 1 } });
    const feat = { traits: ['grace'], willpower: true };

    expect(refusalOf(() => table.act('john', 'roll', { traits: ['grace'] })).rule).toBe('D4');
    const { effects } = table.act('john', 'roll', feat, { rolls: { roll: [1, 1] } });

    expect(effects).toMatchObject([{ success: true, successes: 1 }]);
    expect(refusalOf(() => table.act('john', 'roll', feat)).pointers).toEqual(['/willpower']);
  });

  it.each([['dexterity'], ['grace'], ['gracce']])(
    'D4: a roll of %s reads the same with an unknown gift as with none',
    (trait) => {
      const rollWith = (stated: object) => john(stated).act('john', 'roll', { traits: [trait] });

      expect(rollWith(gift({ boosts: ['dexterity'], known: false }))).toEqual(
        rollWith({ gifts: [] }),
      );
    },
  );

  it('D3: a stored roll discovers an absorbed skill, and a question does not', () => {
    const table = john({ absorbed: { skills: { Computer: 4 } } });
    const hack = { traits: ['computer'] };

    expect(table.ask('john', 'roll', hack).answer.dice).toBe(0);
    expect(table.act('john', 'roll', hack).effects).toMatchObject([{ dice: 4 }]);
    expect(table.sheet('john').skills).toEqual({ melee: 2, Computer: 4 });
  });

  it.each([
    [{}, { traits: ['meele'] }, /"melee"/],
    [{}, { traits: ['melee', 'MELEE'] }, /only once/],
    [{ health: { damage: 7 } }, SWING, /cannot act/],
  ])('D15: with the sheet %j refuses %j', (stated, input, message) => {
    expect(refusalOf(() => john(stated).act('john', 'roll', input)).message).toMatch(message);
  });
});
