import { toTime } from '../calendar.js';
import type { Qualifiers, TypedTerm } from '../parsed-date.js';
import type { Period, Span } from '../period.js';
import { parseEdtf } from './parse-edtf.js';
import { parseInEra } from './parse-in-era.js';
import { parsePart } from './parse-part.js';
import { parseWikidata } from './parse-wikidata.js';
import { ambiguous, impossible, type Era } from './validate.js';

/** A term's text, with its "c." and "?" removed and recorded as flags. */
export interface QualifiedText extends Qualifiers {
  readonly text: string;
  /** The "c." came first, so in a range it covers both ends. */
  readonly circaFirst: boolean;
}

const CIRCA = 'circa|approximately|approx|about|around|roughly|abt|circ|cir|cca|ca';
/** GEDCOM's estimated and calculated dates, and the years in which someone flourished. */
const ESTIMATED = 'estimated|est|calculated|calc|cal|floruit|flourished|fl';
const LEADING = new RegExp(`^(?:[~≈] ?|(?:${CIRCA}|${ESTIMATED}|c)(?![a-z]) ?){1,2}`);
const PERHAPS = /^(?:(?:probably|prob|possibly|perhaps) |\? ?(?=\d))/;
const CENTURY_OR_CIRCA = /^c(1?\d|2[01])$/;
// A bare trailing "c" is circa only after a year: "17th c." and "17 c." are a century.
const TRAILING = new RegExp(
  String.raw` ?(?:[~%]|\( ?(?:${CIRCA}|c) ?\)|(?<![a-z])(?:${CIRCA})|(?<=\d{3} ?)c)$`,
);
const QUESTION_MARK = / ?(?:\?|\(\?\))$/;
const UNKNOWN = /^(?:unknown|undated|\?+|xxxx(?:-xx){0,2}[?~%]?)$/;

export function isUnknown(text: string): boolean {
  return UNKNOWN.test(text);
}

export function splitQualifiers(typed: string): QualifiedText {
  const [, count] = CENTURY_OR_CIRCA.exec(typed) ?? [];
  if (count) {
    throw ambiguous(`it could be century ${count} or c. AD ${count}. Write it like 17th century`);
  }
  const noDoubt = typed.replace(PERHAPS, '');
  const noPrefix = noDoubt.replace(LEADING, '');
  const noQuestion = noPrefix.replace(QUESTION_MARK, '');
  const noSuffix = noQuestion.replace(TRAILING, '');
  const text = noSuffix.replace(QUESTION_MARK, '');
  return {
    text,
    circaFirst: noPrefix !== noDoubt,
    circa: noPrefix !== noDoubt || noSuffix !== noQuestion,
    uncertain:
      noDoubt !== typed || noQuestion !== noPrefix || text !== noSuffix || noQuestion.endsWith('%'),
  };
}

export function toTerm({ text, circa, uncertain }: QualifiedText): TypedTerm | undefined {
  const period = parseWikidata(text) ?? parsePeriod(text);
  return period && { period, circa, uncertain };
}

/** One period with any qualifiers, like "c. 1500" or "1985-03?". */
export function parseTerm(text: string): TypedTerm | undefined {
  return toTerm(splitQualifiers(text));
}

// A time zone is allowed and ignored: a time in the story is local to where it happened.
const OFFSET = String.raw`(?: ?(?:z|utc|gmt))?(?: ?[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?`;
const ZONE = String.raw`(?:${OFFSET}| ?\([a-z]{2,5}(?:[+-]\d\d?(?::\d\d)?)?\))`;
const CLOCK = String.raw`(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?|(?= ?[ap]m))(?: ?([ap])m)?`;
const TIMED = new RegExp(String.raw`^(.+?)(?:(?<=\d)t| at | )${CLOCK}${ZONE}$`);
const TIME_ALONE = new RegExp(`^${CLOCK}${ZONE}$`);
const ERA = /^(.*?) ?\b(bc|ad)\b(.*)$/;

/**
 * Parses one period from normalized text. Like every parser in this folder, it returns undefined
 * for an unknown form, and throws a ParseFailure for a known form with a wrong value.
 */
function parsePeriod(text: string): Period | Span | undefined {
  const [, date, hour, minute = '0', second = '0', half] = TIMED.exec(text) ?? [];
  if (!date) return parsePart(text, parseUntimed) ?? parseUntimed(text);
  const day = parseUntimed(date);
  if (day?.kind !== 'day') return undefined;
  const time = validTime(Number(hour), Number(minute), Number(second), half);
  return { ...day, kind: 'time', time };
}

/** Gives a time that stands alone the day of `timed`: the end of "7 March 1985 9pm to 11pm". */
export function withDayOf(timed: string, text: string): string {
  const day = TIME_ALONE.test(text) ? TIMED.exec(timed)?.[1] : undefined;
  return day ? `${day} ${text}` : text;
}

export function findEra(text: string): Era {
  return ERA.exec(text)?.[2] as Era;
}

function parseUntimed(text: string): Period | Span | undefined {
  const era = findEra(text);
  if (!era) return parseEdtf(text) ?? parseInEra(text, era);
  const bare = text.replace(ERA, '$1$3').trim();
  // With an era, "1200-50 BC" and "AD 5-1200" are ranges, not a year and a month.
  return /^\d+[-–]\d+$|^\d{3,}\/\d+$/.test(bare) ? undefined : parseInEra(bare, era);
}

function validTime(hour: number, minute: number, second: number, half?: string): number {
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59) {
    throw impossible('no day has that time. Use a time from 00:00 to 23:59:59');
  }
  return toTime(half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour, minute, second);
}
