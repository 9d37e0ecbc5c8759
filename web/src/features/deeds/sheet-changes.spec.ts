import { describeChange } from './sheet-changes';

const wording = {
  schema: {
    properties: {
      sdc: { title: 'S.D.C.' },
      abilities: { type: 'object' },
      swords: { type: 'array' },
    },
  },
  labels: {},
};

test.each([
  ['quickening.temporary', 'Temporary Quickening'],
  ['sdc.max', 'Maximum S.D.C.'],
  ['abilities.lore of McCoy', 'Lore of McCoy'],
  ['backgrounds.resources', 'Backgrounds: Resources'],
])('the field %s reads as "%s"', (field, name) => {
  expect(describeChange({ field, before: 2, after: 5 }, wording)).toEqual([
    { name, before: '2', after: '5', gain: 3 },
  ]);
});

test('of a list of swords, only what differs is told', () => {
  const katana = { name: 'Katana', rating: 3, stored: 3 };
  const change = { field: 'swords', before: [katana], after: [{ ...katana, stored: 0 }] };
  expect(describeChange(change, wording)).toEqual([
    { name: 'Swords: Katana, Stored', before: '3', after: '0', gain: -3 },
  ]);
});

test('a trait that is new was none', () => {
  const change = { field: 'abilities.Melee', before: null, after: 1 };
  expect(describeChange(change, wording)).toMatchObject([{ before: 'None', after: '1' }]);
});
