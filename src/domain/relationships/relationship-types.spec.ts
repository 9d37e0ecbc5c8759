import { inverseOf, typeKeysWithin } from './relationship-types.js';

it.each([
  ['spouse', 'spouse'],
  ['ENEMY', 'enemy'],
  ['parent', 'child'],
  ['Child', 'parent'],
  ['Mother', 'child'],
  ['son', 'parent'],
  ['wife', 'spouse'],
  ['ward', 'guardian'],
  ['tailor', null],
  ['constructor', null],
  ['__proto__', null],
])('%s reads as %s from the other side', (type, inverse) => {
  expect(inverseOf({ type, inverseType: null })).toBe(inverse);
});

it('prefers a stated inverse', () => {
  expect(inverseOf({ type: 'husband', inverseType: 'wife' })).toBe('wife');
});

it('finds the narrower types within a general one, and not the reverse', () => {
  expect(typeKeysWithin('Parent')).toEqual(['parent', 'father', 'mother']);
  expect(typeKeysWithin('father')).toEqual(['father']);
});
