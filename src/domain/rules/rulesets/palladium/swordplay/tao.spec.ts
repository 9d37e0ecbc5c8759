import { duel } from '../../../../../../test/domain/rules/support/palladium-duel.js';

// Tao has +4 damage from level 4, and 5 attacks at level 10.
const TAO = { combat: { handToHand: { style: 'Tao', level: 10 } } };
const attack = { 'attack:ann': 10 };

describe('palladium: the moves of Tao', () => {
  it.each([
    ['leap-attack', TAO],
    ['jump-kick', { ...TAO, weapons: [] }],
  ])('a %s is critical, and takes all the attacks of a melee', (move, ann) => {
    const table = duel(ann)
      .move('ann', move, attack)
      .move('bob', 'no-defence', { 'damage:ann': 3 });
    expect([table.body('bob'), table.condition('ann').stance.attacksLeft]).toEqual([[3, 17], 0]);
    const late = duel(ann).move('ann', 'strike', attack).move('bob', 'no-defence');
    expect(late.move('bob', 'strike', { 'attack:bob': 1 }).awaited().options).not.toContain(move);
    expect(duel().awaited().options).not.toContain(move);
  });

  it('a body throw does 1d6, and the foe loses initiative', () => {
    const table = duel(TAO).move('ann', 'body-throw', attack);
    table.move('bob', 'no-defence', { 'damage:ann': 6 });
    expect([table.body('bob'), table.awaited().character]).toEqual([[7, 17], 'ann']);
  });

  it("rolling with a punch has Tao's bonus, and halves the damage", () => {
    const table = duel({ weapons: [] }, TAO).move('ann', 'strike', attack);
    table.move('bob', 'roll-with-impact', { 'defence:bob': 5, 'damage:ann': 4 });
    expect(table.body('bob')).toEqual([15, 17]);
    expect(duel().move('ann', 'strike', attack).awaited().options).not.toContain(
      'roll-with-impact',
    );
  });

  it('the Immortal Form adds 2 to a throw and to the damage of a kick', () => {
    const form = {
      combat: { handToHand: { style: 'Tao (Immortal Form)', level: 9 } },
      weapons: [],
    };
    expect(duel(form).move('ann', 'body-throw', attack).text()).toContain('16 (10 + 6)');
    const kicked = duel(form).move('ann', 'strike', attack);
    expect(kicked.move('bob', 'no-defence', { 'damage:ann': 1 }).body('bob')).toEqual([10, 17]);
  });
});
