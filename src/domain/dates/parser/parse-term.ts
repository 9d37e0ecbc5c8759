import { readPeriod } from './parse-period.js';
import type { Doubt, Term } from '../parsed-date.js';

/** A term's text with its marks of doubt taken off. */
export interface Marked extends Doubt {
  readonly text: string;
  /** The "c." came first, so in a range it covers both ends. */
  readonly leads: boolean;
}

const CIRCA = 'circa|approximately|approx|about|around|roughly|abt|ca';
const LEADING = new RegExp(`^(?:~|(?:${CIRCA}|c)(?![a-z])) ?`);
// A bare trailing "c" is left alone: "17th c." is a century.
const TRAILING = new RegExp(String.raw` ?(?:[~%]|\( ?(?:${CIRCA}|c) ?\)|(?<![a-z])(?:${CIRCA}))$`);
const QUERY = / ?(?:\?|\(\?\))$/;
const UNKNOWN = /^(?:unknown|undated|\?+|xxxx(?:-xx){0,2}[?~%]?)$/;

export function isUnknown(text: string): boolean {
  return UNKNOWN.test(text);
}

export function takeMarks(marked: string): Marked {
  const led = marked.replace(LEADING, '');
  const unqueried = led.replace(QUERY, '');
  const trailed = unqueried.replace(TRAILING, '');
  const text = trailed.replace(QUERY, '');
  return {
    text,
    leads: led !== marked,
    circa: led !== marked || trailed !== unqueried,
    uncertain: unqueried !== led || text !== trailed || unqueried.endsWith('%'),
  };
}

export function termOf({ text, circa, uncertain }: Marked): Term | undefined {
  const period = readPeriod(text);
  return period && { period, circa, uncertain };
}

/** One period with any marks of doubt, like "c. 1500" or "1985-03?". */
export function readTerm(text: string): Term | undefined {
  return termOf(takeMarks(text));
}
