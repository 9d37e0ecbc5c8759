import { toRows, type Branch } from './tree-rows';

const branch = (id: string, parentId: string | null, depth: number, folded = 0) =>
  ({ life: { character: { id } }, parentId, depth, folded }) as Branch;

const BRANCHES = [
  branch('a', null, 0, 7),
  branch('b', 'a', 1),
  branch('c', 'a', 1, 3),
  branch('d', 'b', 40),
];

const outline = (...closed: string[]) =>
  toRows(BRANCHES, new Set(closed)).map(({ key, level, skipped }) => [key, level, skipped]);

test('each person is followed by those beneath, and then by the count of the rest', () => {
  expect(outline()).toEqual([
    ['a', 0, 0],
    ['b', 1, 0],
    ['d', 2, 38],
    ['c', 1, 0],
    ['more a', 1, 0],
  ]);
});

test('a closed person has nothing beneath', () => {
  expect(outline('b').map(([key]) => key)).toEqual(['a', 'b', 'c', 'more a']);
  expect(outline('a')).toEqual([['a', 0, 0]]);
});
