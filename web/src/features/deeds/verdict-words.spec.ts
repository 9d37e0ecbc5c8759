import { formatValue, nameField, nameRoll } from './verdict-words';

test.each([
  ['quickening.temporary', 'Temporary Quickening'],
  ['hitPoints.max', 'Maximum Hit points'],
  ['abilities.Lore: McCoy', 'Lore: McCoy'],
  ['backgrounds.resources', 'Backgrounds: Resources'],
])('the field %s reads as "%s"', (path, name) => {
  expect(nameField(path)).toBe(name);
});

test("a field goes by the ruleset's title for it", () => {
  const sheet = { properties: { sdc: { title: 'S.D.C.' } } };
  expect(nameField('sdc.current', sheet)).toBe('Current S.D.C.');
});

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
