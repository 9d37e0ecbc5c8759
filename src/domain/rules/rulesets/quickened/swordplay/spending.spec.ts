import {
  initiative,
  pool,
} from '../../../../../../test/domain/rules/support/gathering-book-duel.js';
import { QuickenedDuel } from '../../../../../../test/domain/rules/support/quickened-duel.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';

const RICH = { quickening: { permanent: 6 } };
const BOTH = { willpower: true, quickening: true };
const hurting = (levels: number) => ({ 'damage:ann': pool(7, levels), 'soak:bob': pool(3, 0) });

it('Q3: a bought success lands an attack that the dice botch', () => {
  const duel = QuickenedDuel.of()
    .play('bob', 'rest')
    .play('ann', 'slash', { 'attack:ann': pool(7, -2), ...hurting(2) }, { quickening: true });

  expect(duel.sheet('bob').health.damage).toBe(2);
  expect(duel.sheet('ann')).toMatchObject({
    quickening: { temporary: 0 },
    willpower: { current: 3 },
  });
});

it.each([
  [3, {}, 0, 2],
  [4, hurting(2), 2, 2],
])(
  'Q3: Willpower and Quickening add 2 to a parry against %i',
  (successes, rolls, damage, current) => {
    const duel = QuickenedDuel.of().play('bob', 'wait').play('ann', 'slash');

    duel.play(
      'bob',
      'parry',
      { 'attack:ann': pool(7, successes), 'parry:bob': pool(7, 1), ...rolls },
      BOTH,
    );

    expect(duel.sheet('bob')).toMatchObject({
      health: { damage },
      willpower: { current },
      quickening: { temporary: 0 },
    });
  },
);

it('Q3: a declared dodge buys its successes, but not against a blow that misses', () => {
  const dodged = (rolls: Record<string, number[]>) =>
    QuickenedDuel.of().play('bob', 'dodge', {}, BOTH).play('ann', 'slash', rolls).sheet('bob');

  expect(dodged({ 'attack:ann': pool(7, 0) }).willpower.current).toBe(3);
  expect(dodged({ 'attack:ann': pool(7, 2), 'dodge:bob': pool(6, 0) })).toMatchObject({
    health: { damage: 0 },
    willpower: { current: 2 },
  });
});

it('Q3: each buys one success a round', () => {
  const duel = QuickenedDuel.of(RICH).play('bob', 'slash').play('ann', 'half-slash', {}, BOTH);
  duel.play('bob', 'parry', { 'attack:ann': pool(4, 0), 'parry:bob': pool(4, 2) });

  expect(refusalOf(() => duel.play('ann', 'dodge', {}, { quickening: true })).pointers).toEqual([
    '/quickening',
  ]);

  duel.play('ann', 'dodge', { 'attack:bob': pool(3, 0), ...initiative('ann', 'bob') });
  duel.play('bob', 'rest').play('ann', 'slash', { 'attack:ann': pool(7, 0), ...hurting(1) }, BOTH);
  expect(duel.sheet('ann')).toMatchObject({
    quickening: { temporary: 4 },
    willpower: { current: 1 },
  });
});

it('Q3: a success from before the duel is used before a point', () => {
  const duel = QuickenedDuel.of({ thisScene: { successes: 1 } })
    .play('bob', 'rest')
    .play('ann', 'slash', { 'attack:ann': pool(7, 0), ...hurting(1) }, { quickening: true });

  expect(duel.sheet('ann')).toMatchObject({
    quickening: { temporary: 1 },
    thisScene: { successes: 0 },
  });
});

it('Q3: healing takes no time, even with a blow on its way', () => {
  const duel = QuickenedDuel.of({}, { ...RICH, health: { damage: 6 } });

  duel.play('bob', 'spend-to-heal').play('bob', 'wait').play('ann', 'slash');
  duel.play('bob', 'spend-to-heal', {}, { points: 4 });
  duel.play('bob', 'parry', { 'attack:ann': pool(7, 1), 'parry:bob': pool(7, 1) });

  expect(duel.sheet('bob')).toMatchObject({ health: { damage: 1 }, quickening: { temporary: 1 } });
});

it.each([
  ['dexterity', 'ann', [8, 7, 3]],
  ['strength', 'ann', [7, 8, 3]],
  ['stamina', 'bob', [7, 7, 4]],
])(
  'Q3: a dot of %s for %s makes attack, damage and soak %j',
  (attribute, who, [attack, damage, soak]) => {
    const duel = QuickenedDuel.of(RICH, RICH);
    const rolls = {
      'attack:ann': pool(attack!, 1),
      'damage:ann': pool(damage!, 1),
      'soak:bob': pool(soak!, 0),
    };

    if (who === 'ann') duel.play('bob', 'rest');
    duel.play(who, 'boost', {}, { attribute });
    expect(duel.awaited.options).not.toContain('boost');
    if (who === 'bob') duel.play('bob', 'rest');
    duel.play('ann', 'slash', rolls);

    expect(duel.sheet(who)).toMatchObject({
      quickening: { temporary: 5 },
      thisScene: { boosts: { [attribute]: 1 } },
    });
    expect(duel.awaited.options).toContain('boost');
  },
);

it('Q12: an Artifact and a stated blade add their dice', () => {
  const duel = QuickenedDuel.of(
    { artifactDice: { Melee: 2, strength: 1 }, damageBonus: 6 },
    { artifactDice: { stamina: 2 } },
  );

  duel.play('bob', 'rest').play('ann', 'slash', {
    'attack:ann': pool(9, 1),
    'damage:ann': pool(10, 9),
    'soak:bob': pool(5, 5),
  });

  expect(duel.sheet('bob').health.damage).toBe(4);
});

it.each([
  ['spend-to-heal', { points: 2 }, '/points'],
  ['spend-to-heal', { dice: 2 }, '/dice'],
  ['boost', { attribute: 'stamina' }, '/attribute'],
  ['slash', { willpower: true }, '/willpower'],
  ['guard', { quickening: true }, '/quickening'],
])('Q3: refuses %s with %j, and changes nothing', (move, details, pointer) => {
  const duel = QuickenedDuel.of(
    {},
    { attributes: { stamina: 10 }, health: { damage: 3 }, willpower: { current: 0 } },
  );
  const before = JSON.stringify(duel.bout);

  expect(refusalOf(() => duel.play('bob', move, {}, details)).pointers).toEqual([pointer]);
  expect(JSON.stringify(duel.bout)).toBe(before);
});
