import type { Schemas } from '../../api/types';
import { toLifeBar } from './life-bar';

const between = (earliestYear: number | null, latestYear: number | null) => ({
  earliestYear,
  latestYear,
  year: ((earliestYear ?? latestYear ?? 0) + (latestYear ?? earliestYear ?? 0)) / 2,
});
const deed = (from: number | null, to = from) => ({ date: between(from, to) });
const barOf = (life: object, seen: number[] = []) =>
  toLifeBar({ kind: 'immortal', status: 'dead', ...life } as Schemas['Life'], seen, 1986);

test('a vague birth and death widen the bar beyond its sure part', () => {
  expect(barOf({ born: between(-905, -884), woke: deed(-850), died: deed(1540, 1550) })).toEqual({
    earliest: -905,
    start: -884,
    woke: -850,
    end: 1540,
    latest: 1550,
  });
});

test('an unknown birth starts at the first deed, and the living reach the present', () => {
  expect(barOf({ status: 'alive' }, [1542, 1700])).toMatchObject({
    earliest: null,
    start: 1542,
    end: 1986,
    latest: 1986,
  });
});

test('a mortal who is presumed dead has no known end', () => {
  expect(barOf({ kind: 'mortal', born: between(1520, 1521) })).toMatchObject({
    start: 1521,
    woke: Infinity,
    latest: null,
  });
});

test('a life with no date has no bar', () => {
  expect(barOf({ died: deed(null) })).toBeNull();
});
