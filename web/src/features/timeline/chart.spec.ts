import type { Schemas } from '../../api/types';
import { toChart, toClusters, type ChartFilter } from './chart';

const date = (year: number) => ({ year, earliestYear: year, latestYear: year, label: `${year}` });
const life = (id: string, born: number, died?: number, killer?: string) =>
  ({
    character: { id, name: id },
    kind: 'immortal',
    status: died ? 'dead' : 'alive',
    born: date(born),
    died: died && {
      id: `end of ${id}`,
      kind: 'beheading',
      manner: 'beheaded',
      date: date(died),
      killer: killer && { id: killer, name: killer },
    },
  }) as Schemas['Life'];

const lives = [
  life('connor', 1518),
  life('kurgan', -1004, 1985, 'connor'),
  life('ramirez', -895, 1542, 'kurgan'),
  life('duncan', 1592),
];
const chartOf = (filter: Partial<ChartFilter>) =>
  toChart({ lives, storyEvents: [], hits: [] }, { onlyHits: false, ...filter }, 1986);

test('a beheading is marked on both lives, and joins them', () => {
  expect(chartOf({}).rows[0]?.marks).toMatchObject([
    { shape: 'head', year: 1542, joins: 'ramirez', title: 'kurgan beheads ramirez' },
    { shape: 'death', year: 1985, joins: 'connor' },
  ]);
});

test.each([
  [{}, ['kurgan', 'ramirez', 'connor', 'duncan']],
  [{ from: 1600 }, ['kurgan', 'connor', 'duncan']],
  [{ to: 1 }, ['kurgan', 'ramirez']],
  [{ type: 'beheading', from: 1900 }, ['kurgan', 'connor']],
])('%j keeps these lives', (filter, ids) => {
  expect([...chartOf(filter).indexes.keys()]).toEqual(ids);
});

test('marks that would overlap are joined, and those out of view are dropped', () => {
  const marks = chartOf({}).rows[0]?.marks ?? [];
  const sizes = (xOf: (year: number) => number) =>
    toClusters(marks, xOf, 100).map((cluster) => cluster.marks.length);
  expect(sizes((year) => year / 100)).toEqual([2]);
  expect(sizes((year) => year - 1500)).toEqual([1]);
});
