import { dimnessDuel } from '../../../../../test/domain/rules/support/dimness-duel.js';

const atTheTable = (setup: object = {}) => dimnessDuel({ ...setup, refereed: false });
const damageByRound = (duel: ReturnType<typeof atTheTable>, rounds: number) =>
  Array.from({ length: rounds }, () => {
    duel.move('ann', 'next-round');
    return duel.condition('bob').wounds.damage;
  });

describe('a duel at the table', () => {
  it('D9: the dead lie for their rounds, and revive as Incapacitated', () => {
    const duel = atTheTable();

    duel.move('ann', 'wound', { levels: 9 });
    duel.move('bob', 'heal');

    expect(duel.condition('bob')).toMatchObject({ down: true, stance: { roundsDead: 6 } });
    expect(duel.awaiting()[1]?.options).not.toContain('behead');
    expect(damageByRound(duel, 7)).toEqual([9, 9, 9, 9, 9, 7, 7]);
  });

  it('D9: the living heal only when the Storyteller says so', () => {
    const duel = atTheTable({ bob: { quickening: { rating: 2 }, health: { damage: 3 } } });

    expect(damageByRound(duel, 5).at(-1)).toBe(3);
    duel.move('bob', 'heal');
    expect(duel.condition('bob').wounds.damage).toBe(1);
  });

  it('D14: a mortal neither dies for a while nor heals', () => {
    const duel = atTheTable({ bob: 'mortal' });

    duel.move('ann', 'wound', { levels: 9 });

    expect(damageByRound(duel, 20).at(-1)).toBe(7);
  });

  it("D7: a mortal's blow on holy ground heals as any other", () => {
    const duel = atTheTable({ ann: 'mortal' });
    duel.enterHolyGround();

    duel.move('ann', 'wound');

    expect(duel.condition('bob').wounds).toMatchObject({ damage: 1, holyGround: 0 });
  });
});
