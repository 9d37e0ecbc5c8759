import type { Years } from '../period.js';
import { impossible } from './parse-failure.js';
import { parseYear, type Era } from './validate.js';

const ORDINALS: readonly string[] = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth ' +
  'thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
).split(' ');

const ROUND_YEARS = /^(\d+0)s( ?\(decade\))?$/;
const CENTURY = /^(?:(\d+)(?:st|nd|rd|th)?|(twenty[- ])?([a-z]+))[- ](?:century|cent|c)$/;

/** A decade or a century. */
export function parseYears(text: string, era: Era): Years | undefined {
  const [, round, decade] = ROUND_YEARS.exec(text) ?? [];
  if (round) {
    const more = round.endsWith('00') && !decade ? 99 : 9;
    const year = parseYear(round, era);
    // The 890s BC are the years that are written 89-something, so they end in 890 BC.
    return era === 'bc' ? years(year - more, year) : years(year, year + more);
  }
  const count = parseCenturyNumber(text);
  if (count === undefined) return undefined;
  if (count === 0) throw impossible('there is no century 0. Write 1st century or 1st century BC');
  // Centuries follow EDTF's digits: the 17th is 16XX, and the 5th BC is -04XX.
  if (era === 'bc') return years(1 - count * 100, 100 - count * 100);
  return years(count * 100 - 100, count * 100 - 1);
}

function parseCenturyNumber(text: string): number | undefined {
  const [, digits, twenty, word = ''] = CENTURY.exec(text) ?? [];
  if (digits) return Number(digits);
  const count = ORDINALS.indexOf(word) + 1;
  if (count === 0 || (twenty && count > 9)) return undefined;
  return twenty ? 20 + count : count;
}

function years(first: number, last: number): Years {
  return { kind: 'years', first, last };
}
