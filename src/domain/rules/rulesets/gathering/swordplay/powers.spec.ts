import {
  initiative,
  pool,
} from '../../../../../../test/domain/rules/support/gathering-book-duel.js';
import { GatheringDuel } from '../../../../../../test/domain/rules/support/gathering-bout.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';
import { oddsOf } from '../../../library/odds.js';
import { gathering } from '../gathering.js';

const withPower = (power: object, more: object = {}) => ({
  proficiencies: { Might: 2 },
  powers: [{ name: 'Might', duelPools: ['sword', 'damage'], ...power }],
  ...more,
});

it('G15: a stated Proficiency takes its points and no time, and adds its dice', () => {
  const duel = GatheringDuel.of(withPower({ points: 2 })).play('bob', 'rest');

  duel.play('ann', 'invoke').play('ann', 'slash', {
    'attack:ann': pool(10, 1),
    'damage:ann': pool(9, 5),
    'soak:bob': pool(3, 0),
  });

  expect(duel.sheet('bob').health.damage).toBe(5);
  expect(duel.sheet('ann')).toMatchObject({
    quickening: { temporary: 1 },
    powers: [{ roundsLeft: 199 }],
  });
});

it('G15: it ends after its rounds, and is then offered again', () => {
  const duel = GatheringDuel.of({}, withPower({ rounds: 1 })).play('bob', 'invoke');
  expect(duel.awaited?.options).not.toContain('invoke');

  duel.play('bob', 'wait').play('ann', 'wait', initiative('ann', 'bob'));

  expect(duel.condition('bob').stance.swordDice).toBe(8);
  expect(duel.awaited?.options).toContain('invoke');
});

it.each([
  ['costs nothing', withPower({ points: 0 }), 10],
  ['was used just before', withPower({ roundsLeft: 5 }), 10],
  ['is Quickening itself', withPower({ name: 'Quickening', points: 0 }), 11],
  ['costs the last point', withPower({ points: 3 }), 8],
  ['lacks its sword', withPower({ throughSword: true }, { swords: [{ capacity: 1 }] }), 8],
])('G15: one that %s is not offered', (_what, sheet, swordDice) => {
  const duel = GatheringDuel.of({}, sheet);

  expect(duel.awaited?.options).not.toContain('invoke');
  expect(duel.condition('bob').stance.swordDice).toBe(swordDice);
});

it('G15: refuses to invoke one that has no stated dice', () => {
  const duel = GatheringDuel.of({}, withPower({}));
  const details = { proficiency: 'Flame' };

  expect(refusalOf(() => duel.play('bob', 'invoke', {}, { details })).pointers).toEqual([
    '/proficiency',
  ]);
});

it('G6: a Proficiency fails rather than take the last point, after a success was bought', () => {
  const duel = GatheringDuel.of({}, { proficiencies: { Flame: 1 }, quickening: { temporary: 3 } })
    .play('bob', 'use-proficiency')
    .play('ann', 'slash');

  duel.play('bob', 'parry', { 'attack:ann': pool(8, 1) }, { details: { quickening: true } });

  expect(duel.condition('bob').pools.temporary).toBe(1);
  expect(duel.text).toContain('no longer has the points');
});

it('G15: the policy invokes one that is worth its cost, and no other', () => {
  const odds = (sheet: object) =>
    oddsOf(gathering, { a: { sheet }, b: {}, seed: 'any', trials: 300 }).a;

  expect(odds(withPower({})).interval[0]).toBeGreaterThan(0.6);
  expect(odds(withPower({ duelPools: ['dodge'], points: 2 }))).toEqual(odds({}));
});
