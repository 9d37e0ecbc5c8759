import { describeStatus, formatAge, initialsOf } from './character-words';

test.each([
  ['alive', null, 'Alive'],
  ['alive', 'unborn', 'Perhaps not yet born'],
  ['alive', 'dead', 'Perhaps dead'],
  ['dead', 'alive', 'Perhaps still alive'],
  ['unborn', 'alive', 'Perhaps already born'],
] as const)('one who is %s, or possibly %s, is "%s"', (status, possibleStatus, words) => {
  expect(describeStatus({ status, possibleStatus, presumed: false })).toBe(words);
});

test('a vague age is given as a range', () => {
  const ages = [
    { min: 0, max: 0 },
    { min: 467, max: 468 },
    { min: 2430, max: 2440 },
  ];
  expect(ages.map(formatAge)).toEqual(['0', '467 or 468', '2,430 to 2,440']);
});

test.each([
  ['Juan Sánchez Villa-Lobos Ramírez', 'JR'],
  ['The Kurgan', 'K'],
  ['𠮷田', '𠮷'],
  ['???', '?'],
])('%s has the initials %s', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
