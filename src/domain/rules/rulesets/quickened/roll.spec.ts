import { pool } from '../../../../../test/domain/rules/support/gathering-book-duel.js';
import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const connor = (sheet: object = {}) => given(quickened).immortal('connor', sheet);
const traits = ['Dexterity', 'melee'];
const rolling = (faces: number[]) => ({ rolls: { roll: faces } });

it('Q11: adds two traits, and the question answers as the action does', () => {
  const dice = rolling([1, 2, 6, 7, 8, 9, 10]);
  const result = { success: true, botch: false, successes: 3, dice: 7, difficulty: 7 };

  const { effects } = connor().act('connor', 'roll', { traits, difficulty: 7 }, dice);

  expect(effects).toEqual([{ type: 'roll', character: 'connor', ...result }]);
  expect(connor().ask('connor', 'roll', { traits, difficulty: 7 }, dice).answer).toEqual(result);
});

it.each([
  ['wounds', { health: { damage: 4 } }, { traits }, 5],
  ['boosts', { thisScene: { boosts: { dexterity: 2 } } }, { traits }, 9],
  ['Quickening', { quickening: { permanent: 12 } }, { traits: ['Quickening'] }, 12],
  ['a modifier', {}, { traits, modifier: -20 }, 0],
  ['an ability that the sheet lacks', {}, { traits: ['wits', 'occult'] }, 3],
  ['a Numen', { numina: { Telepathy: 2 } }, { traits: ['perception', 'telepathy'] }, 5],
  ['Willpower, which wounds spare', { health: { damage: 7 } }, { traits: ['willpower'] }, 3],
])('Q11: counts %s', (_, sheet, input, dice) => {
  expect(connor(sheet).ask('connor', 'roll', input).answer.dice).toBe(dice);
});

it("Q12: counts an Artifact's dice, which need the background", () => {
  const sheet = { artifactDice: { Melee: 2, stealth: 5 } };

  expect(connor(sheet).ask('connor', 'roll', { traits }).answer.dice).toBe(9);
  expect(given(quickened).findings(sheet)).toMatchObject([{ rule: 'Q12' }]);
  expect(given(quickened).findings({ ...sheet, backgrounds: { artifact: 3 } })).toEqual([]);
});

it('Q3: Willpower and Quickening each buy a success that no 1 cancels', () => {
  const table = connor();
  const botch = rolling(pool(7, -3));
  expect(table.ask('connor', 'roll', { traits }, botch).answer.botch).toBe(true);

  const verdict = table.act('connor', 'roll', { traits, willpower: true, quickening: true }, botch);

  expect(verdict.effects).toMatchObject([{ success: true, botch: false, successes: 2 }]);
  expect(moved(verdict)).toEqual(['connor → spent: 1 temporary']);
  expect(table.sheet('connor').willpower.current).toBe(2);
});

it('Q3: successes that were bought beforehand go to the next rolls, one each', () => {
  const table = connor({ quickening: { permanent: 3 } });
  table.act('connor', 'spend', { use: 'success', points: 2, turns: 2 });

  const effects = [true, false, false].flatMap(
    (quickening) =>
      table.act('connor', 'roll', { traits, quickening }, rolling(pool(7, 0))).effects,
  );

  expect(effects).toMatchObject([{ successes: 1 }, { successes: 1 }, { successes: 0 }]);
  expect(table.sheet('connor').quickening.temporary).toBe(1);
});

it.each([
  [{ traits: ['dexterity', 'Meele'] }, {}, '/traits'],
  [{ traits: ['melee', 'Melee'] }, {}, '/traits'],
  [{ traits, willpower: true }, { willpower: { current: 0 } }, '/willpower'],
  [{ traits, quickening: true }, { quickening: { temporary: 0 } }, '/quickening'],
  [{ traits }, { health: { damage: 7 } }, '/type'],
  [{ traits: ['willpower'] }, { thisScene: { unconscious: true } }, '/type'],
])('Q11: refuses %j given %j, unless the deed is already stored', (input, sheet, pointer) => {
  expect(refusalOf(() => connor(sheet).act('connor', 'roll', input)).pointers).toEqual([pointer]);
  expect(connor(sheet).act('connor', 'roll', input, { again: true }).effects).toHaveLength(1);
});
