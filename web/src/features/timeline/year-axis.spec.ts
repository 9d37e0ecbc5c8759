import { ticksBetween, yearOfDay } from './year-axis';

test.each([
  [-1100, 1100, ['1000 BC', '500 BC', 'AD 1', 'AD 500', '1000']],
  [-1.2, 2.2, ['2 BC', '1 BC', 'AD 1', 'AD 2']],
  [0.45, 1.3, ['Jul 1 BC', 'Oct 1 BC', 'Jan AD 1', 'Apr AD 1']],
  [1985.1, 1985.4, ['Mar 1985', 'Apr 1985', 'May 1985']],
])('the axis from %d to %d has round labels, and no year 0', (from, to, labels) => {
  expect(ticksBetween(from, to, 5).map(({ label }) => label)).toEqual(labels);
});

test('a day lies within its own year, before the era too', () => {
  expect(yearOfDay('1985-01-01')).toBe(1985);
  expect(yearOfDay('-0895-12-31', true)).toBe(-894);
});
