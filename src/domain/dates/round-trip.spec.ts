import { parse } from 'edtf';
import fc from 'fast-check';
import { DateError } from './date-error.js';
import { parseDate } from './parse-date.js';
import { shiftYears } from './point.js';
import { dateAt, type StoryDate } from './story-date.js';

const RUNS = { seed: 1536, numRuns: 2000 };

const joined = (...parts: fc.Arbitrary<string>[]): fc.Arbitrary<string> =>
  fc.tuple(...parts).map((texts) => texts.join(''));
const digits = (min: number, max: number, width = 1): fc.Arbitrary<string> =>
  fc.integer({ min, max }).map((value) => String(value).padStart(width, '0'));
const oneOf = (...texts: string[]): fc.Arbitrary<string> => fc.constantFrom(...texts);

const era = oneOf('', ' BC', ' AD');
const count = fc.oneof(digits(0, 40), digits(0, 2100), digits(9990, 10010), digits(0, 300002));
const year = joined(oneOf('', '-'), fc.oneof(digits(0, 40, 4), digits(0, 9999, 4)));
const day = joined(year, oneOf('-'), digits(1, 12, 2), oneOf('-'), digits(1, 31, 2));
const period = fc.oneof(
  year,
  day,
  joined(count, era),
  joined(year, oneOf('-01', '-02', '-12', '-21', '-24', '-XX', '-03-XX')),
  year.map((text) => `${text.slice(0, -1)}X`),
  joined(day, oneOf('T00:00', 'T23:59', 'T21:30:01', 'T23:59:59Z', ' 9:05')),
  joined(oneOf('March ', '1 Jan ', 'Dec 31, ', 'winter '), count, era),
  joined(digits(1, 1100), oneOf('0s', '00s'), era),
  joined(
    oneOf('', 'late ', '1st half '),
    digits(1, 120),
    oneOf('th century', 'th millennium'),
    era,
  ),
  joined(oneOf('early ', 'mid-'), oneOf('', 'March ', 'winter '), count, era),
  joined(oneOf('', '15 Jan '), count, oneOf('/', '–', '-'), digits(0, 99), era),
  joined(oneOf('+', '-'), digits(0, 2100, 4), oneOf('-00-00T00:00:00Z'), oneOf('', '/7', '/8')),
);
const term = joined(oneOf('', '', '', 'c. '), period, oneOf('', '', '', '~', '?', '%'));
const date = fc.oneof(
  term,
  joined(oneOf('before ', 'after ', 'until ', 'from ', '../'), term),
  joined(term, oneOf('/', ' to ', '–', ' or '), term),
);
const token = oneOf(
  ...'0 1 7 12 31 1985 - - / . .. : , ~ ? % X XX Y T s c bc ad to March century'.split(' '),
  ' ',
);
const randomTokens = fc.array(token, { maxLength: 9 }).map((tokens) => tokens.join(''));

function accepted(text: string): StoryDate[] {
  try {
    return [parseDate(text)];
  } catch (error) {
    if (error instanceof DateError) return [];
    throw error;
  }
}

function forEveryAccepted(texts: fc.Arbitrary<string>, check: (date: StoryDate) => void): void {
  fc.assert(
    fc.property(texts, (text) => accepted(text).forEach(check)),
    RUNS,
  );
}

describe('any text', () => {
  it.each([
    ['shaped like a date', date],
    ['jumbled from parts of dates', randomTokens],
    ['of any characters', fc.string({ unit: 'binary', maxLength: 110 })],
  ])('%s is refused with a DateError, or reads back from its value and label', (_, texts) => {
    forEveryAccepted(texts, (read) => {
      expect(read.start).toBeLessThanOrEqual(read.end);
      expect(parseDate(read.value)).toEqual(read);
      expect(parseDate(read.label)).toEqual(read);
    });
  });
});

describe('any date', () => {
  it('has a value that the edtf library reads, unless it doubts or joins a Y year', () => {
    forEveryAccepted(date, ({ value }) => {
      if (!value.includes('Y') || /^Y-?\d+$/.test(value)) parse(value, { level: 1 });
    });
  });

  it('can be shown wherever it is placed', () => {
    forEveryAccepted(date, ({ start, end }) => {
      for (const point of [start, end, shiftYears(start, -10), shiftYears(end, 10)]) {
        const shown = dateAt(point);
        if (Math.abs(point) < 3e15) expect(parseDate(shown.value)).toEqual(shown);
      }
    });
  });
});
