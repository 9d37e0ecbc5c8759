import { nameYears } from './name-years.js';
import { parseDate } from './parse-date.js';
import { YEAR } from './point.js';

it.each([
  ['century', 1900, 1999, '20th century'],
  ['century', 1, 99, '1st century'],
  ['century', -99, 0, '1st century BC'],
  ['century', -29_999, -29_900, '300th century BC'],
  ['decade', 1900, 1909, '1900s (decade)'],
  ['decade', 1, 9, 'AD 1–AD 9'],
  ['decade', -8, 0, '9–1 BC'],
  ['decade', -898, -889, '890s BC'],
] as const)(
  'names the %s of the years %d to %d by a date of just those',
  (unit, first, last, label) => {
    const named = nameYears(unit, last);
    const { start, end } = parseDate(named.value);
    expect([Math.floor(start / YEAR), Math.floor(end / YEAR), named.label]).toEqual([
      first,
      last,
      label,
    ]);
  },
);
