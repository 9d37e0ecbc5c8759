import { parseDate } from './parse-date.js';
import { BEGINNING, END, shiftYears, YEAR } from './point.js';
import { dateAt, utcDayOf, UNKNOWN_DATE } from './story-date.js';

describe('UNKNOWN_DATE', () => {
  it('spans all time', () => {
    expect(UNKNOWN_DATE).toEqual({
      value: 'XXXX',
      label: 'unknown',
      approximate: false,
      start: BEGINNING,
      end: END,
    });
  });
});

describe('dateAt', () => {
  it.each([
    [BEGINNING, 'XXXX'],
    [END, 'XXXX'],
    [19850307000000, '1985-03-07'],
    [19850307235959, '1985-03-07'],
    [19850307213000, '1985-03-07T21:30:00'],
    [19850307213059, '1985-03-07T21:30:59'],
    [shiftYears(19840229000000, 10), '1994-02-28'],
    [-895 * YEAR + 1231235959, '-0895-12-31'],
    [101000000, '0000-01-01'],
    [-29999 * YEAR + 101000000, 'Y-29999'],
  ])('shows %d as %s', (point, value) => {
    expect(dateAt(point)).toEqual(parseDate(value));
  });

  it('shows a point that was stretched past the limit on years', () => {
    expect(dateAt(shiftYears(parseDate('Y300000').end, 10)).value).toBe('Y300010');
  });
});

describe('utcDayOf', () => {
  it('takes the day in UTC', () => {
    expect(utcDayOf(new Date('1985-03-07T23:30:00-05:00'))).toEqual(parseDate('1985-03-08'));
  });
});
