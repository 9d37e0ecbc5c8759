import { dimnessDuel } from '../../../../../../test/domain/rules/support/dimness-duel.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';

const rated = (rating: number) => ({ quickening: { rating } });

describe('an exchange', () => {
  it.each([
    ['parry', 3, 0],
    ['parry', 2, 4],
    ['dodge', 2, 4],
  ])('D16: 3 successes against a %s of %i take %i levels', (defence, held, damage) => {
    const duel = dimnessDuel();

    duel.move('ann', 'strike', { successes: { attack: 3 } });
    duel.move('bob', defence, { successes: { [defence]: held, damage: 6, resist: 2 } });

    expect(duel.condition('bob').wounds.damage).toBe(damage);
    expect(duel.awaiting()).toEqual([
      { character: 'bob', options: ['strike', 'strike-sword', 'wait'] },
    ]);
  });

  it('D16: wounds cost dice, and Stamina resists after a dodge', () => {
    const duel = dimnessDuel({ bob: { statistics: { stamina: 3 }, health: { damage: 2 } } });

    duel.move('ann', 'strike', { successes: { attack: 3 } });
    duel.move('bob', 'dodge');

    expect(duel.dice).toEqual({ attack: 18, dodge: 14, damage: 15, bond: 1, resist: 3 });
  });

  it('D5: Willpower buys a success and works a costly gift, while it lasts', () => {
    const gifts = [
      { name: 'fury', level: 3, boosts: ['strength', 'dexterity'], costsWillpower: true },
    ];
    const duel = dimnessDuel({ ann: { gifts, willpower: { permanent: 1 } } });

    duel.move('ann', 'strike', { willpower: true });
    duel.move('bob', 'parry');
    expect(duel.dice).toMatchObject({ attack: 21, damage: 16 });
    duel.move('bob', 'wait');

    expect(duel.sheet('ann').willpower).toEqual({ permanent: 1, current: 0 });
    expect(refusalOf(() => duel.move('ann', 'strike', { willpower: true })).pointers).toEqual([
      '/willpower',
    ]);
  });

  it('D4, D11: nothing in a duel depends on an unknown gift, an absorbed skill or the Game', () => {
    const gifts = [
      { name: 'grace', level: 3, boosts: ['melee'], ignoresWounds: true, known: false },
    ];
    const secretive = { gifts, game: 7, absorbed: { skills: { melee: 5 } } };

    expect(dimnessDuel({ ann: secretive }).bout()).toEqual(
      dimnessDuel({ ann: { gifts: [] } }).bout(),
    );
  });

  it('D7: on holy ground, only a wound between immortals is slow to heal', () => {
    const slowLevels = (ann: object | 'mortal') => {
      const duel = dimnessDuel({ ann });
      duel.enterHolyGround();
      duel.hit({ damage: 2 });
      return duel.sheet('bob').health.holyGround;
    };

    expect([slowLevels({}), slowLevels('mortal')]).toEqual([2, 0]);
  });

  it('D16: refuses a target or a detail that does not fit, and changes nothing', () => {
    const duel = dimnessDuel({ cat: { health: { damage: 7 } } });
    const before = duel.bout();
    const refused = (move: string, input: object) =>
      refusalOf(() => duel.move('ann', move, input)).pointers;

    expect(refused('behead', { target: 'bob' })).toEqual(['/target']);
    expect(refused('strike', { target: 'cat' })).toEqual(['/target']);
    expect(refused('wait', { willpower: true })).toEqual(['/willpower']);
    expect(duel.bout()).toEqual(before);
  });
});

describe('the bonded sword in a duel', () => {
  it.each([
    ['per-dot', { bond: 3, resist: 10 }, 2],
    ['triple', { bond: 9, resist: 8 }, 0],
  ])('D10: with %s, ratings of 3 and 2 roll %j', (bondedSword, dice, aggravated) => {
    const duel = dimnessDuel({ ann: rated(3), bob: rated(2), options: { bondedSword } });

    duel.hit({ damage: 3, bond: 2, resist: 1 });

    expect(duel.dice).toMatchObject(dice);
    expect(duel.condition('bob').wounds).toMatchObject({ damage: 4, aggravated });
  });

  it.each([
    [{}, { withoutBond: true }],
    [{ flaws: ['no-sword'] }, {}],
    [{ training: { weapon: 'sword', daysLeft: 1 } }, {}],
  ])('D10: adds no damage for %j with %j', (ann, details) => {
    const duel = dimnessDuel({ ann });

    duel.hit({}, 'strike', details);

    expect(duel.dice).not.toHaveProperty('bond');
  });

  it.each([
    [[], 4, 'bonded', ['sword']],
    [[], 5, 'broken', []],
    [['two-swords'], 5, 'bonded', ['second sword']],
  ])(
    'D10: with the merits %j, %i successes against 4 leave it %s',
    (merits, damage, sword, bonds) => {
      const duel = dimnessDuel({ bob: { ...rated(3), merits } });

      duel.hit({ damage, sword: 4 }, 'strike-sword');

      expect(duel.dice.sword).toBe(22);
      expect(duel.condition('bob')).toMatchObject({ wounds: { damage: 0 }, stance: { sword } });
      expect(duel.sheet('bob').bondedWeapons).toEqual(bonds);
    },
  );

  it('D16: a broken sword adds no damage and cannot parry', () => {
    const duel = dimnessDuel();
    duel.hit({ damage: 1 }, 'strike-sword');

    duel.move('bob', 'strike', { successes: { attack: 1 } });
    duel.move('ann', 'parry');
    duel.move('ann', 'strike', { successes: { attack: 1 } });

    expect(duel.dice.damage).toBe(9);
    expect(duel.awaiting()).toEqual([{ character: 'bob', options: ['dodge'] }]);
  });
});
