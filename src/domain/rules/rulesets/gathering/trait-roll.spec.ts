import { pool } from '../../../../../test/domain/rules/support/gathering-book-duel.js';
import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { gathering } from './gathering.js';

const mac = (stated: object = {}) => given(gathering).immortal('mac', stated);
const STEALTH = { traits: ['Dexterity', 'stealth'] };

it.each([
  [STEALTH, {}, 7],
  [{ ...STEALTH, modifier: -3 }, {}, 4],
  [STEALTH, { health: { damage: 4 } }, 5],
  [{ traits: ['willpower'] }, { health: { damage: 4 }, willpowerSpent: 3 }, 4],
  [{ traits: ['perception', 'quickening'] }, {}, 6],
  [{ traits: ['dexterity', 'sword'] }, { swords: [{ name: 'axe', rating: 6 }] }, 10],
  [{ traits: ['quickening'] }, { quickening: { permanent: 5000 } }, 1000],
  [{ traits: ['resources'] }, {}, 3],
  [{ traits: ['wits', 'falconry'] }, {}, 3],
  [{ traits: ['wits', 'meele'], insist: true }, {}, 3],
])('G16: rolls %j, given %j, with %i dice', (input, stated, dice) => {
  expect(mac(stated).ask('mac', 'roll', input).answer.dice).toBe(dice);
});

it('G16: gives the same result stored or not', () => {
  const input = { ...STEALTH, difficulty: 8 };
  const rolls = { roll: [7, 8, 9, 10, 1, 2, 3] };
  const result = { success: true, botch: false, successes: 2, dice: 7, difficulty: 8 };

  expect(mac().ask('mac', 'roll', input, { rolls }).answer).toEqual(result);
  expect(mac().act('mac', 'roll', input, { rolls }).effects).toEqual([
    { type: 'roll', character: 'mac', ...result },
  ]);
});

it('G16: Willpower and Quickening each buy a success, which no 1 cancels', () => {
  const table = mac();
  const input = { ...STEALTH, willpower: true, quickening: true };

  const verdict = table.act('mac', 'roll', input, { rolls: { roll: pool(7, -2) } });

  expect(verdict.effects).toMatchObject([{ success: true, botch: false, successes: 2 }]);
  expect(moved(verdict)).toEqual(['mac → spent: 1 temporary']);
  expect(table.derived('mac').willpowerLeft).toBe(3);
});

it('G16: only a night slept restores a point of Willpower', () => {
  const table = mac({ willpowerSpent: 4 });

  table.act('mac', 'recover', { days: 3, sleeplessDays: 2 });

  expect(table.derived('mac').willpowerLeft).toBe(1);
});

it('G16: a pre-immortal may roll and spend Willpower, but no Quickening', () => {
  const table = given(gathering).preImmortal('richie');

  expect(table.act('richie', 'roll', { ...STEALTH, willpower: true }).effects).toMatchObject([
    { success: true },
  ]);
  expect(refusalOf(() => table.act('richie', 'roll', { ...STEALTH, quickening: true })).rule).toBe(
    'G16',
  );
});

it('G16: a pre-immortal recovers Willpower, and nothing else', () => {
  const table = given(gathering).preImmortal('richie', {
    willpowerSpent: 3,
    health: { damage: 2 },
  });

  expect(moved(table.act('richie', 'recover', { days: 2, longSleeps: 1 }))).toEqual([]);
  expect(table.sheet('richie')).toMatchObject({ willpowerSpent: 1, health: { damage: 2 } });
});

it.each([
  [{ ...STEALTH, willpower: true }, { willpowerSpent: 4 }, '/willpower'],
  [STEALTH, { health: { damage: 7 } }, '/traits'],
  [{ traits: ['wits', 'Meele'] }, {}, '/traits/1'],
  [{ traits: ['wits', 'Wits'] }, {}, '/traits'],
])('G16: refuses %j, given %j', (input, stated, pointer) => {
  expect(refusalOf(() => mac(stated).act('mac', 'roll', input)).pointers).toEqual([pointer]);
});
