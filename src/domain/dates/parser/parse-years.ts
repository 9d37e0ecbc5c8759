import { yearSpan, type Span, type Years } from '../period.js';
import { ambiguous, impossible, parseYear, type Era } from './validate.js';

const ORDINALS: readonly string[] = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth ' +
  'thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
).split(' ');

const ROUND_YEARS = /^(\d+0)s( ?\(decade\))?$/;
const COUNTED = /^(.+)[- ](?:(century|cent|c)|millennium)$/;
const ORDINAL = /^(?:(\d\d?|\d+(?=st|nd|rd|th))(?:st|nd|rd|th)?|(twenty[- ])?([a-z]+))$/;
const MASKED_MILLENNIUM = /^(-?)(\d)xxx$/;

/** A decade, a century or a millennium. */
export function parseYears(text: string, era: Era): Years | Span | undefined {
  const [, round, isDecade] = ROUND_YEARS.exec(text) ?? [];
  if (round) return roundYears(round, isDecade !== undefined, era);
  const [, minus, thousands] = MASKED_MILLENNIUM.exec(text) ?? [];
  if (thousands && !era) return millennium(Number(thousands) + 1, minus ? 'bc' : 'ad');
  const [, ordinal = '', isCentury] = COUNTED.exec(text) ?? [];
  const count = parseOrdinal(ordinal);
  if (count === undefined) return undefined;
  const name = isCentury ? 'century' : 'millennium';
  if (count === 0) throw impossible(`there is no ${name} 0. Write 1st ${name} or 1st ${name} BC`);
  return isCentury ? century(count, era) : millennium(count, era);
}

export function parseOrdinal(text: string): number | undefined {
  const [, digits, twenty, word = ''] = ORDINAL.exec(text) ?? [];
  if (digits) return Number(digits);
  const count = ORDINALS.indexOf(word) + 1;
  if (count === 0 || (twenty && count > 9)) return undefined;
  return twenty ? 20 + count : count;
}

function roundYears(round: string, isDecade: boolean, era: Era): Years {
  if (!era && round.length < 3) {
    throw ambiguous(`it could be the 19${round}s or the AD ${round}s. Write one of those`);
  }
  const year = parseYear(round, era);
  if (isDecade || !round.endsWith('00')) return decade(Number(round), era);
  return era === 'bc' ? years(year - 99, year) : years(year, year + 99);
}

/** The 890s BC are the years that are written 89-something, so they end in 890 BC. */
export function decade(round: number, era: Era): Years {
  return era === 'bc' ? years(-8 - round, 1 - round) : years(round, round + 9);
}

export function century(count: number, era: Era): Years {
  return counted(count, 100, era);
}

export function millennium(count: number, era: Era): Span {
  const { first, last } = counted(count, 1000, era);
  return yearSpan(first, last);
}

/** Centuries and millennia follow EDTF's digits: the 17th century is 16XX, the 5th BC -04XX. */
function counted(count: number, length: number, era: Era): Years {
  const first = era === 'bc' ? 1 - count * length : (count - 1) * length;
  return years(first, first + length - 1);
}

function years(first: number, last: number): Years {
  return { kind: 'years', first, last };
}
