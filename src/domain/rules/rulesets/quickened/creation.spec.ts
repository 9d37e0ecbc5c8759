import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const sheetOf = (stated: object, age?: number) =>
  given(quickened).immortal('x', stated, { age }).sheet('x');

it('Q1, C10: fills a foe who is entered by name alone', () => {
  expect(sheetOf({})).toMatchObject({
    willpower: { permanent: 3, current: 3 },
    memory: 10,
    quickening: { permanent: 1, temporary: 1 },
    health: { damage: 0 },
  });
});

it('C10: fills fixed keys one by one, takes a map whole, and starts pools full', () => {
  const sheet = sheetOf({
    attributes: { strength: 5 },
    abilities: {},
    willpower: { permanent: 9 },
    quickening: { permanent: 6 },
  });

  expect(sheet.attributes).toMatchObject({ strength: 5, dexterity: 4 });
  expect(sheet.abilities).toEqual({});
  expect([sheet.willpower.current, sheet.quickening.temporary]).toEqual([9, 6]);
});

it.each([
  [49, 0],
  [50, 1],
  [99, 1],
  [100, 2],
  [250, 3],
  [400, 4],
  [600, 5],
  [5000, 5],
])('Q2: at %i years, has %i dots of Age', (age, dots) => {
  expect(sheetOf({}, age)).toMatchObject({
    memory: 10 - dots,
    quickening: { permanent: 1 + dots },
  });
});

it('Q2, C9: goes by a stated Age, and keeps stated numbers', () => {
  expect(sheetOf({ backgrounds: { AGE: 1 } }, 700)).toMatchObject({
    memory: 9,
    quickening: { permanent: 2 },
  });
  expect(sheetOf({ memory: 10, quickening: { permanent: 1 } }, 700)).toMatchObject({
    memory: 10,
    quickening: { permanent: 1 },
  });
});

it.each([
  [{ abilities: { melee: 11 } }, '/sheet/abilities/melee'],
  [{ abilities: { melee: 1, Melee: 2 } }, '/sheet/abilities'],
  [{ attributes: { luck: 1 } }, '/sheet/attributes/luck'],
  [{ memory: '3' }, '/sheet/memory'],
  [{ quickening: { permanent: 2, temporary: 3 } }, '/sheet/quickening/temporary'],
])('Q1: refuses %j, with the field and the rule', (stated, pointer) => {
  expect(refusalOf(() => sheetOf(stated))).toMatchObject({
    code: 'invalid-sheet',
    rule: 'Q1',
    pointers: [pointer],
  });
});
