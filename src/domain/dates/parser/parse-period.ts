import { timeOf } from '../calendar.js';
import type { Era } from './validate.js';
import type { Period } from '../period.js';
import { readEdtf } from './parse-edtf.js';
import { readNumeric } from './parse-numeric.js';
import { readWords } from './parse-words.js';
import { readYears } from './parse-years.js';
import { impossible } from './parse-failure.js';

// A zone is allowed and ignored: the story's clock is the one on the wall where it happened.
const ZONE = String.raw`(?: ?(?:z|utc|gmt))?(?: ?[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?`;
const CLOCK = String.raw`(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?|(?= ?[ap]m))(?: ?([ap])m)?`;
const TIMED = new RegExp(String.raw`^(.+?)(?:(?<=\d)t| at | )${CLOCK}${ZONE}$`);
const ERA = /^(.*?) ?\b(bc|ad)\b(.*)$/;

/**
 * One period, from normalized text. Like every reader, it answers undefined for a form that it
 * does not know, and throws a Refusal for a known form that is wrong.
 */
export function readPeriod(text: string): Period | undefined {
  const [, date, hour, minute = '0', second = '0', half] = TIMED.exec(text) ?? [];
  if (!date) return readUntimed(text);
  const day = readUntimed(date);
  if (day?.kind !== 'day') return undefined;
  const time = checkedTime(Number(hour), Number(minute), Number(second), half);
  return { ...day, kind: 'time', time };
}

export function eraOf(text: string): Era {
  return ERA.exec(text)?.[2] as Era;
}

function readUntimed(text: string): Period | undefined {
  const era = eraOf(text);
  if (!era) return readEdtf(text) ?? readInEra(text, era);
  const bare = text.replace(ERA, '$1$3').trim();
  // With an era, "1200-50 BC" and "AD 5-1200" are ranges, not a year and a month.
  return /^\d+-\d+$/.test(bare) ? undefined : readInEra(bare, era);
}

function readInEra(text: string, era: Era): Period | undefined {
  return readNumeric(text, era) ?? readYears(text, era) ?? readWords(text, era);
}

function checkedTime(hour: number, minute: number, second: number, half?: string): number {
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59) {
    throw impossible('no day has that time. Use a time from 00:00 to 23:59:59');
  }
  return timeOf(half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour, minute, second);
}
