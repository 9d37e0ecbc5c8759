import { toPoint } from './calendar.js';
import { elapsedBetween } from './elapsed.js';

const at = (year: number, month: number, day: number, time = 0) =>
  toPoint({ year, month, day, time });

it.each([
  ['one afternoon', at(1997, 3, 1, 120000), at(1997, 3, 1, 173005), 0, 19_805],
  ['a midnight', at(1996, 2, 28, 230000), at(1996, 2, 29, 10000), 1, 7200],
  [
    'a century with no leap day at its end',
    at(1801, 1, 1),
    at(1901, 1, 1),
    36_524,
    36_524 * 86_400,
  ],
  ['the start of the era', at(-1, 12, 31), at(1, 1, 1), 367, 367 * 86_400],
  [
    'more years than a Date has',
    at(-300_000, 1, 1),
    at(100_000, 1, 1),
    146_097e3,
    146_097e3 * 86_400,
  ],
])('counts the time across %s', (_name, from, to, days, seconds) => {
  expect(elapsedBetween(from, to)).toEqual({ days, seconds });
});
