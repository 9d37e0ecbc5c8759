import { parseDate } from '../dates/parse-date.js';
import { defaultForPlan } from './plans.js';

it.each([
  ['1995', '1996', undefined, 'storyteller'],
  ['1995-06-01', '1995-06-02', undefined, 'storyteller'],
  ['1995', 'c. 1996', undefined, 'storyteller'],
  ['1995', '1996/..', undefined, 'storyteller'],
  ['1995', '1996', '1995', 'storyteller'],
  ['1995', '1996', 'unknown', 'storyteller'],
  ['1995', '1995-12-31', undefined, undefined],
  ['1995-06', '1995', undefined, undefined],
  ['1995', '1990s', undefined, undefined],
  ['1995', '../2000', undefined, undefined],
  ['1995', 'unknown', undefined, undefined],
  ['1995', '1997', '1996', undefined],
  ['1995', '1994', '1996', undefined],
  [null, '2999', undefined, undefined],
])('with the present at %s, a deed of %s (formerly %s) defaults to %s', (now, date, was, level) => {
  const present = now === null ? null : parseDate(now);
  const former = was === undefined ? undefined : parseDate(was);
  expect(defaultForPlan(present, parseDate(date), former)?.visibility).toBe(level);
});
