import { countOf, formatYear, toLabel } from './words';

test.each([
  ['chop-at-neck', 'Chop at neck'],
  ['damageBonus', 'Damage bonus'],
  ['quickening.temporary', 'Quickening temporary'],
])('%s reads as "%s"', (id, label) => {
  expect(toLabel(id)).toBe(label);
});

test.each([
  [1542.9, '1542'],
  [1, '1'],
  [0.5, '1 BC'],
  [-0.5, '2 BC'],
  [-895, '896 BC'],
])('the astronomical year %d is %s', (year, label) => {
  expect(formatYear(year)).toBe(label);
});

test('a count agrees with its noun', () => {
  expect([0, 1, 1200].map((count) => countOf(count, 'life', 'lives'))).toEqual([
    '0 lives',
    '1 life',
    '1,200 lives',
  ]);
});
