import { interferes, listNamedIds, revertState } from './revert-state.js';

const ID = '5f0c1f0e-8c1d-4b7a-9a56-0d2f3c4b5a69';
const connor = {
  name: 'Connor',
  slug: 'connor',
  born: null,
  biography: null,
  visibility: 'public',
};

it.each([
  [{ biography: 'A' }, { name: 'Nash' }, false],
  [{ name: 'Nash' }, { born: '1518' }, false],
  [{ biography: 'A' }, { biography: 'B' }, true],
  [{ name: 'Nash' }, { slug: 'nash' }, true],
  [{ biography: 'A' }, { visibility: 'watchers' }, true],
  [{ visibility: 'watchers' }, { biography: 'A' }, true],
  [{}, { visibility: 'watchers' }, false],
])('after %j, the edit %j interferes: %s', (first, second, expected) => {
  const after = { ...connor, ...first };
  expect(interferes('character', [connor, after], [after, { ...after, ...second }])).toBe(expected);
});

it('takes back only the fields that an edit changed', () => {
  const after = { ...connor, name: 'Nash' };
  const now = { ...after, biography: 'A' };
  expect(revertState([connor, after], now)).toEqual({ ...connor, biography: 'A' });
  expect(revertState([null, after], after)).toBeNull();
  expect(revertState([connor, null], null)).toBe(connor);
});

it('finds ids at any depth, except those that a user typed or that were merged away', () => {
  expect(listNamedIds({ teachers: [{ character: ID }] })).toEqual([ID]);
  expect(
    listNamedIds({ fields: { Foundry: ID }, biography: ID, mergedFrom: [{ id: ID }] }),
  ).toEqual([]);
});
