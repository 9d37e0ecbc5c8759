import { range, sumBy } from 'es-toolkit';
import { choosePortion, type Branch } from './choose-portion.js';

const linksOf = (count: number, parentOf: (child: number) => number) =>
  range(1, count + 1).map((child) => ({ near: `${parentOf(child)}`, far: `${child}` }));
const ids = (branches: Branch[]) => branches.map(({ id }) => Number(id));

const WIDE = linksOf(5000, () => 0);
const CHAIN = linksOf(50_000, (child) => child - 1);
const BUSHY = linksOf(5000, (child) => Math.floor((child - 1) / 3));

test('a person with thousands of heads unfolds in portions', () => {
  const first = choosePortion('0', WIDE, []);
  expect(ids(first)).toEqual(range(13));
  expect(first[0]).toMatchObject({ size: 5000, folded: 4988, nextId: '13' });
  expect(ids(choosePortion('0', WIDE, ['13']))).toEqual(range(25));
  expect(choosePortion('0', WIDE, ['100'])[0]).toMatchObject({ nextId: '112' });
  expect(choosePortion('0', WIDE, ['4995'])[0]).toMatchObject({ nextId: '13' });
});

test('a person deep in a chain is shown without all who lie between', () => {
  const branches = choosePortion('0', CHAIN, ['40000', 'nobody']);
  expect(ids(branches)).toEqual([...range(8), ...range(39_998, 40_008)]);
  expect(branches[7]).toMatchObject({ size: 49_993, folded: 39_990, nextId: '8' });
  expect(branches[8]).toMatchObject({ parentId: '7', depth: 39_998, folded: 0, nextId: null });
});

test.each([
  ['wide', WIDE],
  ['deep', CHAIN],
  ['bushy', BUSHY],
])('in a %s tree, everyone is shown or counted once', (_shape, links) => {
  const branches = choosePortion('0', links, ['30', '4000', '4001']);
  expect(branches.length).toBeLessThan(100);
  expect(branches.length - 1 + sumBy(branches, ({ folded }) => folded)).toBe(links.length);
});
