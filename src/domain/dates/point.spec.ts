import { BEGINNING, END, shiftYears, wholeYearsBetween, YEAR } from './point.js';

describe('wholeYearsBetween', () => {
  it.each([
    [19850307000000, 19860306235959, 0],
    [19850307000000, 19860307000000, 1],
    [19840229000000, 19850228235959, 0],
    [19840229000000, 19850301000000, 1],
    [-895 * YEAR + 101000000, 19850101000000, 2880],
    [19850307000000, 19850101000000, 0],
    [19850307000000, 19830307000000, -2],
  ])('from %d to %d is %d', (from, to, years) => {
    expect(wholeYearsBetween(from, to)).toBe(years);
  });
});

describe('shiftYears', () => {
  it.each([
    [19850307213000, 10, 19950307213000],
    [50307000000, -10, -5 * YEAR + 307000000],
    [BEGINNING, 10, BEGINNING],
    [END, -10, END],
  ])('moves %d by %d to %d', (point, years, shifted) => {
    expect(shiftYears(point, years)).toBe(shifted);
  });
});
