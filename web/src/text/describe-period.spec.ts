import type { StoryDate } from '../api/types';
import { describePeriod } from './describe-period';

const year = (label: string) => ({ label, value: label }) as StoryDate;
const period = { from: year('1940'), to: year('1985') };

test.each([
  [{}, '1940 to 1985'],
  [{ tense: 'current', uncertain: false }, 'from 1940'],
  [{ tense: 'current', uncertain: true }, 'perhaps, 1940 to 1985'],
  [{ tense: 'past', uncertain: false }, 'formerly, 1940 to 1985'],
] as const)('a period with %j reads "%s"', (timing, words) => {
  expect(describePeriod({ ...period, ...timing })).toBe(words);
});
