import { dimnessDuel } from '../../../../../../test/domain/rules/support/dimness-duel.js';

/** Bob's damage after each round in which everyone makes `move`, which has no success. */
function damageByRound(duel: ReturnType<typeof dimnessDuel>, rounds: number, move = 'wait') {
  return Array.from({ length: rounds }, () => {
    const { round } = duel.bout();
    while (duel.bout().round === round) duel.move(duel.awaiting()[0]!.character, move);
    return duel.condition('bob').wounds.damage;
  });
}

describe('the rounds of a duel', () => {
  it('D9: the dead lie for their rounds, revive as Incapacitated, and then heal', () => {
    const duel = dimnessDuel({ bob: { quickening: { rating: 4 } } });

    duel.hit({ damage: 9 });

    expect(duel.condition('bob')).toMatchObject({ down: true, stance: { roundsDead: 5 } });
    expect(damageByRound(duel, 6)).toEqual([9, 9, 9, 9, 7, 2]);
  });

  it('D16: a foe has a turn to behead, however fast the fallen heal', () => {
    const duel = dimnessDuel({ bob: { quickening: { rating: 50 } } });
    duel.hit({ damage: 7 });

    expect(duel.awaiting()).toEqual([{ character: 'ann', options: ['behead', 'wait'] }]);
    duel.move('ann', 'behead');

    expect(duel.bout().ending).toEqual({ outcome: 'beheaded', victor: 'ann', victim: 'bob' });
  });

  it.each([
    ['strike', [6, 6, 6, 6, 4]],
    ['wait', [3, 0, 0, 0, 0]],
  ])('D9: at rating 2, rounds of %s leave %j', (move, damage) => {
    const duel = dimnessDuel({ bob: { quickening: { rating: 2 }, health: { damage: 6 } } });

    expect(damageByRound(duel, 5, move)).toEqual(damage);
  });

  it('D14: a mortal stops at Incapacitated, and does not heal', () => {
    const duel = dimnessDuel({ bob: 'mortal' });

    duel.hit({ damage: 12 });

    expect(damageByRound(duel, 10).at(-1)).toBe(7);
  });

  it('D16: the rounds go on while everyone is down', () => {
    const duel = dimnessDuel({ ann: { health: { damage: 9 } }, bob: { health: { damage: 7 } } });

    expect(damageByRound(duel, 1)).toEqual([5]);
    expect(duel.awaiting()).toEqual([{ character: 'bob', options: ['behead', 'wait'] }]);
  });

  it('D16: whoever steps in goes last', () => {
    const duel = dimnessDuel({ cat: {} });

    duel.move('ann', 'wait');
    duel.move('bob', 'wait');

    expect(duel.awaiting()).toMatchObject([{ character: 'cat' }]);
  });

  it('D16: a dead loser who escapes has revived by the next deed', () => {
    const duel = dimnessDuel();
    duel.bout().terms = { stakes: 'head', survivors: ['bob'] };
    duel.hit({ damage: 12 });

    duel.move('ann', 'behead');

    expect(duel.sheet('bob').health.damage).toBe(7);
  });
});
