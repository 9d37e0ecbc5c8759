import { describeField } from './value-words';

const ramirez = { id: '1', slug: 'ramirez', name: 'Ramírez' };

test.each([
  ['born', { value: '1518', label: 'c. 1518' }, 'c. 1518'],
  ['victor', ramirez, 'Ramírez'],
  ['victorVisibility', 'watchers', 'Watchers only'],
  ['fields', { my_Key: true, label: 'x' }, 'my_Key: Yes\nlabel: x'],
  ['after', '0f8fad5b-d9cb-469f-a165-70867728950e', 'Another record'],
  [
    'teachers',
    [{ character: ramirez, from: { label: '1541' }, to: null, visibility: 'public', knownTo: [] }],
    'Ramírez (From: 1541)',
  ],
])('%s is put in words', (field, value, words) => {
  expect(describeField(field, value)).toBe(words);
});
