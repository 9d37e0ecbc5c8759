import { BOX, layOut } from './graph-layout';
import { toRows, type Branch } from './tree-rows';

/** Each pair is a person and their parent. */
const boxesOf = (...pairs: string[]) =>
  layOut(
    toRows(
      pairs.map(([id, parentId = null]) => ({ life: { character: { id } }, parentId }) as Branch),
      new Set(),
    ),
  );

test('a chain is one column under the root', () => {
  expect(boxesOf('a', 'ba', 'cb').map(({ x, isChained }) => [x, isChained])).toEqual([
    [0, false],
    [0, true],
    [0, true],
  ]);
});

test('no box covers another', () => {
  const boxes = boxesOf(
    'a',
    'ba',
    'cb',
    'db',
    'eb',
    'fc',
    'gf',
    'hg',
    'id',
    'jd',
    'kh',
    'lh',
    'me',
  );
  const covering = boxes.filter((one) =>
    boxes.some(
      (other) => other !== one && other.x === one.x && Math.abs(other.y - one.y) < BOX.height,
    ),
  );
  expect([boxes.length, covering]).toEqual([13, []]);
});
