import { daysInMonth } from '../calendar.js';
import { edgeUnit, unit, type Period, type Span, type Unit } from '../period.js';
import { parseOrdinal } from './parse-years.js';
import { ambiguous } from './validate.js';

/** A part of a period that is cut into `count` equal ones. `index` starts at 0. */
interface Part {
  readonly index: number;
  readonly count: number;
}

const THIRD = /^(?:(early|beginning|start)|(mid|middle)|late|end)(?:[- ]|(?=\d))(.+)$/;
const FRACTION = /^(\w+)[- ](?:(half)|(third)|quarter) (.+)$/;
const LAST = /^(?:last|latter|final)$/;

/** A part of a longer period, like "late 4th century". `parseWhole` reads that period. */
export function parsePart(
  text: string,
  parseWhole: (text: string) => Period | Span | undefined,
): Span | undefined {
  const [part, rest] = splitThird(text) ?? splitFraction(text) ?? [];
  if (!part || !rest) return undefined;
  if (rest === '2000s') {
    throw ambiguous('it could be in the decade or the century. Write 200X or 21st century');
  }
  const whole = parseWhole(rest);
  const steps = whole && stepsOf(whole);
  if (!steps) return undefined;
  // Where the parts do not divide evenly, neighbours share the unit between them.
  const first = Math.floor((steps.length * part.index) / part.count);
  const last = Math.ceil((steps.length * (part.index + 1)) / part.count) - 1;
  return { kind: 'span', first: steps.at(first), last: steps.at(last) };
}

function splitThird(text: string): [Part, string] | undefined {
  const [, early, mid, rest] = THIRD.exec(text) ?? [];
  return rest ? [{ index: early ? 0 : mid ? 1 : 2, count: 3 }, rest] : undefined;
}

function splitFraction(text: string): [Part, string] | undefined {
  const [, ordinal = '', half, third, rest] = FRACTION.exec(text) ?? [];
  const count = half ? 2 : third ? 3 : 4;
  const number = LAST.test(ordinal) ? count : parseOrdinal(ordinal);
  return rest && number && number <= count ? [{ index: number - 1, count }, rest] : undefined;
}

/** The years, months or days that a period is divided into. */
function stepsOf(whole: Period | Span): { length: number; at(index: number): Unit } | undefined {
  const { year, month } = edgeUnit(whole, 'first');
  switch (whole.kind) {
    case 'years':
    case 'span':
      return {
        length: edgeUnit(whole, 'last').year - year + 1,
        at: (index) => unit('year', year + index),
      };
    case 'year':
      return { length: 12, at: (index) => unit('month', year, index + 1) };
    case 'season':
      return { length: 3, at: (index) => monthAfter(year, month, index) };
    case 'month':
      return {
        length: daysInMonth(year, month),
        at: (index) => unit('day', year, month, index + 1),
      };
    default:
      return undefined;
  }
}

function monthAfter(year: number, month: number, months: number): Unit {
  const later = month + months;
  return later > 12 ? unit('month', year + 1, later - 12) : unit('month', year, later);
}
