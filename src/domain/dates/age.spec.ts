import { ageOn } from './age.js';
import { parseDate } from './parse-date.js';

describe('ageOn', () => {
  it.each([
    ['1950-03-07', '1990-03-06', 39, 39],
    ['1950-03-07', '1990-03-07', 40, 40],
    ['1950-03-07', '1950-03-07', 0, 0],
    ['1518', '1536', 17, 18],
    ['1518', '1518', 0, 0],
    ['1520s', '1600-06-01', 70, 80],
    ['23 September 63 BC', '19 August 14 AD', 75, 75],
    ['1 June 1 BC', '1 June 1 AD', 1, 1],
  ])('of someone born %s is, on %s, from %i to %i', (born, date, min, max) => {
    expect(ageOn(parseDate(born), parseDate(date))).toEqual({ min, max });
  });

  it.each([
    ['unknown', '1990'],
    ['before 1500', '1990'],
    ['1950', 'unknown'],
    ['1950', '1949'],
  ])('of someone born %s is null on %s', (born, date) => {
    expect(ageOn(parseDate(born), parseDate(date))).toBeNull();
  });
});
