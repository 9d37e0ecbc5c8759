import { pool } from '../../../../../../test/domain/rules/support/gathering-book-duel.js';
import { GatheringDuel } from '../../../../../../test/domain/rules/support/gathering-bout.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';

const BOTH = { details: { willpower: true, quickening: true } };

it('G16: Willpower and Quickening each buy a success, and come off the sheet', () => {
  const duel = GatheringDuel.of({}, { willpowerSpent: 1 }).play('bob', 'wait').play('ann', 'slash');

  duel.play('bob', 'parry', { 'attack:ann': pool(8, 3), 'parry:bob': pool(8, 1) }, BOTH);

  expect(duel.text).toContain('The blow is parried.');
  expect(duel.sheet('bob')).toMatchObject({ willpowerSpent: 2, quickening: { temporary: 2 } });
});

it('G16: each is spent once a round, even if declared for the attack too', () => {
  const duel = GatheringDuel.of().play('bob', 'slash', {}, BOTH).play('ann', 'slash');

  duel.play('bob', 'parry', { 'attack:ann': pool(8, 1), 'attack:bob': pool(4, 0) }, BOTH);

  expect(duel.text).toContain('The blow misses.');
  expect(duel.condition('bob')).toMatchObject({
    pools: { temporary: 2 },
    stance: { willpower: 3 },
  });
});

it.each([
  ['the last point', { quickening: { temporary: 2 } }, '/quickening'],
  ['Willpower that is gone', { willpowerSpent: 4 }, '/willpower'],
])('G16: refuses to spend %s', (_what, sheet, pointer) => {
  const duel = GatheringDuel.of({}, sheet);

  expect(refusalOf(() => duel.play('bob', 'slash', {}, BOTH)).pointers).toEqual([pointer]);
});
