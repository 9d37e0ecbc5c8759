import { nameRoll } from './verdict-words';

test('a roll is named with its character', () => {
  const people = [{ id: '1', slug: 'kurgan', name: 'The Kurgan' }];
  expect(nameRoll('storm-save:kurgan', people)).toBe('Storm save, The Kurgan');
});
