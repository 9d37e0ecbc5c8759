import { amendField } from './merge-patch.js';

const STATED = { memory: -1, abilities: { Melee: 8, Lore: null } };

it.each([
  [undefined, STATED],
  [{}, {}],
  [STATED, STATED],
  [{ memory: null }, { abilities: STATED.abilities }],
  [{ abilities: { melee: 9 } }, { memory: -1, abilities: { Melee: 9, Lore: null } }],
  [
    { abilities: { Melee: null, Dodge: null } },
    { memory: -1, abilities: { Lore: null, Dodge: null } },
  ],
])("amends a deed's object with %j", (patch, expected) => {
  expect(amendField(STATED, patch)).toEqual(expected);
});

it('drops a group whose last value is taken back, and replaces a list whole', () => {
  const stated = { abilities: { Melee: 8 }, skills: ['a', 'b'] };

  expect(amendField(stated, { abilities: { Melee: null }, skills: ['c'] })).toEqual({
    skills: ['c'],
  });
});
