import { formatValue, nameRoll } from './verdict-words';

test('a roll is named with its character', () => {
  const people = [{ id: '1', slug: 'kurgan', name: 'The Kurgan' }];
  expect(nameRoll('storm-save:kurgan', people)).toBe('Storm save, The Kurgan');
});

test.each([
  [null, 'none'],
  ['chop-at-neck', 'chop at neck'],
  [[{ name: 'Katana', rating: 3, broken: null }], 'Katana (Rating 3)'],
])('%j reads as "%s"', (value, words) => {
  expect(formatValue(value)).toBe(words);
});
